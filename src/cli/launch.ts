#!/usr/bin/env node
/** Starts the bundled command from V8's code cache, which saves most of the time of compiling it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE_FILE, compileBundle, runBundle } from "./bundle.ts";

// V8 ignores a cache that another version of it made, and compiles as usual.
runBundle(compileBundle(__dirname, readFileSync(join(__dirname, CACHE_FILE))), __dirname);
