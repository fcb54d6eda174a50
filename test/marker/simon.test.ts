import { expect, test } from "vitest";
import { builtIn, COURSEWORK, edited, mark, markProblem, verdictOf } from "./marking.ts";

const simon = builtIn("simon");
const verdict = async (id, files) => verdictOf(await markProblem(simon, id, files));
const simple = (...edits) => edited(COURSEWORK["simon.rkt"], ...edits);
const full = (...edits) => edited(COURSEWORK["full-simon.rkt"], ...edits);
const pure = (...edits) => edited(COURSEWORK["bonus/simon.rkt"], ...edits);

const DRAW = "(list-ref colors (random (length colors)))";
const SEQUENCE = "(build-list n (lambda (i) (random-color)))";
const BETTER = "(or (eq? top-score 'undefined) (> last-score top-score))";

const IN_ASL = `#lang htdp/asl
(define left '()) (define points 0) (define scores '())
(define (simple-simon n)
  (begin (set! left (build-list n (lambda (i) (list-ref '(red green blue yellow) (random 4)))))
         (set! points (- n))
         left))
(define (end word) (begin (set! scores (cons points scores)) word))
(define (press c)
  (cond [(symbol=? c (first left))
         (begin (set! points (+ points 2)) (set! left (rest left)) (if (empty? left) (end 'win) 'ok))]
        [else (end 'lose)]))
(define (score) (if (empty? scores) 'undefined (first scores)))
(define (best-score) (if (empty? scores) 'undefined (apply max scores)))
(check-expect (begin (simple-simon 1) (press 'red) (score)) (/ 1 0))`;

test.each([
  ["is written in Advanced Student, with a broken test of its own", IN_ASL],
  [
    "seeds the generator from the clock",
    simple(
      "(define size 0)",
      "(define size 0) (random-seed (modulo (current-milliseconds) 1000000))",
    ),
  ],
  [
    "has a generator of its own",
    simple(
      DRAW,
      "(list-ref colors (random 4 own))",
      "(define size 0)",
      "(define size 0) (define own (make-pseudo-random-generator))",
    ),
  ],
  ["answers a press with no game on", simple(`(error 'press "no game in progress")`, "'lose")],
  [
    "prints as it plays",
    simple("(define (press c)", '(define (press c) (printf "you pressed ~a~n" c)'),
  ],
  [
    "keeps its score in a parameter",
    simple(
      "(define (score) last-score)",
      "(define score (make-parameter 'undefined))",
      "(when (or",
      "(score last-score) (when (or",
    ),
  ],
  [
    "has contracts on its exports",
    simple(
      "(provide simple-simon press",
      "(provide (contract-out [simple-simon (-> exact-positive-integer? list?)] [press (-> symbol? symbol?)])",
    ),
  ],
  [
    "has failing tests in a submodule",
    `${simple()} (module+ test (require rackunit) (simple-simon 1) (press 'red) (check-equal? 1 2))`,
  ],
  [
    "has a console game in its main submodule",
    `${simple()} (module+ main (let loop () (read) (loop)))`,
  ],
  [
    "defines names that the tests use",
    `${simple()} (provide check-equal? win) (define (check-equal? a b) (error "no")) (define win 1)`,
  ],
])("a Simple Simon that %s earns every mark", async (_, text) => {
  expect([
    await verdict("p1", { "simon.rkt": text }),
    await verdict("p2", { "simon.rkt": text }),
  ]).toEqual(["full", "full"]);
});

