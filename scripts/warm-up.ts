/**
 * Runs the bundled command once, and adds the code that V8 compiled for it to its caches, which then
 * hold the functions that most runs need, where fresh ones would hold only the outermost.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { cacheOf, compileBundle, runCommand } from "../src/cli/bundle.ts";

const folder = resolve("dist/cli");

runCommand(folder, require, (bundle) => {
  const cache = cacheOf(folder, bundle);
  const script = compileBundle(folder, bundle, existsSync(cache) ? readFileSync(cache) : undefined);
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  return script;
});
