import { expect, test } from "vitest";
import { printed, runRacket, withRoomFor } from "../racket.ts";

test.each([
  [
    "each other",
    "(define (a n) (if (zero? n) 'done (b (sub1 n)))) (define (b n) (a n)) (a 20000000)",
  ],
  [
    "closures",
    "(define (make) (λ (other self n) (if (zero? n) 'done (other self other (sub1 n))))) ((make) (make) (make) 20000000)",
  ],
  [
    "the end of an and",
    "(define (a n) (or (and (zero? n) 'done) (and #t (b (sub1 n))))) (define (b n) (a n)) (a 20000000)",
  ],
  ["apply", "(define (a n) (if (zero? n) 'done (apply a (list (sub1 n))))) (a 3000000)"],
])("tail calls through %s take no memory", async (_name, program) => {
  expect(await printed(`#lang racket\n${program}`, withRoomFor(200))).toBe("'done\n");
});

test("a tail call of another closure of the same lambda sees that closure's variables", async () => {
  const program = `#lang htdp/isl+
    (define (sum-to n k) (if (zero? n) (k 0) (sum-to (sub1 n) (λ (sum) (k (+ sum n))))))
    (sum-to 100000 identity)`;
  expect(await printed(program)).toBe("5000050000\n");
});

test("recursion under cons that ends in something else is refused as cons refuses it", async () => {
  const program = "(define (f n) (if (zero? n) 'end (cons n (f (sub1 n)))))\n";
  expect(await printed(`#lang htdp/bsl\n${program}(f 5000)`)).toBe(
    "cons: second argument must be a list, but received 1 and 'end",
  );
  expect(await printed(`#lang racket\n${program}(f 2)`)).toBe("'(2 1 . end)\n");
});

test("a function with hundreds of variables recurses deeply", async () => {
  const names = Array.from({ length: 400 }, (_, index) => `x${index}`);
  const program = `#lang racket
    (define (f n) (if (zero? n) 0 (let (${names.map((name) => `[${name} (add1 n)]`).join(" ")}) (- (+ (f (sub1 n)) 1 ${names.join(" ")}) (* 400 (add1 n))))))
    (f 3000)`;
  expect(await printed(program)).toBe("3000\n");
});

test("a cond with thousands of clauses compiles", async () => {
  const clauses = Array.from({ length: 5000 }, (_, n) => `[(= n ${n}) (id ${2 * n})]`);
  expect(
    await printed(
      `#lang htdp/bsl\n(define (id x) x) (define (f n) (add1 (cond ${clauses.join("")})))\n(f 4999)`,
    ),
  ).toBe("9999\n");
});

test("an error is blamed on its own call, however deep", async () => {
  const { line, message } = await runRacket(`#lang htdp/isl
    (define (f n)
      (if (zero? n)
          (first n)
          (add1 (foldr + 0 (map f (list (sub1 n)))))))
    (f 50000)`);
  expect([line, message]).toEqual([4, "first: expects a non-empty list; given: 0"]);
});

test("names and strings that look like JavaScript stay data", async () => {
  const program = String.raw`#lang htdp/isl
    (define-struct |*/ throw 1 //| (m __proto__))
    (define (constants base SUSPEND |"); throw 2; ("|) (list base SUSPEND |"); throw 2; ("|))
    (constants (|*/ throw 1 //-__proto__| (|make-*/ throw 1 //| 1 2)) "\"+process+\"" 'this)`;
  expect(await printed(program)).toBe(`(list 2 "\\"+process+\\"" 'this)\n`);
});

test("a student's structure may take the name of a primitive that is written inline", async () => {
  const program =
    "#lang racket\n(struct cons (a b) #:transparent #:guard (λ (a b _) (values b a)))\n(cons 1 '())";
  expect(await printed(program)).toBe("(cons '() 1)\n");
});

test("equal string literals are the same string", async () => {
  expect(await printed(`#lang htdp/bsl+\n(eq? "left" (first '("left")))`)).toBe("#true\n");
});

test("the same fuel always ends a program at the same point", async () => {
  const program =
    "#lang racket\n(let loop ([n 0]) (when (zero? (modulo n 100)) (displayln n)) (loop (add1 n)))";
  const [first, second] = [
    await runRacket(program, { limits: { fuel: 50_000 } }),
    await runRacket(program, { limits: { fuel: 50_000 } }),
  ];
  expect(first.status).toBe("timeout");
  expect(first.output).toMatch(/^0\n100\n/);
  expect(second.output).toBe(first.output);
});

