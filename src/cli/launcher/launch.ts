#!/usr/bin/env node
/** Starts the bundled command from V8's code caches. */
import { readFileSync } from "node:fs";
import { EXIT_USAGE } from "../exit.ts";
import { CACHED, compileBundle, runCommand } from "./bundle.ts";
import { cacheOf, findCaches } from "./code-cache.ts";

/** A hash of the command's scripts, which the build fills in. */
declare const BUILD: string;

// Some libraries are ES modules, and must be loaded in the middle of a program.
if (!process.features.require_module) {
  console.error(
    `posn needs Node 22.12 or later, or 20.19 or a later 20. This is ${process.version}.`,
  );
  process.exit(EXIT_USAGE);
}

const caches = findCaches(__dirname, BUILD);

runCommand(__dirname, require, (bundle) => {
  const isCached = caches && CACHED.includes(bundle);
  return compileBundle(
    __dirname,
    bundle,
    isCached ? readFileSync(cacheOf(caches, bundle)) : undefined,
  );
});
