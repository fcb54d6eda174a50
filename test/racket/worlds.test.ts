/** Racket's worlds on a screen. The messages are those that Racket 8.7 gives. */
import { expect, test } from "vitest";
import type { Run } from "../../src/racket/engine/index.ts";
import { keyPress, keyRelease, mouse, Session, ticks } from "../../src/world/index.ts";
import { HandClock } from "../world/rig.ts";
import { runRacket } from "./racket.ts";

const PRELUDE = `(require 2htdp/image) (require 2htdp/universe)
  (define (draw w) (empty-scene 300 20))`;

/** Runs `program`, whose every world is given `inputs` and then closed. */
async function play(program, inputs = [], language = "htdp/isl+") {
  const frames = [];
  const playWorld = async (initial, handlers) => {
    const screen = { attach() {}, show: (frame) => frames.push(frame) };
    const session = new Session(initial, handlers, { screen, clock: new HandClock() });
    for (const input of [...inputs, { kind: "quit" }]) session.send(input);
    return session.ended;
  };
  const result = await runRacket(`#lang ${language}\n${PRELUDE}\n${program}`, { playWorld });
  return { ...result, frames, printed: result.output + (result.message ?? "") };
}

test("each clause gets its events, and big-bang gives the last world", async () => {
  const { printed, frames } = await play(
    `(big-bang '() [to-draw draw 50 40] [name 'diary]
       [on-tick (lambda (w) (cons 'tick w))]
       [on-key (lambda (w k) (cons k w))]
       [on-release (lambda (w k) (cons (list k) w))]
       [on-mouse (lambda (w x y what) (cons (list x y what) w))])`,
    [...ticks(1), keyPress("left"), keyRelease("left"), mouse(1, 2, "drag")],
  );
  expect(printed).toBe(`(list (list 1 2 "drag") (list "left") "left" 'tick)\n`);
  expect(frames[0]).toMatchObject({ name: "diary", width: 50, height: 40 });
});

test.each([
  ["(big-bang 0 [to-draw draw] [on-tick add1 1/50 3])", "3"],
  ["(big-bang 0 [to-draw draw] [on-tick add1] [stop-when (lambda (n) (= n 2))])", "2"],
  ["(big-bang 0 [to-draw draw] [on-tick (lambda (n) (stop-with 'done))])", "'done"],
  ["(big-bang (stop-with 3) [to-draw draw] [on-tick add1])", "3"],
  ["(big-bang 0 [to-draw draw] [on-tick (lambda (n) (make-package (+ n 1) 'hi)) 1 2])", "2"],
  ["(big-bang 0 [to-draw draw] [display-mode 'normal (lambda (n w h) (+ w h))])", "320"],
  ["(animate draw)", "9"],
  ["(run-movie 1/20 (list empty-image empty-image))", "'()"],
])("%s ends with %s", async (program, last) => {
  expect((await play(program, ticks(9))).printed).toBe(`${last}\n`);
});

test("a pad handler sends each button's keys to its function", async () => {
  const { printed } = await play(
    "(big-bang 0 [to-draw draw] [on-pad (pad-handler [up add1] [space sqr])])",
    ["up", "w", "left", "up", " "].map(keyPress),
  );
  expect(printed).toBe("9\n");
});

test.each([
  ["[to-draw add1]", "add1: is expected to return a scene, but it returned 1"],
  ["[to-draw (lambda (w) 1)]", "to-draw handler: is expected to return a scene, but it returned 1"],
  ["[to-draw draw] [stop-when add1]", "add1: is expected to return a boolean, but it returned 1"],
  [
    "[to-draw draw] [check-with string?]",
    "check-with: the initial expression evaluated to 0, which fails to pass check-with's string? test",
  ],
  [
    "[to-draw draw] [check-with zero?] [on-tick add1]",
    "check-with: add1 returned 1, which fails to pass check-with's zero? test",
  ],
  [
    "[to-draw draw] [check-with add1]",
    "check-with: the test function add1 is expected to return a boolean, but it returned 1",
  ],
  [
    "[to-draw draw 3000 10]",
    "big-bang: cannot render images larger than 2000 x 2000 pixels; the dimension demanded by your to-draw clause are 3000 by 10",
  ],
  [
    "[to-draw draw 10 10] [on-pad list]",
    "big-bang: a game pad requires a scene whose width is greater or equal to 300, given #<image>",
  ],
])("%s is an error at the big-bang", async (clauses, message) => {
  const result = await play(`(big-bang 0 ${clauses})`, ticks(1));
  expect(result).toMatchObject({ status: "runtime-error", message, line: 4 });
});

