/** The command's code as one script, for the launcher and for the build that makes its cache. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

export const BUNDLE_FILE = "main.cjs";
export const CACHE_FILE = "main.cache";

export function compileBundle(folder: string, cachedData?: Buffer): Script {
  const filename = join(folder, BUNDLE_FILE);
  return new Script(readFileSync(filename, "utf8"), { filename, cachedData });
}

/** The bundle is a function of what a CommonJS module would find in scope. */
export function runBundle(script: Script, folder: string): void {
  const filename = join(folder, BUNDLE_FILE);
  script.runInThisContext()(createRequire(filename), filename, folder);
}