test.each([
  ["never draws yellow", simple("(random (length colors))", "(random 3)")],
  ["draws red twice as often", simple(DRAW, "(list-ref (cons 'red colors) (random 5))")],
  [
    "rounds its way to uneven colors",
    simple("(random (length colors))", "(exact-round (* 3 (random)))"),
  ],
  ["draws one color for a whole game", simple(SEQUENCE, "(make-list n (random-color))")],
  [
    "cycles from a random color",
    simple(
      SEQUENCE,
      "(let ([k (random 4)]) (build-list n (lambda (i) (list-ref colors (modulo (+ i k) 4)))))",
    ),
  ],
  [
    "deals shuffled sets of four",
    simple(SEQUENCE, "(take (append* (build-list n (lambda (i) (shuffle colors)))) n)"),
  ],
  [
    "repeats its first eight colors",
    simple(
      SEQUENCE,
      "(let ([run (build-list 8 (lambda (i) (random-color)))]) (build-list n (lambda (i) (list-ref run (modulo i 8)))))",
    ),
  ],
  [
    "starts with one color twice",
    simple(
      SEQUENCE,
      "(let ([c (random-color)]) (build-list n (lambda (i) (if (< i 2) c (random-color)))))",
    ),
  ],
  ["plays the same game each time", simple("(set! size n)", "(set! size n) (random-seed 7)")],
  ["has a fifth color", simple("blue green yellow", "blue green yellow orange")],
  ["gives one color too many", simple("(build-list n", "(build-list (add1 n)")],
  ["shows the sequence reversed", simple("  remaining)", "  (reverse remaining))")],
  ["starts with a score of 0", simple("last-score 'undefined", "last-score 0")],
  ["never scores below 0", simple("(- (* 2 correct) size)", "(max 0 (- (* 2 correct) size))")],
  [
    "forgets the score when a game starts",
    simple("(set! size n)", "(set! size n) (set! last-score 'undefined)"),
  ],
  [
    "scores an abandoned game",
    simple(
      "(set! size n)",
      "(when (pair? remaining) (finish! (- size (length remaining)))) (set! size n)",
    ),
  ],
  ["leaves the last press of a win uncounted", simple("(finish! size)", "(finish! (sub1 size))")],
  [
    "adds up the scores of all games",
    simple(
      "(- (* 2 correct) size)",
      "(+ (if (number? last-score) last-score 0) (- (* 2 correct) size))",
    ),
  ],
  [
    "takes any color that is still to come",
    simple("(eq? c (first remaining))", "(memq c remaining)"),
  ],
  [
    "takes blue for green",
    simple(
      "(eq? c (first remaining))",
      "(or (eq? c (first remaining)) (and (eq? c 'blue) (eq? (first remaining) 'green)))",
    ),
  ],
  [
    "prints its score instead of giving it",
    simple("(define (score) last-score)", "(define (score) (display last-score))"),
  ],
  ["does not provide score", simple("press score best-score)", "press best-score)")],
])("a Simple Simon that %s loses marks in problem 1", async (_, text) => {
  expect(await verdict("p1", { "simon.rkt": text })).not.toBe("full");
});

test.each([
  ["is the last score", simple(BETTER, "#t"), "less"],
  ["is the lowest score", simple("(> last-score top-score)", "(< last-score top-score)"), "less"],
  ["starts at 0", simple("top-score 'undefined)", "top-score 0)"), "less"],
  [
    "takes -1000 for none",
    simple(BETTER, "(> last-score (if (number? top-score) top-score -1000))"),
    "less",
  ],
  ["counts only wins", simple(BETTER, `(and (= correct size) ${BETTER})`), "less"],
  [
    "goes by magnitude",
    simple("(> last-score top-score)", "(> (abs last-score) (abs top-score))"),
    "less",
  ],
  [
    "is forgotten when a game starts",
    simple("(set! size n)", "(set! size n) (set! top-score 'undefined)"),
    "less",
  ],
  [
    "is updated only when asked for",
    simple(
      BETTER,
      "#f",
      "(define (best-score)",
      `(define (best-score) (when ${BETTER} (set! top-score last-score))`,
    ),
    "less",
  ],
  ["is not provided", simple(" best-score)", ")"), "zero"],
])("a best score that %s loses marks in problem 2 alone", async (_, text, expected) => {
  expect([
    await verdict("p1", { "simon.rkt": text }),
    await verdict("p2", { "simon.rkt": text }),
  ]).toEqual(["full", expected]);
});

test.each([
  ["is right", full(), "full"],
  [
    "counts the presses of the last round only",
    full("(set-game-round! g", "(set-game-correct! g 0) (set-game-round! g"),
    "less",
  ],
  [
    "counts the wrong press",
    full("[_ (finish!", "[_ (set-game-correct! current (add1 (game-correct current))) (finish!"),
    "less",
  ],
  [
    "takes the maximum from the rounds reached",
    full("(maximum-presses (length sequence))", "(maximum-presses (game-round current))"),
    "less",
  ],
  ["takes the maximum to be n squared", full("(/ (* n (add1 n)) 2)", "(* n n)"), "less"],
  ["scores with inexact numbers", full("(/ (* n (add1 n)) 2)", "(* 0.5 n (add1 n))"), "less"],
  ["adds each new color at the front", full("(take (game", "(take-right (game"), "less"],
  [
    "wins a round early",
    full("(= round (length sequence))", "(>= round (sub1 (length sequence)))"),
    "less",
  ],
  [
    "carries presses over from an abandoned game",
    full("0 '() 0)", "0 '() (if current (game-correct current) 0))"),
    "less",
  ],
  [
    "always starts with red",
    full("(game sequence 0", "(game (cons 'red (rest sequence)) 0"),
    "less",
  ],
  [
    "keeps its first sequence for ever",
    full("(for/list ([i", "(for/list ([_ (begin (random-seed 3) n)] [i"),
    "less",
  ],
  ["has a best score of at least 0", full("(apply max scores)", "(apply max 0 scores)"), "less"],
  ["has the first score for the last", full("(car scores)", "(last scores)"), "less"],
  ["has an error as it loads", `${full()} (press 'red)`, "zero"],
])("a full Simon that %s", async (_, text, expected) => {
  expect(await verdict("p3", { "full-simon.rkt": text })).toBe(expected);
});