test("an error in a handler ends the program, at its own line", async () => {
  const program = `(define (next n) (/ 1 n))\n(big-bang 0 [to-draw draw] [on-tick next])\n"after"`;
  expect(await play(program, ticks(1))).toMatchObject({ printed: "/: division by zero", line: 4 });
});

test("a handler may recurse deeply and compute for long", async () => {
  const { printed } = await play(
    `(define (count n) (if (zero? n) 0 (add1 (count (sub1 n)))))
     (big-bang 0 [to-draw draw] [on-tick (lambda (n) (+ n (count 500000)))])`,
    ticks(3),
  );
  expect(printed).toBe("1500000\n");
});

test("rewinding rewinds random too, and the inspector prints as the language does", async () => {
  const program = `(big-bang (make-posn 0 1/2) [to-draw draw] [state #true]
    [on-tick (lambda (p) (make-posn (random 1000000) 1/2))])`;
  const straight = await play(program, ticks(2));
  const rewound = await play(program, [
    ...ticks(5),
    { kind: "seek", step: 1 },
    { kind: "resume" },
    ...ticks(1),
  ]);
  expect(rewound.printed).toBe(straight.printed);
  expect(straight.frames[0].value).toBe("(make-posn 0 0.5)");
});

test.each([
  ["(for/sum ([i 3]) (match i [(? even?) n] [_ 1]))", false],
  ["(set! total n) n", true],
  ["(set-box! cell n) n", true],
  ["(set-pair-left! (pair 1) n) n", true],
  ['(display-to-file n "score.txt") n', true],
])("a handler that does %s mutates: %s", async (body, mutates) => {
  const { frames } = await play(
    `(define total 0) (define cell (box 0)) (struct pair (left) #:mutable)
     (big-bang 0 [to-draw draw] [on-tick (lambda (n) ${body})])`,
    [],
    "racket",
  );
  expect(frames[0].mutates).toBe(mutates);
});

test.each([
  ["(big-bang 0 [to-draw draw] [register LOCALHOST])", "register"],
  ["(universe 0 [on-new list] [on-msg list])", "universe"],
  ["(launch-many-worlds 1 2)", "launch-many-worlds"],
])("%s is unsupported", async (program, feature) => {
  const message = `${feature}: posn does not support this yet`;
  expect(await play(program)).toMatchObject({ status: "unsupported", message });
});

test("stopping a program closes the world that it waits for", async () => {
  let running: Run;
  const playWorld = (initial, _, signal) =>
    new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve(initial));
      running.interrupt();
    });
  const onStart = (run) => (running = run);
  const source = `#lang htdp/bsl\n${PRELUDE}\n(big-bang 0 [to-draw draw])`;
  expect(await runRacket(source, { playWorld, onStart })).toMatchObject({ status: "interrupted" });
});

test.each([
  ["3 [to-draw draw] [check-with integer?]", "3\n"],
  [
    '"three" [to-draw draw] [check-with integer?]',
    `check-with: the initial expression evaluated to "three", which fails to pass check-with's integer? test`,
  ],
  [
    "1 [to-draw draw] [check-with (lambda (w) (string? w))]",
    "check-with: the initial expression evaluated to 1, which fails to pass check-with's handler test",
  ],
  [
    "3 [to-draw draw] [check-with (lambda (w) 5)]",
    "check-with: the test function check-with handler is expected to return a boolean, but it returned 5",
  ],
  [
    "1 [to-draw draw 5000 10]",
    "big-bang: cannot render images larger than 2000 x 2000 pixels; the dimension demanded by your to-draw clause are 5000 by 10",
  ],
])("with no screen, the first world is still checked: %s", async (operands, expected) => {
  const { output, message = "" } = await runRacket(
    `#lang htdp/isl+\n${PRELUDE} (big-bang ${operands})`,
  );
  expect(output + message).toBe(expected);
});
