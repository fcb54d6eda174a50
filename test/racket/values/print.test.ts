import { describe, expect, test } from "vitest";
import { circle } from "../../../src/image/index.ts";
import { listFrom } from "../../../src/racket/values/list.ts";
import { fraction } from "../../../src/racket/values/numbers/index.ts";
import {
  showResult,
  showResultWithPictures,
  voiceOf,
} from "../../../src/racket/values/print/index.ts";
import { POSN } from "../../../src/racket/values/struct.ts";
import { Str } from "../../../src/racket/values/text.ts";
import { Box, Picture, Vector } from "../../../src/racket/values/value.ts";

const RACKET = { kind: "racket" };
const ISL = {
  kind: "teaching",
  notation: "constructor",
  abbreviateLists: true,
  decimals: true,
  showSharing: false,
  constantsAsNames: false,
};
const BSL = { ...ISL, abbreviateLists: false };

const list = (...items) => listFrom(items);
const posn = (x, y) => POSN.make(x, y);
const upTo = (count) => listFrom(Array.from({ length: count }, (_, i) => i));

function nest(times, wrap) {
  let value = 0;
  for (let i = 0; i < times; i++) value = wrap(value);
  return value;
}

describe("DrRacket's settings", () => {
  const point = posn(fraction(1, 2), true);
  const value = list(Symbol.for("a"), null, point, point);

  test.each([
    [{}, "(list 'a '() (make-posn 0.5 #true) (make-posn 0.5 #true))"],
    [
      { decimals: false, constantsAsNames: true },
      "(list 'a empty (make-posn 1/2 true) (make-posn 1/2 true))",
    ],
    [{ showSharing: true }, "(shared ((-3- (make-posn 0.5 #true))) (list 'a '() -3- -3-))"],
    [{ notation: "quasiquote" }, "`(a () ,(make-posn 0.5 #true) ,(make-posn 0.5 #true))"],
    [{ notation: "write" }, "(a () #(struct:posn 0.5 #true) #(struct:posn 0.5 #true))"],
    [{ notation: "write", showSharing: true }, "(a () #0=#(struct:posn 0.5 #true) #0#)"],
  ])("%o", (settings, text) => {
    expect(showResult(value, { ...ISL, ...settings })).toBe(text);
  });

  test("name the parts of a cycle even when sharing is not shown", () => {
    const outer = new Box(0);
    outer.content = new Vector([new Box(outer), outer]);
    expect(showResult(outer, ISL)).toBe("(shared ((-0- (box (vector (box -0-) -0-)))) -0-)");
  });
});

describe("large values", () => {
  test("a list a million long prints as nested conses", () => {
    const text = showResult(upTo(1_000_000), BSL);
    expect(text.startsWith("(cons 0 (cons 1 ")).toBe(true);
    expect(text.endsWith(`(cons 999999 '()${")".repeat(1_000_000)}`)).toBe(true);
  });

  test("a list nested 300,000 deep prints", () => {
    const text = showResult(nest(300_000, list), RACKET);
    expect(text === `'${"(".repeat(300_000)}0${")".repeat(300_000)}`).toBe(true);
  });

  const huge = nest(100, (half) => posn(half || new Str("x".repeat(1000)), half));

  test("a value that unfolds past the limit ends the run", () => {
    expect(() => showResult(huge, ISL)).toThrow(
      expect.objectContaining({ reason: "out-of-memory" }),
    );
  });

  test("an error message still shows its start", () => {
    expect(voiceOf(ISL).brief(huge)).toBe(`${"(make-posn ".repeat(23)}...`);
  });

  test("it shows with sharing in the space that it takes", () => {
    expect(showResult(huge, { ...ISL, showSharing: true }).length).toBeLessThan(5000);
  });
});

describe("line breaks", () => {
  test("come only when a width is given, and only in what does not fit", () => {
    const value = list(posn(1, 2), posn(upTo(3), 300));
    expect(showResult(value, ISL)).not.toContain("\n");
    expect(showResult(value, ISL, 20)).toBe(
      "(list\n (make-posn 1 2)\n (make-posn\n  (list 0 1 2)\n  300))",
    );
  });

  test("do not let indentation swamp a deep value", () => {
    const value = upTo(50_000);
    expect(showResult(value, BSL, 79).length).toBeLessThan(2 * showResult(value, BSL).length);
  });
});

test("an image is text in a terminal, and a picture in its place on a screen", () => {
  const picture = new Picture(circle(5, "solid", "red"));
  const value = list(picture, new Str("#<image>"));
  expect(showResult(value, ISL)).toBe('(list #<image> "#<image>")');
  expect(showResultWithPictures(value, ISL)).toEqual(["(list ", picture, ' "#<image>")']);
  expect(showResult(value, RACKET)).toBe('(list (object:image% ... ...) "#<image>")');
});
