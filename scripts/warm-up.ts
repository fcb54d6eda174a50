/**
 * Runs the bundled command once, and saves the code that V8 compiled for it. The cache then holds
 * the functions that most runs need, where a fresh one would hold only the outermost.
 */
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheFileFor, compileBundle, runBundle } from "../src/cli/bundle.ts";

const folder = resolve("dist/cli");
const script = compileBundle(folder);
process.on("exit", () => {
  writeFileSync(join(folder, cacheFileFor(process.argv[2])), script.createCachedData());
});
runBundle(script, folder, require);
