import { expect, test } from "vitest";
import { assignmentOf, markProblem } from "./marking.ts";

/** What a problem with these settings finds wrong with the file. */
async function breaches(settings, text, others = {}) {
  const toml = `format = 1\ntitle = "t"\n[[problem]]\nid = "p"\nkind = "loads"\nfile = "a.rkt"\nmarks = 1\n${settings}`;
  const { marks, findings } = await markProblem(assignmentOf({ "assignment.toml": toml }), "p", {
    "a.rkt": text,
    ...others,
  });
  expect(marks).toBe(findings.length === 0 ? 1 : 0);
  return findings.map(({ file, line, message }) => `${file}:${line}: ${message}`);
}

const mutations = (code, others) =>
  breaches("forbid-mutation = true", `#lang racket\n${code}`, others);

test.each([
  "(define (f x) (set! x 1) x)",
  "(define (f x y) (set!-values (x y) (values y x)))",
  "(struct s (a) #:mutable)",
  "(define-struct s (a [b #:mutable]))",
  "(define (f b) (set-box! b 1))",
  "(define (f p) (set-mcar! p 1))",
  "(define (f v) (vector-fill! v 1))",
  "(define (f s) (string-set! s 0 #\\a))",
  "(define (f h) (hash-update! h 1 add1))",
  "(define (f s) (set-add! s 1))",
  "(define (f v) (vector*-set! v 0 1))",
  "(define put vector-set!)",
  "(require (rename-in racket/base [set-box! put])) (define (f b) (put b 1))",
  "(require (rename-in racket/base [set! :=])) (define (f x) (:= x 1))",
  "(require (prefix-in r: racket/base)) (define (f h) (r:hash-set! h 1 2))",
  "(define p (make-parameter 1)) (define (f) (p 2))",
  "(define (f) (let* ([p (make-parameter 1)] [q p]) (q 2)))",
  "(define (put p) (p 2)) (put (make-parameter 1))",
  "(define (f) (current-output-port (current-error-port)))",
  "(module+ test (define x 1) (set! x 2))",
  "(module inner racket (define x 1) (set! x 2))",
])("%s is mutation, named by its line", async (code) => {
  expect(await mutations(code)).toEqual([
    expect.stringMatching(/^a\.rkt:2: .*mutation is not allowed/),
  ]);
});

test.each([
  '; (set! x 1)\n#;(set-box! b 1) #| #:mutable |# "set!" \'(set! x 1)',
  "(define (press! c) c) (define (set-color! c) c) (press! (set-color! 1))",
  "(define (vector-set! v) v) (vector-set! 1)",
  "(let ([set! +]) (set! 1 2))",
  "(hash-set (hash) 1 2) (for/hash ([i 2]) (values i i))",
  "(for/vector ([i 3]) i) (for/vector #:length 3 ([i 3]) i)",
  "(shuffle '(1 2)) (random 4) (sort '(2 1) <)",
  "(vector-ref (vector 1) 0) (unbox (box 1))",
  "(struct s (a)) (struct-copy s (s 1) [a 2]) (match (s 1) [(s a) a])",
  "(letrec ([f (lambda () 1)]) (do ([i 0 (add1 i)]) [(> i 1) (f)]))",
  "(define p (make-parameter 1)) (parameterize ([p 2]) (p)) (display 1 (current-output-port))",
])("%s is innocent", async (code) => {
  expect(await mutations(code)).toEqual([]);
});

test("mutation is found in a required file, and through the name that it gives a mutator", async () => {
  const others = {
    "lib/b.rkt": '#lang racket\n(require "c.rkt")\n(provide (rename-out [set-box! put]))',
    "lib/c.rkt": "#lang racket\n\n(define x 1) (set! x 2)",
    "unused.rkt": "#lang racket (define x 1) (set! x 2)",
  };
  expect(await mutations('(require "lib/b.rkt") (put (box 1) 2)', others)).toEqual([
    expect.stringMatching(/^a\.rkt:2: uses set-box!/),
    expect.stringMatching(/^lib\/c\.rkt:3: uses set!/),
  ]);
});

test("a structure of Advanced Student is mutation only once a setter is used", async () => {
  const text = "#lang htdp/asl\n(define-struct s [a])\n";
  expect(await breaches("forbid-mutation = true", text)).toEqual([]);
  expect(await breaches("forbid-mutation = true", `${text}(set-s-a! (make-s 1) 2)`)).toEqual([
    expect.stringMatching(/^a\.rkt:3: uses set-s-a!/),
  ]);
});

test.each([
  ["(reverse '())", ["reverse"]],
  ["(require (rename-in racket/base [reverse flip])) (map flip '())", ["reverse"]],
  ["(define (reverse l) l) (reverse '()) 'lambda", []],
  ["(define (f x) (for/list ([i x]) i)) (let loop () 1)", []],
  ["(lambda (x) (match x [_ 1]))", ["lambda", "match"]],
  ["(require (rename-in racket/match [match pick])) (pick 1 [_ 1])", ["match"]],
  ["(let ([match add1]) (match 1))", []],
])("the forbidden names in %s are %j", async (code, names) => {
  const found = await breaches('forbid = ["reverse", "lambda", "match"]', `#lang racket\n${code}`);
  expect(found).toEqual(names.map((name) => `a.rkt:2: uses ${name}, which is not allowed here`));
});

test("a required language binds the file, and those that it requires", async () => {
  const inBsl = (text, others) => breaches('language = ["bsl", "bsl+"]', text, others);
  expect(await inBsl("#lang htdp/bsl+ 1")).toEqual([]);
  expect(await inBsl("#lang htdp/isl 1")).toEqual([
    expect.stringContaining("is in Intermediate Student"),
  ]);
  expect(await inBsl("#lang htdp/bsl (require racket) 1")).toHaveLength(1);
  expect(await inBsl('#lang htdp/bsl (require "b.rkt")', { "b.rkt": "#lang racket 1" })).toEqual([
    expect.stringMatching(/^b\.rkt/),
  ]);
});

const HIDING = `#lang racket
(provide store! ordered)
(define-syntax-rule (store! b v) (set-box! b v))
(define-syntax-rule (ordered l) (sort l <))`;

test("rules see what a macro writes, and name the line of its use", async () => {
  const text = '#lang racket\n(require "m.rkt")\n(define (f b) (store! b 1))\n(ordered null)';
  expect(
    await breaches('forbid = ["sort"]\nforbid-mutation = true', text, { "m.rkt": HIDING }),
  ).toEqual([
    "a.rkt:4: uses sort, which is not allowed here",
    "a.rkt:3: uses set-box!; mutation is not allowed here",
  ]);
});

test("a name that a macro puts together is still found", async () => {
  const code = `(define-syntax (put stx) (datum->syntax stx (string->symbol (string-append "set-" "box!"))))
(define f put)`;
  expect(await mutations(code)).toEqual([expect.stringMatching(/^a\.rkt:3: uses set-box!/)]);
});

test("a macro that is never used breaks no rule", async () => {
  expect(await mutations('(require "m.rkt")', { "m.rkt": HIDING })).toEqual([]);
});

test("a macro cannot smuggle in a function as a value", async () => {
  expect(
    await mutations("(define-syntax (put stx) #`(unbox '#,(box set-box!))) (define f put)"),
  ).toEqual([expect.stringContaining("posn does not support this yet")]);
});
