import { chmodSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

/** One CommonJS file starts sooner than many modules, and each command still loads on demand. */
const bundle: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  conditions: ["posn-source"],
  external: ["@napi-rs/canvas", "htmlparser2", "open"],
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: '"use strict";const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  logLevel: "warning",
};

export async function buildCli(): Promise<void> {
  await build({ ...bundle, entryPoints: ["src/cli/main.ts"], outfile: "dist/cli/posn.cjs" });
  chmodSync("dist/cli/posn.cjs", 0o755);
}
