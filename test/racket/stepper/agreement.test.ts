import fc from "fast-check";
import { expect, test } from "vitest";
import { runRacket } from "../racket.ts";
import { stepAll } from "./stepping.ts";

/** Fills the holes of a template with programs of the given kinds. */
const form = (strings, ...holes) =>
  fc.tuple(...holes).map((parts) => String.raw({ raw: strings }, ...parts));
const either = (...choices) => fc.oneof({ maxDepth: 4, depthIdentifier: "program" }, ...choices);
const name = fc.constantFrom("x", "y");

const { number } = fc.letrec((tie) => {
  const [n, b, l, f] = ["number", "boolean", "list", "function"].map(tie);
  return {
    number: either(
      fc.oneof(name, fc.constantFrom("0", "1", "-2", "7", "(random 9)")),
      form`(${fc.constantFrom("+", "-", "*", "quotient", "max")} ${n} ${n})`,
      form`(if ${b} ${n} ${n})`,
      form`(cond [${b} ${n}] [${b} ${n}])`,
      form`(${f} ${n})`,
      form`(local [(define ${name} ${n}) (define (g x) ${n})] (g ${n}))`,
      form`(${fc.constantFrom("let", "let*", "letrec")} ([x ${n}] [y ${n}]) ${n})`,
      form`(${fc.constantFrom("first", "length", "sum")} ${l})`,
      form`(${fc.constantFrom("foldl", "foldr")} (lambda (x y) ${n}) ${n} ${l})`,
      form`(argmax ${f} ${l})`,
      form`(two-left (make-two ${n} ${l}))`,
    ),
    boolean: either(
      fc.constantFrom("#true", "#false"),
      form`(< ${n} ${n})`,
      form`(${fc.constantFrom("and", "or")} ${b} ${b})`,
      form`(${fc.constantFrom("andmap", "ormap")} (lambda (x) ${b}) ${l})`,
    ),
    list: either(
      fc.constantFrom("empty", "'(3 1 2)"),
      form`(cons ${n} ${l})`,
      form`(quasiquote (1 ,${n} ,@${l}))`,
      form`(map ${f} ${l})`,
      form`(filter (lambda (y) ${b}) ${l})`,
    ),
    function: either(
      fc.constantFrom("add1", "double"),
      form`(lambda (${name}) ${n})`,
      form`(compose ${f} ${f})`,
    ),
  };
});

const DEFINITIONS = `#lang htdp/isl+
  (define x 3) (define y 4) (define-struct two [left right])
  (define (double x) (* 2 x))
  (define (sum l) (if (empty? l) 0 (+ (first l) (sum (rest l)))))`;

test("the last step is the compiled program's value, or its error", async () => {
  const agrees = async (expression) => {
    const source = `${DEFINITIONS} (+ 0 ${expression})`;
    const { output, error } = await runRacket(source);
    const last = (await stepAll(undefined, source)).records.at(-1);
    expect(last.after ?? last.error).toBe(error?.message ?? output.trim());
  };
  await fc.assert(fc.asyncProperty(number, agrees), { seed: 7, numRuns: 400 });
});
