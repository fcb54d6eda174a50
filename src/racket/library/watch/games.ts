/** posn/watch: starting a world program in a test, and playing it. */
import { MAX_SEED } from "../../../random/index.ts";
import {
  isKey,
  isMouseAction,
  type MouseAction,
  momentOf,
  tick,
  type WorldEvent,
} from "../../../world/events.ts";
import type { Machine } from "../../runtime/machine.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import type { Result } from "../../values/procedure.ts";
import { Str } from "../../values/text.ts";
import { Picture } from "../../values/value.ts";
import { anything, procedureTaking, text } from "../contracts.ts";
import { control, type Export, primitive } from "../declare.ts";
import { integerIn } from "../numbers/contracts.ts";
import { Game } from "./game.ts";
import { Watcher } from "./watcher.ts";

export const WATCH = "posn/watch";

const game = contract("game?", (value) => value instanceof Game);
const key = word("key-event?", isKey);
const mouseAction = word("mouse-event?", isMouseAction);
const pixel = integerIn(-1e6, 1e6, "exact-integer?");

function word(name: string, isWord: (text: string) => boolean): Contract<string> {
  const base = contract(name, (value): value is Str => value instanceof Str && isWord(value.text));
  return converted(base, (str) => str.text);
}

function send(machine: Machine, game: Game, event: WorldEvent, times = 1): Result {
  const { ticks } = game;
  const moment = (): string =>
    times > 1 ? `between ticks ${ticks + 1} and ${ticks + times}` : momentOf(event, ticks);
  return machine.state(Watcher).wait(() => game.after(event, times), game, moment);
}

/** An example that has `g`, a game with these `clauses`, whose world is the width of its frame. */
function withGame(clauses: string, expression: string): string {
  const draw = `[to-draw (λ (n) (square n "solid" "red")) 9 9]`;
  return `(require 2htdp/image 2htdp/universe) (define g (start-game (λ () (big-bang 1 ${draw} ${clauses})))) ${expression}`;
}

const STOPS = "[stop-when zero?]";
const caught = (expression: string): string =>
  withGame("[on-tick add1]", `(with-handlers ([exn:fail? exn-message]) ${expression})`);

export const games = (): Export[] => [
  control({
    name: "start-game",
    in: WATCH,
    doc: "The game of the submission that is being marked, or of the first big-bang that a function comes to, before anything has happened in it.",
    example: [withGame("[on-tick add1]", "(game-ticks g)"), "0"],
    params: [],
    optional: [procedureTaking(0, "(-> any)")],
    run: (machine, starter) => machine.state(Watcher).start(starter),
  }),
  primitive({
    name: "game?",
    in: WATCH,
    doc: "Is the value a game?",
    example: ["(game? 1)", "#f"],
    params: [anything],
    run: game.accepts,
  }),
  control({
    name: "game-tick",
    in: WATCH,
    doc: "The game after one tick of its clock, or after so many.",
    example: [withGame("[on-tick add1]", "(game-ticks (game-tick g 5))"), "5"],
    params: [game],
    optional: [integerIn(0, 1e9, "exact-nonnegative-integer?")],
    run: (machine, game, count) => send(machine, game, tick, count),
  }),
  control({
    name: "game-press",
    in: WATCH,
    doc: "The game after a key has gone down.",
    example: [withGame(`[on-key (λ (n k) 0)] ${STOPS}`, `(game-over? (game-press g "q"))`), "#t"],
    params: [game, key],
    run: (machine, game, key) => send(machine, game, { kind: "key", key }),
  }),
  control({
    name: "game-release",
    in: WATCH,
    doc: "The game after a key has come up.",
    example: [
      withGame(`[on-release (λ (n k) 0)] ${STOPS}`, `(game-over? (game-release g "q"))`),
      "#t",
    ],
    params: [game, key],
    run: (machine, game, key) => send(machine, game, { kind: "release", key }),
  }),
  control({
    name: "game-mouse",
    in: WATCH,
    doc: "The game after a mouse event at the given x and y.",
    example: [
      withGame(`[on-mouse (λ (n x y e) x)] ${STOPS}`, `(game-over? (game-mouse g 0 5 "move"))`),
      "#t",
    ],
    params: [game, pixel, pixel, mouseAction],
    run: (machine, game, x, y, action) =>
      send(machine, game, { kind: "mouse", x, y, action: action as MouseAction }),
  }),
  primitive({
    name: "game-reseed",
    in: WATCH,
    doc: "The same game with other luck: its random numbers go on from the given seed.",
    example: [withGame("[on-tick add1]", "(game-ticks (game-reseed (game-tick g) 7))"), "1"],
    params: [game, integerIn(0, MAX_SEED, `(integer-in 0 ${MAX_SEED})`)],
    run: (game, seed) => game.reseeded(seed),
  }),
  primitive({
    name: "game-over?",
    in: WATCH,
    doc: "Has the game's big-bang stopped?",
    example: [withGame(`[on-tick sub1] ${STOPS}`, "(game-over? (game-tick g))"), "#t"],
    params: [game],
    run: (game) => game.isOver,
  }),
  primitive({
    name: "game-ticks",
    in: WATCH,
    doc: "How many ticks the game has taken.",
    example: [withGame(`[on-tick sub1] ${STOPS}`, "(game-ticks (game-tick g 5))"), "1"],
    params: [game],
    run: (game) => game.ticks,
  }),
  control({
    name: "game-frame",
    in: WATCH,
    doc: "The image that the game's window shows.",
    example: [withGame("[on-tick add1]", "(image-width (game-frame g))"), "9"],
    params: [game],
    run: (machine, game) =>
      machine.state(Watcher).wait(
        () => game.draw().then((image) => new Picture(image)),
        game,
        () => `in drawing the ${game.isOver ? "last " : ""}frame, after tick ${game.ticks}`,
      ),
  }),
  control({
    name: "fail-at",
    in: WATCH,
    doc: "Fails the test with what was seen, to which the marker adds the game's frame.",
    example: [caught(`(fail-at (game-tick g 3) "no ball")`), `"no ball at tick 3"`],
    params: [game, text],
    run: (machine, game, seen) => machine.state(Watcher).report(game, seen, false),
  }),
  control({
    name: "cannot-tell",
    in: WATCH,
    doc: "Like fail-at, but the marker counts the test neither way, and asks a person to look.",
    example: [caught(`(cannot-tell g "two balls")`), `"two balls at the start"`],
    params: [game, text],
    run: (machine, game, seen) => machine.state(Watcher).report(game, seen, true),
  }),
];
