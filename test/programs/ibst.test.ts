import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  emptyIbst,
  ibstAdd,
  ibstContains,
  ibstFrom,
  ibstInorder,
  ibstPath,
  ibstPostorder,
  ibstPreorder,
  ibstRemove,
  ibstSize,
  isIbst,
} from "../../src/programs/ibst/index.ts";

const treeOf = (...keys) => keys.reduce(ibstAdd, emptyIbst);
const node = (left, key, right) => ({ left, key, right });
const leaf = (key) => node(null, key, null);
const example = treeOf(50, 30, 70, 20, 40, 60, 80, 65);

test("the size is one for each key, and 0 for the empty tree", () => {
  expect([emptyIbst, treeOf(1), example].map(ibstSize)).toEqual([0, 1, 8]);
});

test("contains finds the keys that were added and no others", () => {
  expect([50, 20, 65, 64, 0].filter((key) => ibstContains(example, key))).toEqual([50, 20, 65]);
});

test("a key comes between, before or after its subtrees in the three traversals", () => {
  expect(ibstInorder(example)).toEqual([20, 30, 40, 50, 60, 65, 70, 80]);
  expect(ibstPreorder(example)).toEqual([50, 30, 20, 40, 70, 60, 65, 80]);
  expect(ibstPostorder(example)).toEqual([20, 40, 30, 65, 60, 80, 70, 50]);
});

test("a path ends at the key, or where it would hang", () => {
  expect(ibstPath(example, 60).map(({ key }) => key)).toEqual([50, 70, 60]);
  expect(ibstPath(example, 45).map(({ key }) => key)).toEqual([50, 30, 40]);
});

test("adding never rebalances", () => {
  expect(ibstPreorder(treeOf(1, 2, 3, 4, 5))).toEqual([1, 2, 3, 4, 5]);
});

test("ibstFrom builds a balanced tree from keys in any order", () => {
  expect(ibstPreorder(ibstFrom([7, 1, 10, 2, 6, 3, 5, 3]))).toEqual([5, 2, 1, 3, 7, 6, 10]);
  expect(ibstFrom(new Set())).toBe(emptyIbst);
});

test("adding a present key or removing an absent one gives the very same tree", () => {
  expect(ibstAdd(example, 65)).toBe(example);
  expect(ibstRemove(example, 66)).toBe(example);
  expect(ibstRemove(emptyIbst, 1)).toBe(emptyIbst);
});

test("removing a key with two children promotes its successor", () => {
  expect(ibstPreorder(ibstRemove(example, 50))).toEqual([60, 30, 20, 40, 70, 65, 80]);
});

test("a change shares every branch that is off its path", () => {
  expect(ibstAdd(example, 10).right).toBe(example.right);
  expect(ibstRemove(example, 80).left).toBe(example.left);
});

test("a non-integer cannot be added, is not contained and is not removed", () => {
  for (const key of [1.5, Number.NaN, Infinity, "50", null, undefined, 50n, Symbol("k")]) {
    expect(() => ibstAdd(example, key)).toThrow("a key must be an integer, but got");
    expect(() => ibstFrom([1, key])).toThrow("a key must be an integer, but got");
    expect(ibstContains(example, key)).toBe(false);
    expect(ibstRemove(example, key)).toBe(example);
  }
});

test("negative zero is zero", () => {
  expect(ibstInorder(treeOf(-0, 0))).toEqual([0]);
  expect(ibstInorder(ibstFrom([-0, 0]))).toEqual([0]);
});

test("what is no tree is refused", () => {
  expect(() => ibstSize([1, 2])).toThrow("the tree must be an IBST, but got an array");
  for (const operation of [ibstContains, ibstAdd, ibstRemove]) {
    expect(() => operation(5, example)).toThrow("the tree must be an IBST, but got 5");
  }
  expect(() => ibstFrom(5)).toThrow("the keys must be an array or another iterable");
});

describe("isIbst", () => {
  test("holds bounds for whole subtrees, not only for children", () => {
    expect(isIbst(node(node(null, 2, leaf(4)), 5, null))).toBe(true);
    expect(isIbst(node(node(null, 2, leaf(6)), 5, null))).toBe(false);
    expect(isIbst(node(null, 5, node(leaf(4), 8, null)))).toBe(false);
    expect(isIbst(node(leaf(5), 5, null))).toBe(false);
    expect(isIbst(node(leaf(1.5), 5, null))).toBe(false);
  });

  test("takes any value at all", () => {
    const other = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true });
    fc.assert(
      fc.property(other, (value) => isIbst(value) === (value === emptyIbst)),
      { seed: 1 },
    );
    expect(isIbst(node(undefined, 1, undefined))).toBe(false);
  });

  test("is false of a cycle, and of a value that throws when it is read", () => {
    const cycle = node(leaf(1), 2, null);
    cycle.left.right = cycle;
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    expect([cycle, proxy, node(proxy, 1, null)].map(isIbst)).toEqual([false, false, false]);
  });
});

test("every version of a tree agrees with a set that had the same changes", () => {
  const change = fc.tuple(fc.boolean(), fc.integer({ min: -15, max: 15 }));
  const law = (changes) => {
    const model = new Set();
    const versions = [];
    let tree = emptyIbst;
    for (const [adds, key] of changes) {
      expect(ibstContains(tree, key)).toBe(model.has(key));
      tree = adds ? ibstAdd(tree, key) : ibstRemove(tree, key);
      model[adds ? "add" : "delete"](key);
      versions.push([tree, [...model].sort((a, b) => a - b)]);
    }
    for (const [version, keys] of versions) {
      expect([isIbst(version), ibstSize(version), ibstInorder(version)]).toEqual([
        true,
        keys.length,
        keys,
      ]);
    }
    expect(treeOf(...ibstPreorder(tree))).toEqual(tree);
  };
  fc.assert(fc.property(fc.array(change, { size: "max", maxLength: 120 }), law), { seed: 1 });
});

test("every operation is safe on a tree as deep as it is large", () => {
  const depth = 200_000;
  let spine = emptyIbst;
  for (let key = 1; key <= depth; key++) spine = node(spine, key, null);
  const tree = node(leaf(-5), -1, spine);
  expect(isIbst(tree)).toBe(true);
  expect(ibstContains(tree, 1)).toBe(true);
  expect(ibstSize(ibstAdd(tree, 0))).toBe(depth + 3);
  expect(ibstRemove(tree, -1).key).toBe(1);
  expect([ibstInorder, ibstPreorder, ibstPostorder].map((order) => order(spine)[0])).toEqual([
    1,
    depth,
    1,
  ]);
});
