import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { nameIndex } from "./scripts/name-index.ts";
import { courseSite } from "./scripts/site/course.ts";
import { workerChunk } from "./scripts/site/worker-chunk.ts";
import { SERVED_PAGES } from "./src/course/pages.ts";

const root = join(import.meta.dirname, "src/web");
/** These are built only for a course. */
const SERVED = Object.values(SERVED_PAGES);
const pages = readdirSync(root).filter((file) => file.endsWith(".html") && !SERVED.includes(file));
/** These run programs, and share one copy of the language. */
const WITH_WORKER = ["workspace.html", "marking.html"];

/** Gives every page the same head, and holds its first paint until its script has set the theme. */
const sharedHead: Plugin = {
  name: "shared-head",
  transformIndexHtml: {
    order: "post",
    handler: (html) => ({
      html: html.replaceAll('<script type="module"', '<script type="module" blocking="render"'),
      tags: [
        { tag: "meta", attrs: { charset: "utf-8" } },
        {
          tag: "meta",
          attrs: { name: "viewport", content: "width=device-width, initial-scale=1" },
        },
        { tag: "link", attrs: { rel: "icon", href: "./icon.svg" } },
      ],
    }),
  },
};

const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "offline",
  filename: "service-worker.ts",
  injectRegister: false,
  injectManifest: {
    rollupFormat: "iife",
    buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    globPatterns: ["**/*.{html,js,css,svg,woff2,json,zip}"],
    // These pages are of no use without their servers.
    globIgnores: ["window.html", "marking.html", ...SERVED],
  },
  manifest: {
    name: "posn arcade",
    short_name: "posn",
    background_color: "#0f1020",
    theme_color: "#0f1020",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  },
});

/**
 * The workspace is built first, in a mode of its own, and then the other pages. Built together,
 * what they share would be cut into dozens of small files, which compress badly.
 * A third mode builds the workspace alone, for a course to publish with its own assignments.
 */
export default defineConfig(({ mode }) => {
  const isCourse = mode === "course";
  const isWorkspace = mode === "workspace" || isCourse;
  const own = pages.filter((page) => WITH_WORKER.includes(page) === isWorkspace);
  return {
    root,
    base: "./",
    plugins: [sharedHead, isWorkspace && workerChunk, isCourse ? courseSite : nameIndex, offline],
    resolve: { conditions: ["posn-source", ...defaultClientConditions] },
    build: {
      outDir: join(import.meta.dirname, "dist", isCourse ? "course" : "site"),
      emptyOutDir: isWorkspace,
      modulePreload: { polyfill: false },
      // The language is one piece, which a worker loads while the page is already in use.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: {
        input: [...own, ...(isCourse ? SERVED : [])].map((page) => join(root, page)),
        checks: { bundlerTimings: false },
      },
    },
  };
});