test.each([
  ["is right", pure(), "full"],
  [
    "scores a loss by its right presses alone",
    pure("(list 'lose (score correct))", "(list 'lose correct)"),
    "less",
  ],
  ["counts the wrong press", pure("(score correct))]", "(score (add1 correct)))]"), "less"],
  ["wins only on a further press", pure("(empty? (rest remaining))", "(empty? remaining)"), "less"],
  ["gives a pair for a list", pure("(list seq (press", "(cons seq (press"), "zero"],
  ["is all red", pure("(random (length colors))", "0"), "less"],
  ["is the mutable one of problem 1", simple(), "zero"],
])("an immutable Simon that %s", async (_, text, expected) => {
  expect(await verdict("bonus", { "bonus/simon.rkt": text })).toBe(expected);
});

test("right Simons earn every mark whatever the seed", async () => {
  for (let seed = 2; seed < 8; seed++) {
    for (const id of ["p1", "p3", "bonus"]) {
      expect(verdictOf(await markProblem({ ...simon, seed }, id, COURSEWORK))).toBe("full");
    }
  }
});

const TESTS = COURSEWORK["a2p1test.txt"];
const failuresOf = async (text, files = COURSEWORK) => {
  const { tests } = await markProblem(simon, "p4", { ...files, "a2p1test.txt": text });
  return tests.flatMap(({ failure, secret }) => (secret ? [] : (failure ?? [])));
};

test("a right test suite has no fault, and earns no marks of posn's", async () => {
  const { tests, marks, outOf } = await markProblem(simon, "p4", COURSEWORK);
  expect([tests.length, tests.every(({ passed }) => passed), marks, outOf]).toEqual([
    25,
    true,
    0,
    0,
  ]);
});

const NINE = TESTS.slice(0, TESTS.indexOf("Test 10"));

test.each([
  ["nine tests", NINE, "there are only 9"],
  [
    "a repeated test",
    `${NINE}Test 10: Once more.\n>  (score)\n'undefined\n`,
    "test 10 repeats test 1",
  ],
  ["a missing description", TESTS.replace(/Test 4:.*/, "Test 4:"), "test 4 has no description"],
  ["a missing number", TESTS.replace("Test 4: ", ""), "the test in place 4 has no number"],
  [
    "a number used twice",
    TESTS.replace("Test 4", "Test 3"),
    "test 3 has the number of an earlier test",
  ],
  [
    "a missing line of asterisks",
    TESTS.replace(/\*+\nTest 4/, "Test 4"),
    "test 4 has no line of asterisks before it",
  ],
])("a test suite with %s is reported for just that", async (_, text, message) => {
  expect((await failuresOf(text)).map((failure) => failure.message)).toEqual([message]);
});

test("a wrong test is reported by its line, with whether the student's own Simon agrees", async () => {
  const files = { "simon.rkt": simple("last-score 'undefined", "last-score 0") };
  const [failure] = await failuresOf(TESTS.replace("\nundefined", "\n0"), files);
  expect(failure).toMatchObject({ file: "a2p1test.txt", line: 5 });
  expect(failure.details).toContain("It passes on simon.rkt.");
});

test("a file of tests that was saved as UTF-16 is said to be so", async () => {
  const wide = Buffer.from(`\ufeff${COURSEWORK["a2p1test.txt"]}`, "utf16le");
  const { problems } = await mark(builtIn("simon"), { "a2p1test.txt": wide });
  expect(problems.find(({ id }) => id === "p4").findings).toMatchObject([
    { file: "a2p1test.txt", message: expect.stringContaining("not UTF-8") },
  ]);
});