test.each([
  [
    "a deep recursion",
    `(define (size v) (vector-length v))
     (define (f n v) (if (zero? n) 0 (+ (size v) (f (sub1 n) (make-vector 50000)))))
     (f 2000 (make-vector 50000))`,
    "100000000\n",
  ],
  [
    "stream-ref",
    "(define (from n) (stream-cons n (from (add1 n)))) (stream-ref (from 0) 2000000)",
    "2000000\n",
  ],
  [
    "a loop over a stream",
    "(define (from n) (stream-cons (make-vector 50000) (from (add1 n)))) (for/last ([v (from 0)] [i 2000]) i)",
    "1999\n",
  ],
])("%s lets go of what it has passed", async (_name, program, expected) => {
  expect(await printed(`#lang racket\n${program}`, withRoomFor(200))).toBe(expected);
});

test("a function with optional, keyword and rest parameters is called alike by name and as a value", async () => {
  const calls = ["1", "1 2", "1 #:k 5", "#:k (say 1) (say 2) (say 3) 4 5", "", "1 #:other 2"];
  const definitions = `#lang racket
    (define (say n) (display n) n)
    (define (f a [b (add1 a)] #:k [k 'none] . more) (list a b k more))\n`;
  for (const args of calls) {
    const byName = await printed(`${definitions}(f ${args})`);
    expect(byName).toBe(await printed(`${definitions}((identity f) ${args})`));
  }
  expect(await printed(`${definitions}(f ${calls[3]})`)).toBe("123'(2 3 1 (4 5))\n");
});

test.each([
  ["(map + (map slow xs) xs)", "'(2 4 6)"],
  ["(map (λ (a b) (slow (list a b))) xs (reverse xs))", "'((1 3) (2 2) (3 1))"],
  ["(map (λ (x) (slow '())) xs)", "'(() () ())"],
  ["(filter (λ (x) (slow (odd? x))) xs)", "'(1 3)"],
  ["(foldr (λ (a b sum) (slow (list* a b sum))) '() xs xs)", "'(1 1 2 2 3 3)"],
  ["(andmap slow xs)", "3"],
  ["(ormap (λ (x) (slow (and (even? x) x))) xs)", "2"],
  ["(for-each (λ (x) (display (slow x))) xs)", "123"],
])("%s goes on at the right item after each call suspends", async (call, expected) => {
  const program = `#lang racket
    (define xs '(1 2 3))
    (define (slow x) (let loop ([n 3000]) (if (zero? n) x (loop (sub1 n)))))
    ${call}`;
  expect((await printed(program)).trim()).toBe(expected);
});

test.each(["(f (first '()))", "(f 1 2)", "(f\n(pi 2))", "(f 0)"])(
  "the interpreted test of %s fails as a compiled one does",
  async (tested) => {
    const source = `#lang htdp/isl+\n(define (f n) (/ 1 n))\n(check-expect 1\n${tested})`;
    // A run that records coverage compiles everything.
    const [interpreted, compiled] = [
      await runRacket(source),
      await runRacket(source, { coverage: true }),
    ];
    expect(interpreted.message).toBeDefined();
    expect([interpreted.message, interpreted.line]).toEqual([compiled.message, compiled.line]);
  },
);

test.each([
  ["sees a later assignment", "(define n 1) (define (get) n) (set! n 2) (get)", "2"],
  ["calls a sibling's variables", "(define a (random 1)) (define (f) (g)) (define (g) a) (f)", "0"],
  [
    "is called from a closure",
    "(define a (random 1)) (define (f x) (+ a x)) (map (λ (x) (f x)) '(1))",
    "'(1)",
  ],
  ["is passed on too", "(define a (random 1)) (define (f x) (+ a x)) (map f (list (f 1)))", "'(1)"],
  ["extends a local structure", "(struct p (x)) (define (f) (struct q p ()) (p-x (q 3))) (f)", "3"],
  [
    "gets too many arguments",
    "(define (f) 1) (with-handlers ([exn:fail:contract:arity? (λ (e) 'no)]) (f 1))",
    "'no",
  ],
])("a local function that %s works without a closure", async (_name, body, expected) => {
  expect(await printed(`#lang racket\n(let () ${body})`)).toBe(`${expected}\n`);
});

test.each([
  "(build-list 100000000 (λ (i) (list i i i i i i i i)))",
  "(foldl (λ (i all) (cons (make-vector 999) all)) '() (range 2000000))",
  "(map (λ (i) (list i i i i i i i i i i i i i i i i)) (range 2000000))",
])("the limits are met in %s, whose function spends no fuel", async (program) => {
  const { status } = await runRacket(`#lang racket\n${program}`, withRoomFor(200));
  expect(status).toBe("out-of-memory");
});

