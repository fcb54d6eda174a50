import { describe, expect, test } from "vitest";
import {
  copiesAmong,
  findCopies,
  fingerprintOf,
  givenCodeOf,
} from "../../src/marker/similar/index.ts";
import { classOf, STARTER } from "./intake.ts";
import { assignmentOf, builtIn, COURSEWORK, edited, folderOf, mark } from "./marking.ts";

const { libraries } = assignmentOf(STARTER);
const printOf = (text, expands) =>
  fingerprintOf(folderOf({ "a.rkt": text }), ["a.rkt"], libraries, expands);
const worksOf = (texts, authors = {}) =>
  Object.entries(texts).map(([submission, text]) => ({
    submission,
    authors: authors[submission] ?? [submission],
    fingerprint: printOf(text),
  }));
const groupsIn = ({ groups }) => groups.map(({ submissions }) => submissions.toSorted());

const INSERT = `(define (insert tree key)
  (cond [(empty? tree) (make-node key empty empty)]
        [(< key (node-key tree)) (make-node (node-key tree) (insert (node-left tree) key) (node-right tree))]
        [(> key (node-key tree)) (make-node (node-key tree) (node-left tree) (insert (node-right tree) key))]
        [else tree]))`;
const SPREAD = `(define (spread numbers)
  (local [(define low (foldl min (first numbers) (rest numbers)))
          (define high (foldl max (first numbers) (rest numbers)))]
    (if (and (> high low) (positive? low))
        (map (lambda (n) (/ (- n low) (- high low))) numbers)
        (error "no spread among" (length numbers)))))`;
const ORIGINAL = `#lang htdp/isl+\n(define-struct node (key left right))\n${INSERT}\n${SPREAD}\n`;
const DISGUISED = `#lang htdp/isl+
;; All my own work. The parameters hide built-in names.
(define (normalize list) (local ((define top (foldl max (car list) (cdr list)))
  (define e (foldl min (car list) (cdr list)))) #;(unused 1)
  (if (and (positive? e) (> top e)) (map (λ (x) (/ (- x e) (- top e))) list)
    (error "all the same" (length list)))))
(define-struct bt (v l r))
(define (put t k) #| clauses in another order |#
  (cond ((> k (bt-v t))
         (make-bt (bt-v t) (bt-l t) (put (bt-r t) k)))
        ((null? t) (make-bt k '() '()))
        ((< k (bt-v t))
         (make-bt (bt-v t) (put (bt-l t) k) (bt-r t)))
        (else t)))`;
const INDEPENDENT = `#lang htdp/isl+
(define-struct node (left key right))
(define (insert key tree)
  (if (node? tree)
      (local [(define here (node-key tree))]
        (make-node (if (< key here) (insert key (node-left tree)) (node-left tree))
                   here
                   (if (< here key) (insert key (node-right tree)) (node-right tree))))
      (make-node #false key #false)))
(define (spread numbers)
  (local [(define sorted (sort numbers <))
          (define width (- (first (reverse sorted)) (first sorted)))]
    (map (lambda (n) (/ (- n (first sorted)) width)) numbers)))`;
const OTHERS = { simon: COURSEWORK["simon.rkt"], game: COURSEWORK["invaders.rkt"] };

test("names, order, comments and layout hide nothing, and another answer is no lead", () => {
  const copies = findCopies(worksOf({ a: ORIGINAL, b: DISGUISED, c: INDEPENDENT, ...OTHERS }));
  expect([...copies.similar]).toEqual([
    ["a", [{ submission: "b", share: 1 }]],
    ["b", [{ submission: "a", share: 1 }]],
  ]);
});

test.each([
  ["a missing bracket", edited(ORIGINAL, "[else tree]))", "[else tree])")],
  ["an undefined name", edited(ORIGINAL, "(define-struct node (key left right))", "")],
  ["no language", edited(ORIGINAL, "#lang htdp/isl+", "")],
  ["a language that posn lacks", edited(ORIGINAL, "htdp/isl+", "typed/racket")],
  ["hundreds of mistakes", `${ORIGINAL}${"(a #z)\n".repeat(300)}`],
])("a copy with %s is still found", (_, copy) => {
  expect(groupsIn(findCopies(worksOf({ a: ORIGINAL, b: copy, ...OTHERS })))).toEqual([["a", "b"]]);
});

test("a fingerprint is plain data, and can be made without running any macro", () => {
  const text = `#lang racket\n(define-syntax (spin stx) (let loop () (loop)))\n(spin)\n${INSERT}`;
  const fingerprint = printOf(text, false);
  expect(fingerprint.passages.at(-1)).toMatchObject({ path: "a.rkt", from: 4, to: 8 });
  expect(JSON.parse(JSON.stringify(fingerprint))).toEqual(fingerprint);
});

test("code nested thousands deep has a fingerprint", () => {
  const text = `#lang racket\n${"(add1 ".repeat(5000)}0${")".repeat(5000)}`;
  expect(printOf(text, false).passages).toHaveLength(1);
});

