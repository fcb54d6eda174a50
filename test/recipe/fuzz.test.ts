/** Whatever the comments say, the answer is a template, a remark or a located problem. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { openProgram } from "../../src/racket/syntax/saved/index.ts";
import { remarksOn } from "../../src/recipe/index.ts";
import { printed } from "../racket/racket.ts";
import { codeOf, commented, templates } from "./recipe.ts";

const CODE = "#lang htdp/bsl\n(define-struct pet [name age])\n(define GO 1)\n";
const PIECES =
  String.raw`Foo Bar X GO Number String Image Posn N empty '() 'a 'b. '#a "a" "\d" " 0 -1 1/0 #\a #\bad #false ( ) [ ] < > , or ... -> : | # (cons (list (make-pet (add1 (anyof [List-of [Maybe [Foo Number[0,5) [1.2.3,4] function`.split(
    " ",
  );

const phrase = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: "grapheme", maxLength: 3 }),
    ),
    { maxLength: 5 },
  )
  .map((words) => words.join(" "));
const line = fc
  .tuple(
    fc.constantFrom(
      "A Foo is one of:",
      "A Bar is one of",
      "A Bar is a",
      "A [Foo X] is",
      "Foo is",
      "-",
      "-",
      "-",
      "f :",
      "",
    ),
    phrase,
  )
  .map((parts) => parts.join(" "));
const comment = fc.array(line, { maxLength: 8 }).map((lines) => commented(lines.join("\n")));

test("any comment gives templates that BSL accepts, or problems with a place and a hint", async () => {
  await fc.assert(
    fc.asyncProperty(comment, async (text) => {
      const { templates: written, problems, defined } = templates(CODE + text);
      expect(written.length + problems.length).toBeGreaterThanOrEqual(defined.length);
      for (const { span, hint } of problems)
        expect([span.start >= CODE.length, hint !== ""]).toEqual([true, true]);
      expect(await printed(CODE + codeOf(CODE + text))).toBe("");
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("any comment can be reviewed", () => {
  fc.assert(
    fc.property(comment, (text) => {
      const found = remarksOn(openProgram("a.rkt", `${CODE}${text}(define (f x) x)`));
      expect(found.map(({ kind }) => kind)).toContain("test");
    }),
    { seed: 1, numRuns: 500 },
  );
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("\n");

test.each([
  ["deep brackets", `A Foo is ${"(list ".repeat(50_000)}`, /longer than 1000 characters/],
  [
    "many options",
    `A Foo is one of:\n${many(5000, (index) => `- ${index}`)}`,
    /more than 150 options/,
  ],
  [
    "a type that is only itself",
    "A Foo is one of:\n- Bar\n- Bar2\nA Bar is a Bar2\nA Bar2 is a Bar",
    /no question tells/,
  ],
])("past a limit, a definition is refused: %s", (_, text, message) => {
  expect(templates(commented(text)).problems[0].message).toMatch(message);
});

test("a long chain of definitions does not exhaust the stack", () => {
  const text = commented(many(5000, (index) => `A T${index} is a T${index + 1}`));
  expect(templates(text).templates).toHaveLength(5000);
});
