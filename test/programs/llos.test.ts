import fc from "fast-check";
import { expect, test } from "vitest";
import { countOccurrences, countSymbols, swapSymbols } from "../../src/programs/llos/index.ts";

const example = [["a", "b", "a"], [], ["c", "b"]];
const symbol = fc.constantFrom("a", "b", "c", "d");
const anyLlos = fc.array(fc.array(symbol));

test("counting adds up every inner list, repeats included", () => {
  expect([[], [[], []], example].map(countSymbols)).toEqual([0, 0, 5]);
});

test("occurrences are counted across the lists", () => {
  expect(["a", "b", "c", "z"].map((s) => countOccurrences(example, s))).toEqual([2, 2, 1, 0]);
});

test("a swap is simultaneous, and keeps empty lists", () => {
  expect(swapSymbols(example, "a", "b")).toEqual([["b", "a", "b"], [], ["c", "a"]]);
});

test("swapping a symbol with itself changes nothing", () => {
  expect(swapSymbols(example, "a", "a")).toEqual(example);
});

test("a swap exchanges two counts, undoes itself and leaves its argument alone", () => {
  const law = (llos, s1, s2) => {
    const before = structuredClone(llos);
    const swapped = swapSymbols(llos, s1, s2);
    expect(countOccurrences(swapped, s1)).toBe(countOccurrences(llos, s2));
    expect(swapSymbols(swapped, s1, s2)).toEqual(before);
    expect(llos).toEqual(before);
  };
  fc.assert(fc.property(anyLlos, symbol, symbol, law), { seed: 1 });
});

test("very long lists are no trouble", () => {
  const long = [Array(300_000).fill("a"), ...Array(300_000).fill(["b"])];
  expect(countSymbols(long)).toBe(600_000);
  expect(countOccurrences(swapSymbols(long, "a", "z"), "z")).toBe(300_000);
});

test("what is no LLoS is refused, not miscounted", () => {
  expect(() => countSymbols(["abc"])).toThrow(
    'each list in an LLoS must be an array, but got "abc"',
  );
  expect(() => countSymbols([[["a"]]])).toThrow("a symbol must be a string, but got an array");
  expect(() => countOccurrences("a", example)).toThrow("an LLoS must be an array of arrays");
  expect(() => swapSymbols(example, "a")).toThrow("a symbol must be a string, but got undefined");
});
