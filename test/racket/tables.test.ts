import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { finishedIndex } from "../../scripts/name-index.ts";
import { TABLES } from "../../src/racket/library/catalog.ts";
import { LazyExports } from "../../src/racket/library/lazy-exports.ts";
import { BuiltInLibraries } from "../../src/racket/library/libraries.ts";
import { NAME_INDEX } from "../../src/racket/library/name-index.ts";
import { Identities } from "../../src/racket/values/hashing/identities.ts";

test("a bundle's index is the one that the tables give", async () => {
  const text = await finishedIndex(resolve("src/racket/library/name-index.ts"));
  expect(text).toBe(`export const NAME_INDEX = ${JSON.stringify(NAME_INDEX)};`);
});

test("a library makes only the bindings that are asked for, once each", () => {
  const supplier = vi.fn((name) => ({ kind: "constant", name, value: 1 }) as const);
  const exports = new LazyExports(new Map(["a", "b"].map((name) => [name, supplier])));
  expect([exports.size, exports.has("a"), ...exports.keys()]).toEqual([2, true, "a", "b"]);
  expect(exports.get("b")).toBe(exports.get("b"));
  expect(exports.get("c")).toBeUndefined();
  expect(supplier.mock.calls).toEqual([["b"]]);
});

test("a name has one binding, whichever library it comes from", () => {
  const [one, other] = [new BuiltInLibraries(), new BuiltInLibraries()];
  const empty = one.find("bsl")?.get("empty");
  expect(empty?.kind).toBe("constant");
  expect(other.find("racket/list")?.get("empty")).toBe(empty);
});

test("a table that is made during a run does not change the order of that run's hash tables", () => {
  const identities = new Identities();
  identities.takeOver();
  for (const table of TABLES) table();
  expect(identities.count).toBe(0);
});
