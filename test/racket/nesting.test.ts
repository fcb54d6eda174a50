import { expect, test } from "vitest";
import { LEVELS } from "../../src/racket/syntax/level.ts";
import { MAX_NESTING } from "../../src/racket/syntax/reader/limits.ts";
import { printed, runRacket } from "./racket.ts";

const nested = (opening, core, depth, closing = ")") =>
  opening.repeat(depth) + core + closing.repeat(depth);

test("calls run when they are nested as deep as the reader allows", async () => {
  const code = nested("(+ 1 ", "0", MAX_NESTING);
  expect(await printed(`#lang htdp/bsl\n${code}`)).toBe(`${MAX_NESTING}\n`);
});

test.each([...LEVELS.map((level) => `htdp/${level}`), "racket"])(
  "a long list pasted from the prompt loads in %s",
  async (language) => {
    const code = `(length ${nested("(cons 1 ", "'()", 1500)})`;
    expect(await printed(`#lang ${language}\n${code}`)).toBe("1500\n");
  },
);

test.each([
  ["(and x ", ")", "3"],
  ["(if x ", " 1)", "3"],
  ["(if (not ", ") #f x)", "3"],
  ["(let ([x (+ x 1)]) ", ")", "123"],
  ["((lambda (y) (set! x (+ x y)) ", ") 1)", "123"],
  ["(for/sum ([i 1]) ", ")", "3"],
  ["(match (list x) [(list 0) 0] [(list x) ", "])", "3"],
  ["(case x [(1) 1] [else ", "])", "3"],
  ["(let loop ([n 3]) (if (zero? n) ", " (loop (sub1 n))))", "3"],
])("%s...%s nests in a function", async (opening, closing, value) => {
  const code = `(define (f x) ${nested(opening, "x", 120, closing)}) (f 3)`;
  expect(await printed(`#lang racket\n${code}`)).toBe(`${value}\n`);
});

test("a function recurses from deep within its own body", async () => {
  const body = nested("(+ 0 ", "(+ 1 (f (- n 1)))", 300);
  const code = `(define (f n) (if (zero? n) 0 ${body})) (f 5000)`;
  expect(await printed(`#lang htdp/bsl\n${code}`)).toBe("5000\n");
});

test("the first mistake is reported, however deep it lies", async () => {
  const code = `(+ ${nested("(+ 1 ", "early", 300)} late)`;
  expect(await printed(`#lang racket\n${code}`)).toBe("early: unbound identifier");
});

test("a mistake deep within a test fails only that test", async () => {
  const code = `(check-expect ${nested("(+ 1 ", "none", 300)} 1) (check-expect 1 1)`;
  const { tests, failures } = await runRacket(`#lang htdp/bsl\n${code}`);
  expect([tests, failures.length]).toEqual([2, 1]);
});
