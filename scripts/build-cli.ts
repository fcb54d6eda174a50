import { createHash } from "node:crypto";
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, relative, resolve, sep } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { APART, type Bundle, CACHED, ENGINE_PREFIX } from "../src/cli/launcher/bundle.ts";
import { makeCaches, ownCaches } from "../src/cli/launcher/code-cache.ts";
import { finishedIndex, NAME_INDEX_MODULE } from "./name-index.ts";
import { DECLARATIONS, withoutDocs } from "./without-docs.ts";

const FOLDER = "dist/cli";
const LAUNCHER = `${FOLDER}/posn.cjs`;

const common: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  conditions: ["posn-source"],
  logLevel: "warning",
};

/**
 * The modules of the `engine` script. Were they in `main`, whose commands load on demand, esbuild
 * would wrap each in a function, and V8 could not take their classes and functions for constants.
 */
const IN_ENGINE = /^src\/(racket\/|image\/|world\/|programs\/|random\/|node\/canvas)/;

/** Both scripts have these, which hold only data that the options need before any command runs. */
const IN_BOTH = [
  "src/racket/engine/levels.ts",
  "src/racket/syntax/level.ts",
  "src/random/seeds.ts",
];

/** Libraries that few runs need, and that are large or have parts that cannot be bundled. */
const UNBUNDLED = [
  "@napi-rs/canvas",
  "htmlparser2",
  "cli-progress",
  "csv-parse",
  "csv-stringify",
  "@decimalturn/toml-patch",
  "fastify",
  "libsql",
  "openid-client",
  "yaml",
  "yauzl",
  "yazl",
];

/** Leaves the engine's modules out of a bundle, and adds those that it imports to `wanted`. */
function withoutEngine(wanted: Set<string>): Plugin {
  return {
    name: "without-engine",
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
        const module = relative(".", resolve(resolveDir, path)).replaceAll(sep, "/");
        if (!IN_ENGINE.test(module) || IN_BOTH.includes(module)) return undefined;
        wanted.add(module);
        return { path: ENGINE_PREFIX + module, external: true };
      });
    },
  };
}

/** Leaves out the commands that the launcher never asks `bundle` to run. Each is named like its module. */
function withoutOtherCommands(bundle: Bundle): Plugin {
  const isOwn = (path: string): boolean => (APART.get(basename(path, ".ts")) ?? "main") === bundle;
  return {
    name: "without-commands",
    setup(bundler) {
      bundler.onResolve({ filter: /\.ts$/ }, ({ path, importer, kind }) =>
        importer.endsWith("main.ts") && kind === "dynamic-import" && !isOwn(path)
          ? { path, external: true }
          : undefined,
      );
    },
  };
}

const indexed: Plugin = {
  name: "name-index",
  setup(bundler) {
    bundler.onLoad({ filter: NAME_INDEX_MODULE }, async ({ path }) => ({
      contents: await finishedIndex(path),
    }));
  },
};

const undocumented: Plugin = {
  name: "without-docs",
  setup(bundler) {
    bundler.onLoad({ filter: DECLARATIONS }, ({ path }) => ({
      contents: withoutDocs(readFileSync(path, "utf8"), path),
      loader: "ts",
    }));
  },
};

async function writeBundle(bundle: Bundle, options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({
    ...common,
    ...options,
    write: false,
    external: UNBUNDLED,
    minify: true,
    lineLimit: 200,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: {
      js: '(function (require, __filename) {"use strict"; var module = {}, bundleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
    footer: { js: "return module.exports})" },
  });
  writeFileSync(`${FOLDER}/${bundle}.cjs`, inAscii(outputFiles.map(({ text }) => text).join("")));
}

/** esbuild escapes other characters everywhere but in regular expressions. */
function inAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export async function buildCli(): Promise<void> {
  await build({
    ...common,
    entryPoints: ["src/cli/launcher/warm-up.ts"],
    outfile: `${FOLDER}/warm-up.cjs`,
  });
  cpSync("scripts/warm-up", `${FOLDER}/warm-up`, { recursive: true });
  const wanted = new Set<string>();
  for (const bundle of new Set<Bundle>(["main", ...APART.values()])) {
    // An editor shows the docs that `engine` leaves out, so its server has a language of its own.
    const language = bundle === "lsp" ? indexed : withoutEngine(wanted);
    const plugins = [withoutOtherCommands(bundle), language];
    await writeBundle(bundle, { entryPoints: ["src/cli/main.ts"], plugins });
  }
  const contents = [...wanted]
    .sort()
    .map((module) => `export * as "${ENGINE_PREFIX}${module}" from "./${module}";`)
    .join("\n");
  await writeBundle("engine", {
    stdin: { contents, resolveDir: "." },
    plugins: [indexed, undocumented],
  });
  const hash = createHash("sha256");
  for (const bundle of CACHED) hash.update(readFileSync(`${FOLDER}/${bundle}.cjs`));
  const define = { BUILD: JSON.stringify(hash.digest("hex").slice(0, 16)) };
  await build({
    ...common,
    entryPoints: ["src/cli/launcher/launch.ts"],
    outfile: LAUNCHER,
    define,
  });
  chmodSync(LAUNCHER, 0o755);
  makeCaches(FOLDER, ownCaches(resolve(FOLDER)));
}
