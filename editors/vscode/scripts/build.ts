/** Builds editors/vscode/posn.vsix. It holds only JavaScript, and so serves every platform. */
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { nameIndex } from "../../../scripts/name-index.ts";

const HOME = join(import.meta.dirname, "..");
const ROOT = join(HOME, "../..");
const STAGE = join(HOME, "dist");
const AS_THEY_ARE = ["README.md", "language-configuration.json", "racket.tmLanguage.json"];

/** Node's canvas is native code. The other scripts compare no images, and need only the codecs. */
const CANVAS = join(ROOT, "src/browser/canvas.ts");
const WORKER_CANVAS = join(HOME, "src/panel/canvas.ts");
const WORKER = { find: /.*\?chunk$/, replacement: join(HOME, "src/panel/worker-address.ts") };

/** One script, and beside it the licenses of the libraries in it. */
async function bundle(entry: string, file: string, platform: "node" | "browser"): Promise<void> {
  const name = file.replace(/\..*/, "");
  const isNode = platform === "node";
  const conditions = ["posn-source", "module", platform];
  const canvas = { find: "#canvas", replacement: name === "worker" ? WORKER_CANVAS : CANVAS };
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    plugins: [nameIndex],
    resolve: { conditions, alias: [canvas, WORKER] },
    ssr: { noExternal: true, resolve: { conditions } },
    build: {
      ssr: isNode,
      outDir: STAGE,
      emptyOutDir: false,
      minify: true,
      license: { fileName: `licenses/${name}.md` },
      lib: { entry, formats: [isNode ? "cjs" : "es"], cssFileName: name },
      rolldownOptions: {
        external: ["vscode"],
        output: { entryFileNames: file, codeSplitting: false, minify: true },
        checks: { bundlerTimings: false },
      },
    },
  });
}

function readJson(file: string): Record<string, unknown> {
  return JSON.parse(readFileSync(file, "utf8"));
}

rmSync(STAGE, { recursive: true, force: true });
await bundle(join(HOME, "src/extension/main.ts"), "extension.cjs", "node");
await bundle(join(HOME, "src/server.ts"), "server.cjs", "node");
await bundle(join(HOME, "src/panel/main.tsx"), "panel.js", "browser");
await bundle(join(ROOT, "src/web/workspace/worker/main.ts"), "worker.js", "browser");

for (const file of AS_THEY_ARE) copyFileSync(join(HOME, file), join(STAGE, file));
copyFileSync(join(ROOT, "LICENSE"), join(STAGE, "LICENSE"));
copyFileSync(join(ROOT, "src/web/public/icon.svg"), join(STAGE, "icon.svg"));
// The font is bundled as data, which the bundler's list leaves out.
copyFileSync(
  join(ROOT, "node_modules/@fontsource/arimo/LICENSE"),
  join(STAGE, "licenses/arimo.txt"),
);
const { devDependencies: _, ...manifest } = readJson(join(HOME, "package.json"));
const { version } = readJson(join(ROOT, "package.json"));
writeFileSync(join(STAGE, "package.json"), JSON.stringify({ ...manifest, version, files: ["**"] }));

const vsce = join(HOME, "node_modules/@vscode/vsce/vsce");
const flags = ["--no-dependencies", "--allow-missing-repository", "--out", join(HOME, "posn.vsix")];
execFileSync(process.execPath, [vsce, "package", ...flags], { cwd: STAGE, stdio: "inherit" });
