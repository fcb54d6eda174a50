/** The command's code as one script, for the launcher and for the build that makes its caches. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

export const BUNDLE_FILE = "main.cjs";

/**
 * The file with V8's code for what `command` is likely to run. Reading code takes time too, so
 * `--help` and `--version` have a file without the language.
 */
export function cacheFileFor(command: string | undefined): string {
  return command === undefined || command.startsWith("-") ? "options.cache" : "commands.cache";
}

/** The bundle is ASCII, which as Latin-1 needs no decoding. */
export function compileBundle(folder: string, cachedData?: Buffer): Script {
  const filename = join(folder, BUNDLE_FILE);
  return new Script(readFileSync(filename, "latin1"), { filename, cachedData });
}

/** The bundle is a function of what a CommonJS module in `folder` would find in scope. */
export function runBundle(script: Script, folder: string, require: NodeJS.Require): void {
  script.runInThisContext()(require, join(folder, BUNDLE_FILE), folder);
}
