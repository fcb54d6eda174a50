import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const MANIFEST = new URL("../package.json", import.meta.url);
const { exports } = JSON.parse(readFileSync(MANIFEST, "utf8"));

/** What the built `entry` imports from outside the package, through its files that end in `suffix`. */
function foreignImports(entry, suffix) {
  const fileOf = (path, base) => new URL(path.replace(/\.[jt]s$/, suffix), base).href;
  const files = new Set([fileOf(entry, MANIFEST)]);
  const foreign = [];
  for (const file of files) {
    const text = readFileSync(new URL(file), "utf8");
    for (const [, path] of text.matchAll(/(?:\bfrom |\bimport\()"([^"]+)"/g)) {
      if (path.startsWith(".")) files.add(fileOf(path, file));
      else foreign.push(path);
    }
  }
  return foreign;
}

const entries = Object.values(exports)
  .flatMap((conditions) => [conditions.default, conditions.browser])
  .filter(Boolean);

test.each(entries)("the types of %s need no other package's", (entry) => {
  expect(foreignImports(entry, ".d.ts")).toEqual([]);
});

test.each(["./ibst", "./llos", "./simon"])("%s loads no canvas and no library", (name) => {
  expect(foreignImports(exports[name].default, ".js")).toEqual([]);
  expect(foreignImports(exports["./image"].default, ".js")).toContain("#canvas");
});
