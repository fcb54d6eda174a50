import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isEqual } from "../../../src/racket/values/equality.ts";
import {
  BY_EQ,
  BY_EQUAL,
  HashSet,
  ImmutableHash,
  MutableHash,
} from "../../../src/racket/values/hash.ts";
import { equalCode } from "../../../src/racket/values/hashing/code.ts";
import { DottedPair, listFrom } from "../../../src/racket/values/list.ts";
import { Flonum } from "../../../src/racket/values/numbers/index.ts";
import { Char, Str } from "../../../src/racket/values/text.ts";
import { Box, Vector } from "../../../src/racket/values/value.ts";

/** Each call makes a new object, so a table must go by content. Different ids give unequal keys. */
function keyFor(id) {
  const n = id >> 3;
  const makers = [
    () => n,
    () => new Str(String(n)),
    () => Symbol.for(String(n)),
    () => new Flonum(n),
    () => new Char(n),
    () => listFrom([n, new Str("x")]),
    () => new Vector([n]),
    () => 2n ** 70n + BigInt(n),
  ];
  return makers[id % 8]();
}

/** Gives most keys the code of some other key. */
const COLLIDING = {
  ...BY_EQUAL,
  codeOf: (key) => equalCode(key) % 5,
  slotOf: (key) => equalCode(key) % 5,
};

const changes = fc.array(fc.tuple(fc.nat(200), fc.option(fc.nat(9), { freq: 3 })), {
  maxLength: 200,
  size: "max",
});

function expectEntries(table, model) {
  expect(table.size).toBe(model.size);
  expect(table.entries()).toHaveLength(model.size);
  const ids = Array.from({ length: 201 }, (_, id) => id);
  expect(ids.map((id) => table.get(keyFor(id)))).toEqual(ids.map((id) => model.get(id)));
}

describe.each([
  ["well-spread", BY_EQUAL],
  ["colliding", COLLIDING],
])("with %s keys", (_name, rule) => {
  test("a mutable table holds what a Map does after the same changes", () => {
    const property = fc.property(changes, (steps) => {
      const table = new MutableHash(rule);
      const model = new Map();
      for (const [id, value] of steps) {
        if (value === null) {
          table.delete(keyFor(id));
          model.delete(id);
        } else {
          table.set(keyFor(id), value);
          model.set(id, value);
        }
      }
      expectEntries(table, model);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("an immutable table does too, and its earlier versions stay as they were", () => {
    const property = fc.property(changes, (steps) => {
      let table = new ImmutableHash(rule);
      const model = new Map();
      const versions = [];
      for (const [index, [id, value]] of steps.entries()) {
        if (index % 50 === 0) versions.push([table, new Map(model)]);
        table = value === null ? table.without(keyFor(id)) : table.with(keyFor(id), value);
        if (value === null) model.delete(id);
        else model.set(id, value);
      }
      for (const version of [...versions, [table, model]]) expectEntries(...version);
      expect(table.firstKey()).toBe(table.keys()[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

test("an eq? table tells apart keys that are only built alike", () => {
  const key = new Str("a");
  for (const table of [
    new MutableHash(BY_EQ).setAll([[key, 1]]),
    new ImmutableHash(BY_EQ).with(key, 1),
  ]) {
    expect([table.get(key), table.get(new Str("a"))]).toEqual([1, undefined]);
  }
});

test("equal sets have one code, whatever order their members came in", () => {
  const setOf = (ids) =>
    new HashSet(new MutableHash(BY_EQUAL).setAll(ids.map((id) => [keyFor(id), true])));
  const [a, b] = [setOf([1, 5, 14, 22]), setOf([22, 14, 1, 5])];
  expect(isEqual(a, b)).toBe(true);
  expect(equalCode(a)).toBe(equalCode(b));
});

test("cyclic and deeply nested values can be keys", () => {
  const cyclic = () => {
    const box = new Box(0);
    box.content = new DottedPair(box, box);
    return box;
  };
  const deep = () => Array.from({ length: 100_000 }).reduce((inner) => listFrom([inner]), 0);
  const table = new MutableHash(BY_EQUAL).setAll([
    [cyclic(), 1],
    [deep(), 2],
  ]);
  expect([table.get(cyclic()), table.get(deep())]).toEqual([1, 2]);
});

test("boards that differ in one late cell get different codes", () => {
  const boards = Array.from({ length: 400 }, (_, marked) =>
    listFrom(Array.from({ length: 400 }, (_, cell) => (cell === marked ? 1 : 0))),
  );
  expect(new Set(boards.map(equalCode)).size).toBe(400);
});
