/** The memory limit on a host that cannot measure its heap, as in a browser's worker. */
import { expect, onTestFinished, test } from "vitest";
import { quietHost } from "../../src/node/host.ts";
import { execute, Loader } from "../../src/racket/engine/index.ts";
import { openStepping } from "../../src/racket/engine/stepping.ts";
import { bytesReached } from "../../src/racket/runtime/census.ts";
import { listFrom, Pair } from "../../src/racket/values/list.ts";
import { libraries } from "./racket.ts";

/**
 * The time between counts is read from the clock. This one advances by `milliseconds` at each
 * reading, so that a program is counted at the same points however fast the computer is.
 */
function useSteadyClock(milliseconds) {
  const { now } = Date;
  let time = now();
  Date.now = () => {
    time += milliseconds;
    return Math.floor(time);
  };
  onTestFinished(() => {
    Date.now = now;
  });
}

const LIMITS = { megabytes: 16, seconds: Infinity };

async function outcomeOf(program, milliseconds) {
  useSteadyClock(milliseconds);
  const host = { ...quietHost(), usesMoreThan: undefined };
  const loader = new Loader(host.files, { libraries });
  const open = () => loader.parse("a.rkt", `#lang racket\n${program}`);
  const { report } = await execute("test", loader, open, { host, limits: LIMITS });
  return { status: report.status, output: host.output() };
}

test.each([
  ["endless recursion", "(define (f n) (+ 1 (f n))) (f 0)"],
  ["a list that a recursion builds", "(define (f n) (cons n (f n))) (f 0)"],
  ["an accumulator", "(define (f l) (f (cons 1 l))) (f empty)"],
  ["a chain of structures", "(struct s (a)) (define (f x) (f (s x))) (f 0)"],
  ["a chain of closures", "(define (f k) (f (lambda () k))) (f 0)"],
  ["a variable", "(define l empty) (for ([i (in-naturals)]) (set! l (cons i l)))"],
  ["a table", "(define h (make-hash)) (for ([i (in-naturals)]) (hash-set! h i i))"],
  ["an immutable table", "(define (f h) (f (hash-set h (hash-count h) 0))) (f (hash))"],
  ["a stream that is kept", "(define (f) (stream-cons 1 (f))) (define s (f)) (stream-length s)"],
  ["checks that fail", "(require rackunit) (let f () (check-equal? 1 2) (f))"],
  ["strings", "(define (f l) (f (cons (make-string 9999 #\\a) l))) (f empty)"],
  ["huge numbers", "(define (f l) (f (cons (* 2 (first l)) l))) (f '(1))"],
  ["an endless stream", "(stream->list (in-naturals))"],
  ["nested handlers", "(define (f) (with-handlers ([void void]) (f))) (f)"],
  ["a chain of compositions", "(define (f g) (f (compose g g))) (f add1)"],
  ["a chain of curried functions", "(define (f g) (f (curry cons g))) (f 0)"],
  ["a stream that is never forced", "(define (f s) (f (stream-cons 1 s))) (f empty-stream)"],
  ["a chain of mapped streams", "(define (f s) (f (stream-map add1 s))) (f empty-stream)"],
  ["a chain of separated streams", "(define (f s) (f (stream-add-between s 1))) (f empty-stream)"],
  ["a chain of closures with rest arguments", "(define (f k) (f (lambda args k))) (f 0)"],
  ["a chain of case-lambdas", "(define (f k) (f (case-lambda [() k]))) (f 0)"],
  ["a chain of thunks", "(define (f k) (f (thunk* k))) (f 0)"],
  [
    "a chain of contracts",
    "(define/contract (g k) (-> (-> any) any) k) (define (f k) (f (g k))) (f void)",
  ],
  ["symbols that are dropped", "(for ([i (in-naturals)]) (string->symbol (number->string i)))"],
  [
    "symbols that are read",
    '(for ([i (in-naturals)]) (read (open-input-string (format "(#(a~a))" i))))',
  ],
  ["a string port", '(with-output-to-string (lambda () (let f () (display "hello") (f))))'],
  ["a primitive's results", "(build-list 200000 (lambda (i) (make-list 200 i)))"],
])("growth without end is stopped: %s", async (_, program) => {
  expect((await outcomeOf(program, 0.25)).status).toBe("out-of-memory");
});

test.each([
  ["map", "(map (lambda (x) (display 1) (make-list 20000 x)) (range 300))"],
  ["foldl", "(foldl (lambda (x l) (display 1) (cons (make-list 20000 x) l)) empty (range 300))"],
  [
    "filter",
    "(define l empty) (filter (lambda (x) (display 1) (set! l (cons (make-list 20000 x) l))) (range 300))",
  ],
  ["apply", "(define l (range 20000)) (for/list ([i 300]) (display 1) (apply list l))"],
  [
    "list->string",
    "(define l (make-list 200000 #\\a)) (for/list ([i 300]) (display 1) (list->string l))",
  ],
])("a few calls that each allocate much are stopped on the way: %s", async (_, program) => {
  const { status, output } = await outcomeOf(program, 5);
  expect(status).toBe("out-of-memory");
  expect(output.length).toBeLessThan(300);
});

test.each([
  ["one symbol, made again and again", '(for ([i 2000000]) (string->symbol "a"))'],
  ["garbage", "(for ([i 3000]) (build-list 2000 add1))"],
  [
    "a small structure that many share",
    "(struct s (a b)) (define v (make-vector 1000000 (s 1 2))) (for ([i 30000000]) i)",
  ],
  [
    "a list that many share",
    "(define l (range 9999)) (define m (make-list 9999 l)) (for ([i 30000000]) i)",
  ],
  [
    "a deep recursion over a long list",
    `(define (size l) (if (empty? l) (for/sum ([i 30000000]) 0) (+ (size (rest l)) (first l))))
     (size (range 100000))`,
  ],
])("a program that fits is not stopped: %s", async (_, program) => {
  expect((await outcomeOf(program, 0.02)).status).toBe("passed");
});

test("jumping over an endless recursion in the stepper is stopped", async () => {
  const host = { ...quietHost(), usesMoreThan: undefined };
  const loader = new Loader(host.files, { libraries });
  const open = () => loader.parse("a.rkt", "#lang htdp/bsl\n(define (f n) (+ 1 (f n))) (f 0)");
  useSteadyClock(0.25);
  const { stepping } = await openStepping(loader, open, { host, limits: LIMITS });
  expect((await stepping.over()).report.status).toBe("out-of-memory");
});

test.each([1, 2, 3, 10, 100])("data that is reached in %i ways is counted about once", (ways) => {
  const tree = (depth) => (depth === 0 ? null : new Pair(tree(depth - 1), tree(depth - 1)));
  const items = Array.from({ length: 50_000 }, (_, n) => new Pair(n, null));
  const shared = [tree(16), listFrom(items), listFrom(items)];
  const pairs = 2 ** 16 + 3 * items.length;
  const ratio = bytesReached(Array(ways).fill(shared).flat(), Infinity) / (40 * pairs);
  expect(ratio).toBeCloseTo(1, 1);
});
