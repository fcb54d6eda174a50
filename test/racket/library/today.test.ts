/** What Racket has gained since 8.7, where no recorded case can show it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  appended,
  dropped,
  itemAt,
  joined,
  replaced,
  Treelist,
  taken,
  treeOf,
} from "../../../src/racket/values/treelist.ts";
import { printed, runRacket } from "../racket.ts";

const RACKET = "#lang racket\n(require racket/treelist racket/mutable-treelist racket/hash)\n";

test.each([
  [`(for/list ([a '(1 2)] [b "abc"] #:on-length-mismatch (display "!")) a)`, "!'(1 2)"],
  [`(for/list ([a '(1 2)] [b "ab"] #:on-length-mismatch (error "no") [c 1]) a)`, "'(1 2)"],
  [`(for/first ([a '(1)] [b "ab"] #:on-length-mismatch (error "no")) a)`, "1"],
  ["(for/fold ([x 7]) ([x '(2)] #:when (odd? x)) x)", "7"],
  ["(for*/fold ([x 0] #:result (list x)) ([x '(10)] [y 2]) (add1 x))", "'(11)"],
  ["(match '(1 2) [(list a b) #:do [(define s (+ a b))] #:when (> s 2) s])", "3"],
  ["(match 1 [a #:when #t #:do [] #:when #f 'both] [_ 'other])", "'other"],
  ["(match 1 [a (=> next) #:when (> a 1) 'big] [_ 'small])", "'small"],
  ["(match (hash 1 2 3 4) [(hash 1 a) 'closed] [(hash 1 a #:open) a])", "2"],
  ["(match (hash 1 2) [(hash (+ 0 1) a 1 b) (list a b)])", "'(2 2)"],
  ["(match (hash 1 2 3 4) [(hash* [1 a] #:closed) a] [(hash* [5 a #:default 0]) a])", "0"],
  [
    "(define h (make-hash '((1 . 2)))) (match h [(hash 1 a #:rest r) (list r h)])",
    "'(#hash() #hash((1 . 2)))",
  ],
  ["(match (stream (values 1 2) 3) [(stream _) 0] [(stream (values a b) c) (+ a b c)])", "6"],
  ["(match (stream 1 2) [(stream* a more) (stream->list more)])", "'(2)"],
  [
    "(define-syntax m (syntax-rules (lambda) [(_ lambda) 1] [(_ x) 2])) (list (m λ) (m if))",
    "'(1 2)",
  ],
  ["(match 1 [(hash 1) 1])", "hash: key does not have a value"],
  ['(string-find "😀ab" "b")', "2"],
  ["(vector-extend #(1 2) 1)", "vector-extend: new length is shorter than existing length"],
  ["(immutable? (hash-filter (make-hash) (λ (k v) #t)))", "#f"],
  ["(hash-ref (hash (treelist 1 2) 'found) (treelist-add (treelist 1) 2))", "'found"],
  [
    "(list (equal? (treelist 1) (mutable-treelist 1)) (equal? (treelist 1) (treelist 1 2)))",
    "'(#f #f)",
  ],
  [
    `(printf "~s ~a " (treelist "a") (treelist)) (list (treelist 'a))`,
    `#<treelist: "a"> #<treelist> (list (treelist 'a))`,
  ],
  ["(for/list ([a (treelist 1 2)] [b (stream-rest (treelist 3 4))]) (+ a b))", "'(5)"],
  [
    "(define m (treelist-copy (treelist 1))) (define s (mutable-treelist-snapshot m)) (mutable-treelist-set! m 0 2) s",
    "(treelist 1)",
  ],
  ["(treelist-ref (treelist 1) 1)", "treelist-ref: index is out of range"],
])("%s gives %s", async (program, result) => {
  expect((await printed(RACKET + program)).trimEnd()).toBe(result);
});

test("a treelist is as an array would be after any edits, and stays balanced", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat()), { maxLength: 60 }), (edits) => {
      let items = Array.from({ length: 40 }, (_, index) => index);
      let tree = treeOf(items);
      for (const [edit, n] of edits) {
        const at = n % items.length;
        [items, tree] = [
          () => [items.toSpliced(at, 0, n), joined(taken(tree, at), n, dropped(tree, at))],
          () => [items.with(at, n), replaced(tree, at, n)],
          () => [
            [...items.slice(at), ...items.slice(0, 50)],
            appended(dropped(tree, at), taken(tree, Math.min(50, items.length))),
          ],
          () => [[...items, n], joined(tree, n, null)],
          () => [items.slice(0, at + 1), taken(tree, at + 1)],
        ][edit]();
        expect(new Treelist(tree, false).items()).toEqual(items);
        expect(itemAt(tree, at % items.length)).toBe(items[at % items.length]);
        expect(tree.height).toBeLessThanOrEqual(1.45 * Math.log2(items.length + 2));
      }
    }),
  );
});

describe("with two versions of Racket in use", () => {
  test.each([
    ["#lang htdp/bsl\n(define Integer 3) Integer", "3"],
    ["#lang htdp/bsl\n(define (f n) (expect n)) (define (expect n) n) (f 3)", "3"],
    ["#lang htdp/isl+\n(define Posn 1) (: n Number) (define n (+ Posn 2)) n", "3"],
    ["#lang htdp/bsl\n(require racket/list) (define (eleventh l) 3) (eleventh 0)", "3"],
    ["#lang htdp/bsl\n(require racket/port) (define open-input-nowhere 3) open-input-nowhere", "3"],
    ['#lang racket/base\n(require "mine.rkt" racket/string) (string-find)', "3"],
    ['#lang racket/base\n(require racket/string "mine.rkt") (string-find)', "3"],
  ])("a program may take a name that only one has: %s", async (program, result) => {
    const files = { "mine.rkt": "#lang racket (provide string-find) (define (string-find) 3)" };
    expect(await printed(program, { files })).toBe(`${result}\n`);
  });

  test("a name that both have stays reserved", async () => {
    expect(await printed("#lang htdp/asl\n(define Integer 3)")).toMatch(/cannot be re-defined/);
  });

  test.each([
    ["modulo: division by zero", 0],
    ["modulo: undefined for 0", 0],
    ["quotient: undefined for 0", 1],
  ])("check-error on %s fails %i times", async (message, failed) => {
    const { failures } = await runRacket(`#lang htdp/bsl\n(check-error (modulo 1 0) "${message}")`);
    expect(failures).toHaveLength(failed);
  });

  test.each([
    "(pipe-port? 1)",
    "(treelist/c 1)",
    "(struct a (x) #:properties null)",
    "(require racket/case)",
    '(require (contract-in "a.rkt" [f any/c]))',
    '(regexp-match #px"\\\\X" "a")',
    '(open-output-file "a" #:replace-permissions? #t)',
  ])("%s is unsupported, and no mistake", async (program) => {
    expect((await runRacket(RACKET + program)).status).toBe("unsupported");
  });
});

test("a pen's width may be a fraction", async () => {
  const pen = (width) => `(make-pen "red" ${width} "solid" "round" "round")`;
  const program = `(pen-width ${pen(1.5)}) (equal? (line 9 0 ${pen(3.5)}) (line 9 0 ${pen(3)})) ${pen(255.5)}`;
  expect(await printed(`#lang htdp/bsl\n(require 2htdp/image)\n${program}`)).toBe(
    "1.5\n#false\nmake-pen: expects a real between 0 and 255 as second argument, given 255.5",
  );
});
