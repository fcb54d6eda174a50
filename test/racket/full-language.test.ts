import { expect, test } from "vitest";
import { printed, runRacket } from "./racket.ts";

const program = (text) => `#lang racket\n${text}`;

test.each([
  ["(define u (unit (import) (export)))", "unit"],
  ["(thread void)", "thread"],
  [
    "(define k #f) (build-vector 1 (λ (i) (let/cc c (set! k c) 1))) (k 2)",
    "returning a second time into this built-in function",
  ],
  ["(struct f (g) #:property prop:evt 0)", "prop:evt"],
  ["(module m typed/racket) (require 'm)", "#lang typed/racket"],
  ["(module test lazy 1)", "#lang lazy"],
  ["`#&,(+ 1 1)", "unquote within a box or a hash table"],
])("%s is unsupported by name, and no mistake of the student's", async (text, feature) => {
  const { status, message } = await runRacket(program(text));
  expect(status).toBe("unsupported");
  expect(message).toBe(`${feature}: posn does not support this yet`);
});

test.each([
  "(stream-length (in-naturals))",
  "(define ones (stream-cons 1 ones)) (stream-for-each void ones)",
  "(sequence-length (in-naturals))",
  "(for ([x (in-cycle '())]) x)",
  "(stream-first (for/stream ([i (in-naturals)] #:when #f) i))",
  "(define p (lazy (let again () (lazy (again))))) (force p)",
  "(struct p () #:property prop:custom-write (λ (v o m) (let loop () (loop)))) (p)",
])("the endless %s runs out of fuel", async (text) => {
  const { status } = await runRacket(program(text), { limits: { fuel: 1e5 } });
  expect(status).toBe("timeout");
});

test("streams that are made of each other may nest far deeper than the native stack", async () => {
  const text = "(stream-first (for/fold ([s (stream 0)]) ([i 50000]) (stream-map add1 s)))";
  expect(await printed(program(text))).toBe("50000\n");
});

test("a function with no name is called after its place in the file", async () => {
  expect(await printed(program("(list (λ (x) x))"))).toBe("'(#<procedure:program.rkt:2:6>)\n");
});

test("a broken contract says which part was broken, and whose fault that is", async () => {
  const files = {
    "apply.rkt": program(`(provide (contract-out [on-one (-> (-> number? number?) any)]))
      (define (on-one f) (f 1))`),
  };
  const { error } = await runRacket(program('(require "apply.rkt") (on-one number->string)'), {
    files,
  });
  expect(error.message.split("\n").slice(0, 6)).toEqual([
    "on-one: contract violation",
    "  expected: number?",
    '  given: "1"',
    "  in: the range of",
    "      the 1st argument of",
    "      (-> (-> number? number?) any)",
  ]);
  expect(error.message).toMatch(/blaming: program\.rkt/);
});

test.each([
  [
    "from deep in a loop",
    "(let/ec k (for ([i 5000]) (map (λ (x) (when (= i 4000) (k i))) '(1))) 0)",
    "4000",
  ],
  [
    "past a dynamic-wind",
    '(let/ec k (dynamic-wind void (λ () (+ 1 (k 2))) (λ () (display "out "))))',
    "out 2",
  ],
  ["past another escape", "(let/ec outer (+ 1 (let/ec inner (+ 1 (outer 5)))))", "5"],
  ["with several values", "(call-with-values (λ () (let/ec k (+ 1 (k 1 2)))) list)", "'(1 2)"],
])("an escape %s gives its result", async (_name, program, expected) => {
  expect(await printed(`#lang racket\n${program}`)).toBe(`${expected}\n`);
});

test.each([
  "(map two '(1))",
  "(filter two '(1))",
  "(foldl two 0 '(1 2))",
  "(foldr two 0 '(1 2))",
  "(build-list 1 two)",
  "(build-vector 1 two)",
  "(vector-map two #(1))",
  "(sort '(1 2) < #:key two)",
])("%s refuses a function that gives two values", async (call) => {
  const program = `#lang racket\n(define (two . _) (values 1 2))\n${call}`;
  expect(await printed(program)).toBe("result arity mismatch;");
});

test("the last call of foldr may give several values", async () => {
  expect(await printed("#lang racket\n(foldr values 0 '(1))")).toBe("1\n0\n");
});

test("with-limits refuses a body that took too long, and passes on a quick one's values", async () => {
  const text = program(`(require racket/sandbox)
    (with-limits 50 #f (values 1 2))
    (with-handlers ([exn:fail:resource? exn:fail:resource-resource])
      (with-limits 0.001 #f (for/sum ([i 30000000]) i)))`);
  expect(await printed(text)).toBe("1\n2\n'time\n");
});
