import { describe, expect, test } from "vitest";
import { firstDifference } from "../../../src/racket/values/difference.ts";
import { isEqual } from "../../../src/racket/values/equality.ts";
import { BY_EQUAL, ImmutableHash } from "../../../src/racket/values/hash.ts";
import { listFrom } from "../../../src/racket/values/list.ts";
import { Flonum } from "../../../src/racket/values/numbers/index.ts";
import { voiceOf } from "../../../src/racket/values/print/index.ts";
import { POSN } from "../../../src/racket/values/struct.ts";
import {
  isEqualWithin,
  isTeachingEqual,
  within,
} from "../../../src/racket/values/teaching-equality.ts";
import { Str } from "../../../src/racket/values/text.ts";
import { Box, Vector } from "../../../src/racket/values/value.ts";
import { printed, runRacket } from "../racket.ts";

const voice = voiceOf({ kind: "racket" });
const list = (...items) => listFrom(items);
const posn = (x, y) => POSN.make(x, y);

/** `wrap` applied so many times to `core`. */
function nest(times, wrap, core) {
  let value = core;
  for (let i = 0; i < times; i++) value = wrap(value);
  return value;
}

/** A cycle of vectors, each holding a label and the next. */
function ring(...labels) {
  const links = labels.map((label) => new Vector([label, null]));
  for (const [i, link] of links.entries()) link.items[1] = links[(i + 1) % links.length];
  return links[0];
}

describe("equal?", () => {
  test.each([
    ["long", (core) => nest(1_000_000, (rest) => listFrom([0], rest), list(core))],
    ["deep", (core) => nest(1_000_000, (inner) => posn(inner, 0), core)],
    [
      "exponentially shared",
      (core) =>
        list(
          nest(200, (half) => posn(half, half), 0),
          core,
        ),
    ],
  ])("finds the one difference in %s values", (_kind, around) => {
    const value = around(1);
    expect(isEqual(value, around(1))).toBe(true);
    expect(isEqual(value, around(2))).toBe(false);
  });

  test("compares cyclic values by what they unfold to", () => {
    expect(isEqual(ring(1, 2), ring(1, 2, 1, 2))).toBe(true);
    expect(isEqual(ring(1), ring(...Array(5000).fill(1), 2))).toBe(false);
  });
});

describe("the equality of tests", () => {
  test("refuses an inexact number, and says what was being compared", () => {
    const attempt = () => {
      try {
        isTeachingEqual(list(1, new Flonum(0.5)), list(1, 2));
      } catch (error) {
        return error.wording(voice);
      }
    };
    expect(attempt()).toBe(
      "first argument of equality cannot be an inexact number, given 0.5 (originally comparing '(1 0.5) and '(1 2))",
    );
  });

  test("stops at a difference that comes before an inexact number", () => {
    expect(isTeachingEqual(list(1, new Flonum(0.5)), list(2, 2))).toBe(false);
  });

  test("applies a tolerance to each number inside a value", () => {
    const near = list(posn(new Flonum(1.5), 2), new Str("a"));
    expect(isEqualWithin(near, list(posn(1, 3), new Str("a")), 1)).toBe(true);
    expect(isEqualWithin(near, list(posn(1, 4), new Str("a")), 1)).toBe(false);
  });

  test("takes images that look alike to be equal, also as keys", async () => {
    const source = `#lang htdp/asl
      (require 2htdp/image)
      (define halves (beside (rectangle 5 10 "solid" "red") (rectangle 5 10 "solid" "red")))
      (hash-ref (make-hash (list (list (list halves) 'found))) (list (square 10 "solid" "red")))`;
    expect(await printed(source)).toBe("'found\n");
  });

  test("cannot take #false within a tolerance, as in Racket", async () => {
    const { failures } = await runRacket("#lang htdp/bsl\n(check-within #false #false 0.1)");
    expect(failures).toHaveLength(1);
  });
});

describe("the first difference", () => {
  const table = (value) => new ImmutableHash(BY_EQUAL).with(Symbol.for("k"), value);

  test.each([
    ["the y of the second item", (n) => list(posn(0, 0), posn(0, n), n)],
    ["the 12th item", (n) => list(...Array(11).fill(0), n)],
    ["the content of the item at index 1", (n) => new Vector([0, new Box(n)])],
    ["the first item of the value for 'k", (n) => table(list(n))],
  ])("is found at %s", (words, around) => {
    const { place, first, second } = firstDifference(around(1), around(2));
    expect([place(voice), first, second]).toEqual([words, 1, 2]);
  });

  test("is absent for equal values, and has no place for values of different kinds", () => {
    expect(firstDifference(ring(1), ring(1, 1))).toBeUndefined();
    expect(firstDifference(posn(1, 2), list(1, 2)).place).toBeUndefined();
  });

  test("gives the lengths of lists that agree until one ends", () => {
    const { place, lengths } = firstDifference(posn(list(1, 2), 0), posn(list(1, 2, 3), 0));
    expect([place(voice), lengths]).toEqual(["the x", [2, 3]]);
  });

  test("passes over numbers within the tolerance", () => {
    expect(firstDifference(list(1, 5), list(2, 9), within(1)).place(voice)).toBe("the second item");
  });

  test("is described briefly however deep it lies", () => {
    const deep = (core) => nest(100_000, (inner) => posn(inner, 0), core);
    expect(firstDifference(deep(1), deep(2)).place(voice)).toBe(
      "the x of the x of the x of the x, 99992 more levels inside the x of the x of the x of the x",
    );
  });
});
