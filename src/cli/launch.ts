#!/usr/bin/env node
/** Starts the bundled command from V8's code caches, which saves most of the time of compiling it. */
import { readFileSync } from "node:fs";
import { cacheOf, compileBundle, runCommand } from "./bundle.ts";

// V8 ignores a cache that another version of it made, and compiles as usual.
runCommand(__dirname, require, (bundle) =>
  compileBundle(__dirname, bundle, readFileSync(cacheOf(__dirname, bundle))),
);
