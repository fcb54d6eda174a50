/**
 * Runs the bundled command once, and adds the code that V8 compiled for it to its cache, which then
 * holds the functions that most runs need, where a fresh one would hold only the outermost.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheFileFor, compileBundle, runBundle } from "../src/cli/bundle.ts";

const folder = resolve("dist/cli");
const cache = join(folder, cacheFileFor(process.argv[2]));
const script = compileBundle(folder, existsSync(cache) ? readFileSync(cache) : undefined);
process.on("exit", () => {
  writeFileSync(cache, script.createCachedData());
});
runBundle(script, folder, require);