test("a structure's predicate and selectors know a subtype that a later file defines", async () => {
  const files = {
    "a.rkt":
      "#lang racket\n(provide (all-defined-out)) (struct p (x)) (define (x-of v) (and (p? v) (p-x v)))",
  };
  const program =
    '#lang racket\n(require "a.rkt") (struct q p (y z)) (struct r (x)) (map x-of (list (q 1 2 3) (r 4)))';
  expect(await printed(program, { files })).toBe("'(1 #f)\n");
});

test("a required file refuses multiple values that the requiring one hands it", async () => {
  const files = { "a.rkt": "#lang racket\n(provide wrap) (define (wrap f) (list (f)))" };
  const program = '#lang racket\n(require "a.rkt") (wrap (λ () (values 1 2)))';
  expect(await printed(program, { files })).toBe("result arity mismatch;");
});

test("a structure that is called not is no negation", async () => {
  const program = "#lang racket\n(struct not (a [b #:auto])) (if (not 1) 'made 'negated)";
  expect(await printed(program)).toBe("'made\n");
});

test.each(["map", "filter", "andmap", "for-each"])(
  "%s calls its function once for each item, even if that leaves it no fuel",
  async (loop) => {
    const program = `#lang racket
      (define calls 0)
      (define (one) (set! calls (add1 calls)))
      (define (costly n) (if (zero? n) (make-vector 9999 (one)) (costly (sub1 n))))
      (void (${loop} costly (range 1200 1300)))
      calls`;
    expect(await printed(program)).toBe("100\n");
  },
);

test.each([
  [
    "(define (f a) (define (g [b a] #:by [by 2] . more) (list a b by more)) (list (g) (g 5 6 #:by 7))) (f 1)",
    "'((1 1 2 ()) (1 5 7 (6)))",
  ],
  ["(define (f a) (define (g [b a]) (+ a b)) (cons (g) (map g '(5)))) (f 1)", "'(2 6)"],
  ["(define (f a) (define (g [b a]) (λ () (set! a b) a)) (list ((g 5)) ((g)))) (f 1)", "'(5 5)"],
  ["(define (f a) (define (g [n a]) (if (zero? n) 'done (g (sub1 n)))) (g)) (f 5000)", "'done"],
  [
    "(define g (λ (a [b 2] . more) (list a b more))) (map (λ (f) (list (f 1) (f 1 3) (f 1 3 4) (f 1 3 4 5 6))) (list g))",
    "'(((1 2 ()) (1 3 ()) (1 3 (4)) (1 3 (4 5 6))))",
  ],
  [
    "(map (λ (f) (list (f 8) (f 8 2) (f 8 2 2) (f 8 2 2 2 1))) (list - max))",
    "'((-8 6 4 1) (8 8 8 8))",
  ],
])("a procedure of several arities takes each call: %s", async (program, result) => {
  expect(await printed(`#lang racket\n${program}`)).toBe(`${result}\n`);
});

test("a local function with optional parameters refuses a call that does not fit", async () => {
  const program = "(define (f a) (define (g [b a]) b) (g) (g 1 2)) (f 1)";
  expect(await printed(`#lang racket\n${program}`)).toMatch(/^g: arity mismatch/);
});

test("a procedure with more parameters than an arity mask has bits can be called", async () => {
  const names = Array.from({ length: 33 }, (_, index) => `x${index}`);
  const program = `#lang racket
    (define (call f) (f ${names.map((_, index) => index).join(" ")}))
    (call (λ (${names.join(" ")}) (list x0 x32)))
    (with-handlers ([exn:fail:contract:arity? (λ (e) 'refused)]) (call (λ (x) x)))`;
  expect(await printed(program)).toBe("'(0 32)\n'refused\n");
});

test.each([
  "(let ([x (again)]) (set! x (* x 10)) (λ () x))",
  "(let ([x 10] [y (again)]) (set! x (* x y)) (λ () x))",
  "(let* ([y (again)] [x 10]) (set! x (* x y)) (λ () x))",
  "(let-values ([(x y) (values 10 (again))]) (set! x (* x y)) (λ () x))",
  "(let () (define y (again)) (define (get) x) (define x 10) (set! x (* x y)) get)",
])("a continuation that enters %s again makes a new variable", async (binding) => {
  const program = `#lang racket
    (define k #f)
    (define getters '())
    (define (again) (let/cc here (set! k here) 1))
    (let ([get ${binding}])
      (set! getters (cons get getters))
      (if (null? (rest getters)) (k 2) (map (λ (get) (get)) getters)))`;
  expect(await printed(program)).toBe("'(20 10)\n");
});

test.each(["racket", "htdp/asl"])(
  "in %s, a local variable cannot be assigned before its definition",
  async (language) => {
    const program = `#lang ${language}\n(local [(define a (set! b 1)) (define b 2)] b)`;
    expect(await printed(program)).toMatch(/^b: assignment disallowed;/);
  },
);
