import { expect, test } from "vitest";
import { complaintOf, read } from "./reading.ts";

const hintFor = (...lines: string[]) => complaintOf(() => read(lines.join("\n")))?.hint;

test("a missing parenthesis is traced to the line that should have held it", () => {
  const hint = hintFor("(define (f x)", "  (if (zero? x", "      1 ; (", "      2))", "", "(f 1)");
  expect(hint).toBe(
    "By the indentation, a ) is missing by the end of line 2, for the (zero? on line 2.",
  );
});

test("a definition that runs into the next one is blamed on its last line", () => {
  expect(hintFor("(define (f x)", "  (+ x 1)", "; next", "(f 1)")).toMatch(
    "end of line 2, for the (define on line 1",
  );
});

test("a bracket of the wrong shape is traced back to the one left open", () => {
  expect(hintFor("(cond [(> (f x) 1", "       2])")).toMatch("end of line 1, for the (> on line 1");
});

test("an extra parenthesis is traced to the line that ends its form too soon", () => {
  expect(hintFor("(define (f x)", "  (if (zero? x))", "      1", "      2))")).toMatch(
    "line 2 has one closing bracket too many",
  );
});

test("where the indentation shows nothing amiss, there is no guess", () => {
  expect(hintFor("(define (f x)", "  (+ x 1)))")).toBeUndefined();
});

test("a forgotten quote is found, whichever error it causes further down", () => {
  const forgotten = ['(define A "one")', '(define B "two)'];
  for (const later of ['(define C "three")', '(define C "a :)")', '(define C "a . b . c . d")']) {
    expect(hintFor(...forgotten, later)).toMatch('A " seems to be missing on line 2');
  }
});

test("a string that is meant to take several lines is not suspected", () => {
  expect(hintFor('(define A "one (1)', 'two")', "(f")).not.toMatch("string");
});

test("a curly quote is named where it upsets the reader", () => {
  expect(hintFor("1", '(f "one”)')).toMatch("Line 2 has a curly quote");
  expect(hintFor('(f “one")')).toMatch("Line 1 has a curly quote");
  expect(hintFor("(f “one; two”)")).toMatch("Line 1 has a curly quote");
  expect(hintFor('(f "one”)', '(g "two")')).toMatch("Line 1 has a curly quote");
});

test("a boolean in capitals is corrected", () => {
  expect(hintFor("#False")).toMatch("Did you mean #false?");
});
