import { expect, test } from "vitest";
import { Random } from "../src/random/index.ts";

test.each([
  [0, [85, 2832193900, 0, 0.4068513299862567]],
  [42, [7, 381015713, 3, 0.26208547514718467]],
  [2147483647, [48, 2228796592, 1, 0.9659017065790378]],
])("seed %i draws the numbers that Racket draws", (seed, drawn) => {
  const random = new Random(seed);
  expect([random.below(100), random.below(4294967087), random.below(4), random.fraction()]).toEqual(
    drawn,
  );
});

test("a kept state draws the same numbers again", () => {
  const random = new Random(7);
  const { state } = random;
  expect(random.fraction()).toBe(new Random(state).fraction());
});

test.each([-1, 0.5, 2 ** 31, "7"])("%s is refused as a seed", (seed) => {
  expect(() => new Random(seed)).toThrow(/a seed must be an integer from 0/);
});