test("a copied part is set beside its source, and each side has its own share", () => {
  const copies = findCopies(
    worksOf({
      a: ORIGINAL,
      b: `#lang htdp/isl+\n\n\n${SPREAD}\n${INSERT}\n${OTHERS.simon.replace(/#lang.*/, "")}`,
    }),
  );
  const [lead] = copies.groups[0].leads;
  expect(lead[0].share).toBe(1);
  expect(lead[1].share).toBeLessThan(0.6);
  const places = copies.partsOf(lead).map((match) => match.map(({ from, to }) => `${from}-${to}`));
  expect(places.toSorted()).toEqual([
    ["3-7", "10-14"],
    ["8-13", "4-9"],
  ]);
});

describe("what is left out", () => {
  test("the starter", () => {
    const files = { ...STARTER, "starter/lists.rkt": ORIGINAL };
    const given = givenCodeOf(assignmentOf(files), folderOf(files));
    expect(findCopies(worksOf({ a: ORIGINAL, b: DISGUISED }), given).groups).toEqual([]);
  });

  test("what most of the class has, though not a copy of the rest", () => {
    const own = (n) => `${ORIGINAL}(define (f x) (list ${n} (* x ${n}) ${n} x))`;
    const texts = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, own(n)]));
    const withGame = (n) => own(n) + OTHERS.game.replace(/#lang.*/, "");
    const works = worksOf({ ...texts, a: withGame(6), b: withGame(7), blank: ORIGINAL });
    expect(groupsIn(findCopies(works))).toEqual([["a", "b"]]);
  });

  test("an answer so short that anyone would write it", () => {
    const short = STARTER["solution/lists.rkt"];
    expect(findCopies(worksOf({ a: short, b: short })).groups).toEqual([]);
  });

  test("partners, but not a third who has their code", () => {
    const authors = { a: ["a", "b"], b: ["b", "a"] };
    expect(findCopies(worksOf({ a: ORIGINAL, b: DISGUISED }, authors)).groups).toEqual([]);
    const { similar } = findCopies(worksOf({ a: ORIGINAL, b: ORIGINAL, c: ORIGINAL }, authors));
    expect(similar.get("a")).toEqual([{ submission: "c", share: 1 }]);
  });

  const copiesIn = async (names, papers) => {
    const marked = await classOf(Object.fromEntries(names.map((name) => [name, "1"])), papers);
    const results = marked.results.map((each) => ({ ...each, fingerprint: printOf(ORIGINAL) }));
    return groupsIn(copiesAmong(results, undefined, marked.intake.enrolments));
  };

  test("a student's own attempts", async () => {
    const times = "submission,student,time\ns1,ada,2030-05-01T00:00Z\ns2,ada,2030-05-02T00:00Z";
    expect(await copiesIn(["s1/lists.rkt", "s2/lists.rkt"], { times })).toEqual([]);
    expect(await copiesIn(["s1/lists.rkt", "s2/lists.rkt"])).toEqual([["s1", "s2"]]);
  });

  test("the copies that Moodle makes for the members of a group", async () => {
    const roster = "Identifier,Full name,Group\nParticipant 1,Ada,G\nParticipant 2,Bo,G";
    const inMoodle = (...owners) => owners.map((each) => `${each}_assignsubmission_file/lists.rkt`);
    expect(await copiesIn(inMoodle("G-Ada_1", "G-Bo_2"), { roster })).toEqual([]);
    expect(await copiesIn(inMoodle("Ada_1", "Bo_2"), { roster })).toEqual([["Ada_1", "Bo_2"]]);
  });
});

test("600 identical files are one group, with one lead", () => {
  const fingerprint = printOf(ORIGINAL);
  const { groups, similar } = findCopies(
    Array.from({ length: 600 }, (_, n) => ({
      submission: `s${n}`,
      authors: [`${n}`],
      fingerprint,
    })),
  );
  expect(groups.map(({ submissions, leads }) => [submissions.length, leads.length])).toEqual([
    [600, 1],
  ]);
  expect(similar.get("s599")).toHaveLength(20);
});

test("a program that was expanded for marking has the fingerprint that it would have had anyway", async () => {
  const counting = `(require (for-syntax racket/base))
    (define-for-syntax uses 0)
    (define-syntax (counted stx) (set! uses (add1 uses)) (datum->syntax stx (+ uses (random 9))))
    (define (twice list) (+ (counted) (counted) (first list) (second list)))
    (module+ test (map twice (list (list 1 2) (list 3 4))))`;
  const files = {
    "simon.rkt": `${COURSEWORK["simon.rkt"]}\n${counting}`,
    "full-simon.rkt": `${COURSEWORK["full-simon.rkt"]}\n(error "it expands, but does not load")`,
    "bonus/simon.rkt": `${COURSEWORK["bonus/simon.rkt"]}\n(not-defined 1)`,
  };
  const simon = builtIn("simon");
  const expanded = new Map();
  await mark(simon, files, { expanded });
  expect([...expanded.keys()]).toEqual(["simon.rkt", "full-simon.rkt"]);
  const given = [folderOf(files), Object.keys(files), simon.libraries] as const;
  expect(fingerprintOf(...given, true, expanded)).toEqual(fingerprintOf(...given));
});
