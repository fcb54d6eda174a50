import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { BUNDLE_FILE } from "../src/cli/bundle.ts";

const common: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  conditions: ["posn-source"],
  logLevel: "warning",
};

/** One script starts sooner than many modules, and each command in it still loads on demand. */
const bundle: BuildOptions = {
  ...common,
  entryPoints: ["src/cli/main.ts"],
  outfile: `dist/cli/${BUNDLE_FILE}`,
  external: [
    "@napi-rs/canvas",
    "htmlparser2",
    "cli-progress",
    "csv-parse",
    "csv-stringify",
    "yaml",
    "yauzl",
    "yazl",
  ],
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: '(function (require, __filename, __dirname) {"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  footer: { js: "})" },
};

const LAUNCHER = "dist/cli/posn.cjs";
const WARM_UP = "dist/cli/warm-up.cjs";

export async function buildCli(): Promise<void> {
  await Promise.all([
    build(bundle),
    build({ ...common, entryPoints: ["src/cli/launch.ts"], outfile: LAUNCHER }),
    build({ ...common, entryPoints: ["scripts/warm-up.ts"], outfile: WARM_UP }),
  ]);
  chmodSync(LAUNCHER, 0o755);
  execFileSync(process.execPath, [WARM_UP, "test", "scripts/warm-up.rkt"]);
  rmSync(WARM_UP);
}
