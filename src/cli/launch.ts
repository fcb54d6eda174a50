#!/usr/bin/env node
/** Starts the bundled command from V8's code cache, which saves most of the time of compiling it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFileFor, compileBundle, runBundle } from "./bundle.ts";

// V8 ignores a cache that another version of it made, and compiles as usual.
const cache = readFileSync(join(__dirname, cacheFileFor(process.argv[2])));
runBundle(compileBundle(__dirname, cache), __dirname, require);
