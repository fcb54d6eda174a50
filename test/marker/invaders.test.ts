import { expect, test } from "vitest";
import { BASIC, FAULTS, MARCHING, PLAIN, RIGHT_GAMES } from "./invaders-games.ts";
import { builtIn, COURSEWORK, edited, mark, markProblem } from "./marking.ts";

const invaders = builtIn("invaders");
const rules = invaders.problems.filter(({ kind }) => kind === "tests");

/** What was seen in each test that did not pass. */
const failuresIn = (problems) =>
  problems.flatMap(({ id, tests }) =>
    tests.flatMap(({ failure }) => (failure ? `${id}: ${failure.message}` : [])),
  );

test("the worked answer earns every mark, and leaves frames to look at", async () => {
  const files = { "My Game.rkt": COURSEWORK["invaders.rkt"] };
  const { problems } = await mark(invaders, files, { frames: true });
  expect(problems.filter(({ marks, outOf }) => marks < outOf)).toEqual([]);
  expect(problems.flatMap(({ frames = [] }) => frames)).toHaveLength(2);
});

test.each(Object.entries(RIGHT_GAMES))("a right game keeps every rule: %s", async (_, text) => {
  const { problems } = await mark(invaders, { "game.rkt": text }, { problems: rules });
  expect(failuresIn(problems)).toEqual([]);
});

test("a game with no extensions loses their marks, and no others", async () => {
  const { problems } = await mark(invaders, { "game.rkt": BASIC }, { problems: rules });
  const lost = problems.filter(({ marks, outOf }) => marks < outOf);
  expect(lost.map(({ id, marks }) => `${id} ${marks}`)).toEqual([
    "score 0",
    "lives 0",
    "descent 0",
  ]);
  expect(problems.flatMap(({ flags }) => flags)).toEqual([]);
});

test("invaders that march sideways cost nothing, and are left to a person", async () => {
  const files = { "game.rkt": edited(PLAIN, ...MARCHING) };
  const { problems } = await mark(invaders, files, { problems: rules });
  expect(problems.filter(({ marks, outOf }) => marks < outOf)).toEqual([]);
  expect(problems.flatMap(({ flags }) => flags)).toEqual([expect.stringContaining("sideways")]);
});

test.each(FAULTS)("a fault costs marks for %s: %s", async (id, seen, ...edits) => {
  const problem = await markProblem(invaders, id, { "game.rkt": edited(PLAIN, ...edits) });
  expect(problem.marks).toBeLessThan(problem.outOf);
  expect(failuresIn([problem]).join("\n")).toMatch(seen);
});

test("a ship that is hit from far beside it loses marks, however well it dodges", async () => {
  const text = edited(COURSEWORK["invaders.rkt"], "SHIP-W SHIP-H)) bombs", "240 SHIP-H)) bombs");
  const problem = await markProblem(invaders, "ending", { "game.rkt": text });
  expect(failuresIn([problem])).toEqual([expect.stringContaining("far from it")]);
});

test("a failure says what was seen, and shows the frame", async () => {
  const text = edited(PLAIN, "(world-shots w)) 3)", "(world-shots w)) 4)");
  const { tests } = await markProblem(invaders, "shots", { "game.rkt": text });
  const { message, svg } = tests.find(({ passed }) => !passed).failure;
  expect(message).toMatch(/^four shots in flight at tick \d+$/);
  expect(svg.match(/#ffff00|yellow/g)).toHaveLength(4);
});

test("a rule that cannot be seen is flagged, and the other tests share its marks", async () => {
  const text = edited(PLAIN, "PERIOD 50", "PERIOD 4");
  expect(await markProblem(invaders, "ending", { "game.rkt": text })).toMatchObject({
    marks: 12,
    flags: [expect.stringContaining("could not be won")],
  });
});

test("a still red square earns next to nothing", async () => {
  const text = `#lang htdp/bsl
(require 2htdp/image) (require 2htdp/universe)
(define (draw w) (square 50 "solid" "red"))
(define (tick w) w)
(define (key w k) w)
${"(check-expect 1 1)".repeat(7)}
(big-bang 0 [to-draw draw] [on-tick tick] [on-key key])`;
  const { problems } = await mark(invaders, { "game.rkt": text });
  const earned = problems.filter(({ marks }) => marks > 0).map(({ id, marks }) => [id, marks]);
  expect(Object.fromEntries(earned)).toEqual({ loads: 1, play: 1 });
  expect(problems.flatMap(({ flags }) => flags)).toEqual([]);
});
