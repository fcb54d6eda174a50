/**
 * `warm-up.cjs CACHES ARGS...` runs the bundled command once, and adds the code that V8 compiled for it
 * to the caches. Fresh ones would hold only the outermost functions.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { EXIT_USAGE } from "../exit.ts";
import { compileBundle, runCommand } from "./bundle.ts";
import { cacheOf } from "./code-cache.ts";

const [caches = ""] = process.argv.splice(2, 1);

runCommand(__dirname, require, (bundle) => {
  const cache = cacheOf(caches, bundle);
  const cached = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = compileBundle(__dirname, bundle, cached);
  process.on("exit", () => {
    try {
      writeFileSync(cache, script.createCachedData());
    } catch {
      process.exitCode = EXIT_USAGE;
    }
  });
  return script;
});
