import { expect, test } from "vitest";
import { allEntries } from "../../../src/racket/library/catalog.ts";
import { printed, runRacket } from "../racket.ts";

/** Recurses deeply enough that every call of it is suspended on the way. */
const SLOWLY = "(define (slowly v [n 3000]) (if (= n 0) v (car (list (slowly v (- n 1))))))";

test.each([
  "(map (lambda (x) (slowly (* x x))) '(1 2 3))",
  "(map (lambda (x y) (slowly (+ x y))) '(1 2) '(3 4))",
  "(filter (lambda (x) (slowly (odd? x))) '(1 2 3))",
  "(foldl (lambda (x sum) (slowly (cons x sum))) '() '(1 2 3))",
  "(foldr (lambda (x sum) (slowly (cons x sum))) '() '(1 2 3))",
  "(ormap (lambda (x) (slowly (and (even? x) x))) '(1 2 4))",
  "(andmap (lambda (x y) (slowly (< x y))) '(1 5) '(2 3))",
  "(build-list 3 (lambda (i) (slowly (- i))))",
  "(build-vector 3 (lambda (i) (slowly (- i))))",
  "(sort '(3 1 2) (lambda (a b) (slowly (< a b))) #:key (lambda (x) (slowly (- x))))",
  "(assoc 2 '((1 a) (2 b)) (lambda (a b) (slowly (= a b))))",
  "(remove* '(2) '(1 2 3) (lambda (a b) (slowly (= a b))))",
  "(index-where '(1 2) (lambda (x) (slowly (even? x))))",
  "(hash-update (hash) 'k (lambda (v) (slowly (+ v 1))) (lambda () (slowly 1)))",
  "((compose (lambda (x) (slowly (- x))) (lambda (x) (slowly (+ x 1)))) 1)",
])("a suspended callback changes nothing in %s", async (expression) => {
  const direct = await runRacket(`#lang racket\n(define (slowly v) v)\n${expression}`);
  expect(direct.status).toBe("passed");
  expect(await printed(`#lang racket\n${SLOWLY}\n${expression}`)).toBe(direct.output);
});

test.each([
  "(make-list (expt 10 12) 0)",
  "(make-vector (expt 10 9))",
  "(build-list (expt 10 30) add1)",
  "(range 0 1 0)",
  "(range +inf.0)",
  "(permutations (range 20))",
  "(combinations (range 60))",
  "(apply cartesian-product (make-list 3 (range 2000)))",
])("%s is refused before it takes the memory", async (expression) => {
  const { status } = await runRacket(`#lang racket\n${expression}`, { limits: { megabytes: 512 } });
  expect(status).toBe("out-of-memory");
});

test("a test that gives no Boolean is blamed on the call that needed one", async () => {
  const source = '#lang htdp/isl\n(define (f x) (string-length x))\n(filter f (list "a"))';
  expect(await runRacket(source)).toMatchObject({
    line: 3,
    message: "filter: expected a boolean from f (the function given to filter), but received 1",
  });
});

test("a primitive on collections is marked as mutating exactly if its name ends in !", () => {
  const onCollections = /^(set-(m|box|posn)|(box|vector|hash|dict|set)-)/;
  const primitives = allEntries().filter(
    ({ kind, name }) => kind === "primitive" && onCollections.test(name),
  );
  expect(primitives.length).toBeGreaterThan(100);
  const wrong = primitives.filter(({ name, mutates }) => name.endsWith("!") !== (mutates === true));
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test("flattening a tree that unfolds without end can be stopped", async () => {
  const source = "#lang racket\n(flatten (for/fold ([t '()]) ([i 100]) (cons t t)))";
  expect((await runRacket(source, { limits: { fuel: 100_000 } })).status).toBe("timeout");
});

test.each(["(hash-remove! h 'k)", "(hash-clear! h)"])(
  "an update is stored even if its function does %s",
  async (removal) => {
    const update = `(hash-update! h 'k (lambda (v) ${removal} (+ v 1)))`;
    const source = `#lang racket\n(define h (make-hash '((k . 1))))\n${update}\nh`;
    expect(await printed(source)).toBe("'#hash((k . 2))\n");
  },
);

test("the first permutations of a long list come at once", async () => {
  const program = `#lang racket
    (for/list ([order (in-permutations (range 2000))] [_ 3]) (take order 3))`;
  expect(await printed(program)).toBe("'((0 1 2) (1 0 2) (0 2 1))\n");
});
