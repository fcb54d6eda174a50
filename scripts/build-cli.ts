import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { BUNDLE_FILE } from "../src/cli/bundle.ts";

const BUNDLE = `dist/cli/${BUNDLE_FILE}`;
const LAUNCHER = "dist/cli/posn.cjs";
const WARM_UP = "dist/cli/warm-up.cjs";

/** The code that these run goes into the caches. */
const USUAL_COMMANDS = [
  ["--help"],
  ["test", "scripts/warm-up"],
  ["run", "scripts/warm-up/teaching.rkt"],
  ["repl"],
];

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
  outfile: BUNDLE,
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

/** esbuild escapes other characters everywhere but in regular expressions. */
function inAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export async function buildCli(): Promise<void> {
  await Promise.all([
    build(bundle),
    build({ ...common, entryPoints: ["src/cli/launch.ts"], outfile: LAUNCHER }),
    build({ ...common, entryPoints: ["scripts/warm-up.ts"], outfile: WARM_UP }),
  ]);
  chmodSync(LAUNCHER, 0o755);
  writeFileSync(BUNDLE, inAscii(readFileSync(BUNDLE, "utf8")));
  for (const args of USUAL_COMMANDS) {
    execFileSync(process.execPath, [WARM_UP, ...args], { input: "(list 1)" });
  }
  rmSync(WARM_UP);
}
