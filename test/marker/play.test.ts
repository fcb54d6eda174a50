import { expect, test } from "vitest";
import { assignmentOf, mark, markProblem, verdictOf } from "./marking.ts";

const assignment = assignmentOf({
  "assignment.toml": `format = 1
title = "A game"
[[problem]]
id = "tests"
kind = "own-tests"
file = "*.rkt"
marks = 10
least = 10
[[problem]]
id = "coverage"
kind = "coverage"
file = "*.rkt"
marks = 10
[[problem]]
id = "play"
kind = "play"
file = "*.rkt"
marks = 5
script = [
  { name = "waiting", events = [100] },
  { name = "steering and firing", events = ["left", " ", 9], repeat = 10, frames = true },
  { name = "other keys", events = [1, "up", "click", 1] },
]`,
});

const game = (clauses, start = "(main 0)", more = "") => `#lang htdp/isl+
(require 2htdp/image) (require 2htdp/universe)
(define (draw n) (circle (modulo n 50) "solid" "red"))
(define (key n k) n)
${more}
(define (main n) (big-bang n [to-draw draw] ${clauses}))
${start}`;
const PLAYS = "[on-tick add1] [on-key key] [stop-when (lambda (n) (> n 40))]";

async function failuresOf(text) {
  const { tests } = await markProblem(assignment, "play", { "game.rkt": text });
  return tests.flatMap(({ name, passed, failure }) => (passed ? [] : { name, ...failure }));
}

test("a game that survives leaves frames to look at", async () => {
  const files = { "My Game.rkt": game(PLAYS), "notes.rkt": "#lang racket" };
  const { marks, frames } = await markProblem(assignment, "play", files, { frames: true });
  expect(marks).toBe(5);
  expect(frames.map(({ caption }) => caption)).toEqual([
    "The start",
    "Tick 30",
    "Game over at tick 41",
  ]);
  expect(new Set(frames.map(({ png }) => png)).size).toBe(frames.length);
});

test.each([
  ["as it runs", game(PLAYS)],
  ["as a comment shows", game(PLAYS, "; Start with (main\n;   (+ 1 2))")],
  [
    "from one of its constants",
    game(PLAYS, "", '(define TITLE "Go") (define OVER 99) (define W 3)'),
  ],
  [
    "by a function of no arguments",
    game(PLAYS, "").replace("isl+", "asl").replace("(main n) (big-bang n", "(main) (big-bang 0"),
  ],
  [
    "by a function that calls the one with big-bang",
    game(PLAYS, "; (go 1 2)", "(define (go a b) (main (+ a b) 0))").replace(
      "(main n)",
      "(main n unused)",
    ),
  ],
  ["in its main submodule", game(PLAYS, "(module+ main (main 0))").replace("htdp/isl+", "racket")],
])("a game that starts %s is played", async (_, text) => {
  expect(await failuresOf(text)).toEqual([]);
});

test("a game that crashes on an unexpected key loses that script alone", async () => {
  const clauses = '[on-key (lambda (n k) (cond [(member? k (list "left" "right" " ")) n]))]';
  const failures = await failuresOf(game(PLAYS.replace("[on-key key]", clauses)));
  expect(failures).toMatchObject([
    { file: "game.rkt", line: 6, message: "cond: all question results were false" },
  ]);
  expect(failures[0].details).toEqual(['This happened on pressing "up", after tick 1.']);
});

test("a game that crashes at its end loses the scripts that get there", async () => {
  const failures = await failuresOf(game(PLAYS.replace("40))", "40)) first")));
  expect(failures.map(({ details }) => details[0])).toEqual(
    Array(2).fill("This happened when the game ended, after tick 41."),
  );
});

test.each([
  ["takes no keys", "[on-tick add1] [stop-when (lambda (n) (> n 40))]", 2, "no on-key clause"],
  [
    "is over at once",
    "[on-tick add1] [on-key key] [stop-when zero?]",
    3,
    "over as soon as it began",
  ],
])("a game that %s has not survived", async (_, clauses, count, message) => {
  const failures = await failuresOf(game(clauses));
  expect(failures.map((failure) => failure.message)).toEqual(
    Array(count).fill(expect.stringContaining(message)),
  );
});

test("a game that cannot be started is flagged, but a file with no big-bang is not", async () => {
  const unstarted = game(PLAYS, "").replace("(main n)", "(main n a b)");
  expect(await markProblem(assignment, "play", { "a.rkt": unstarted })).toMatchObject({
    marks: 0,
    flags: [expect.stringContaining("big-bang")],
  });
  expect(await markProblem(assignment, "play", { "a.rkt": "#lang htdp/bsl 1" })).toMatchObject({
    marks: 0,
    flags: [],
  });
});

test("a program's own tests earn their share, and cover what they reach", async () => {
  const text = `#lang htdp/bsl
(define (sign n)
  (cond [(< n 0) -1]
        [else 1]))
(define (template n) (... n))
${[..."123456789"].map((n) => `(check-expect (sign ${n}) 1)`).join("")} (check-expect (sign 2) 2)`;
  const [tests, coverage] = (await mark(assignment, { "a.rkt": text })).problems;
  expect([tests.marks, verdictOf(coverage)]).toEqual([9, "less"]);
  expect(coverage.findings.at(-1).message).toBe("no test reaches part of line 3");
});
