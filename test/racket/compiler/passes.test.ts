import { expect, test } from "vitest";
import { quietHost } from "../../../src/node/host.ts";
import { forEachStep } from "../../../src/racket/compiler/ir.ts";
import { liveAtPoints } from "../../../src/racket/compiler/passes/liveness.ts";
import { withLoops } from "../../../src/racket/compiler/passes/loops.ts";
import { compileTopLevel } from "../../../src/racket/compiler/top-level.ts";
import { Unit } from "../../../src/racket/compiler/unit.ts";
import { Loader } from "../../../src/racket/engine/index.ts";
import { printed } from "../racket.ts";

/** The routine for the last function that `program` defines, before any pass. */
function lowered(program) {
  const { module } = new Loader(quietHost().files).blank(program);
  const unit = new Unit(new Map(), undefined);
  compileTopLevel(module.statements, unit, true);
  return unit.routines.at(-1);
}

function stepsOf({ body }, kind) {
  const found = [];
  forEachStep(body, (step) => step.kind === kind && found.push(step));
  return found;
}

test("a call saves just the variables that are read after it", () => {
  const { body, params } = lowered("(define (f g a b) (g a) (g 0) b)");
  const [g, , b] = params;
  expect([...liveAtPoints(body)].sort().map(([, live]) => new Set(live))).toEqual([
    new Set([g, b]),
    new Set([b]),
  ]);
});

test("a variable that only a later branch reads is live, and not in a branch that returns", () => {
  const { body, params } = lowered("(define (f g a) (if (g) (list (g)) a))");
  const live = liveAtPoints(body);
  expect(live.get(1)).toContain(params[1]);
  expect(live.get(2)).toEqual([]);
});

test.each([
  ["(f (cdr l))", 1],
  ["(cons 1 (f (cdr l)))", 1],
  ["(let ([more (f (cdr l))]) (cons 1 more))", 1],
  ["(let ([more (f (cdr l))]) (cons more more))", 0],
  ["(cons (f (cdr l)) '())", 0],
  ["(add1 (f (cdr l)))", 0],
])("a function that ends in %s has %i loops", (ending, loops) => {
  const routine = withLoops(lowered(`(define (f l) (if (null? l) '() ${ending}))`));
  expect(stepsOf(routine, "again")).toHaveLength(loops);
  expect(stepsOf(routine, "call")).toHaveLength(1 - loops);
});

test("a loop that swaps its parameters reads them all before it changes any", async () => {
  const program = "(define (f a b n) (if (zero? n) (list a b) (f b a (sub1 n)))) (f 1 2 3)";
  expect(await printed(`#lang racket\n${program}`)).toBe("'(2 1)\n");
});

test("multiple values are refused at the end of a list that a loop builds", async () => {
  const program = "(define (f n) (if (zero? n) (values 1 2) (cons n (f (sub1 n))))) (f 3)";
  expect(await printed(`#lang racket\n${program}`)).toMatch(/^result arity mismatch/);
});

test("multiple values are refused in code that was compiled before they were mentioned", async () => {
  const program = `(define (f g) (list (g)))
    (f (eval '(lambda () (values 1 2)) (make-base-namespace)))`;
  expect(await printed(`#lang racket\n${program}`)).toMatch(/^result arity mismatch/);
});
