/** posn/simon, posn/full-simon and posn/immutable-simon. Colors come from the run's generator. */
import {
  COLORS,
  type Color,
  FullSimon,
  MAX_SIZE,
  type Press,
  SimpleSimon,
  simpleSimon,
} from "../../../programs/simon/index.ts";
import type { Machine } from "../../runtime/machine.ts";
import { listFrom } from "../../values/list.ts";
import { RacketError, says } from "../../values/problem.ts";
import { exactly, generalProcedure, type Procedure } from "../../values/procedure.ts";
import { symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { type Export, effect } from "../declare.ts";
import { integerIn } from "../numbers/contracts.ts";
import { symbolAmong } from "./contracts.ts";

const color = symbolAmong(COLORS);
const size = integerIn(1, MAX_SIZE);

/** One run's games and scores. Each of the two modules has its own. */
class Simons {
  readonly simple: SimpleSimon;
  readonly full: FullSimon;

  constructor({ random }: Machine) {
    this.simple = new SimpleSimon(random);
    this.full = new FullSimon(random);
  }
}

function colorList(colors: readonly Color[]): Value {
  return listFrom(colors.map(symbolNamed));
}

/** The four functions of a module that keeps its game as state. */
function statefulExports(variant: keyof Simons, library: string, startDoc: string): Export[] {
  const start = `${variant}-simon`;
  const simonOf = (machine: Machine): Simons[keyof Simons] => machine.state(Simons)[variant];
  const winning = `(press (car (${start} 1)))`;
  return [
    effect({
      name: start,
      in: library,
      doc: startDoc,
      example: [`(length (${start} 3))`, variant === "simple" ? "3" : "1"],
      params: [size],
      run: (machine, n) => colorList(simonOf(machine).start(n)),
    }),
    effect({
      name: "press",
      in: library,
      doc: `Presses a color in the game that ${start} began, and says how that went.`,
      example: [winning, "'win"],
      params: [color],
      run: (machine, pressed) => {
        if (!simonOf(machine).isPlaying()) {
          throw new RacketError(
            says`press: no game is on; start one with (${start} n)`,
            "exn:fail",
          );
        }
        const answer = simonOf(machine).press(pressed);
        return typeof answer === "string" ? symbolNamed(answer) : colorList(answer);
      },
    }),
    effect({
      name: "score",
      in: library,
      doc: "The score of the last completed game, or 'undefined if there is none.",
      example: [`(list (score) ${winning} (score))`, "'(undefined win 1)"],
      params: [],
      run: (machine) => simonOf(machine).score() ?? symbolNamed("undefined"),
    }),
    effect({
      name: "best-score",
      in: library,
      doc: "The highest score of any completed game, or 'undefined if there is none.",
      example: [`(list (best-score) ${winning} (best-score))`, "'(undefined win 1)"],
      params: [],
      run: (machine) => simonOf(machine).bestScore() ?? symbolNamed("undefined"),
    }),
  ];
}

function pressProcedure(press: Press): Procedure {
  return generalProcedure({ name: "press", arity: exactly(1) }, (args) => {
    const given = args[0] as Value;
    if (!color.accepts(given)) throw color.refuse({ who: "press", given, position: 0, args });
    const next = press(color.convert?.(given) as Color);
    if (typeof next === "function") return pressProcedure(next);
    const [result, score] = next;
    return listFrom([symbolNamed(result), score]);
  });
}

export const simonExports = (): Export[] => [
  ...statefulExports("simple", "posn/simon", "Starts a game of n colors, and gives them."),
  ...statefulExports("full", "posn/full-simon", "Starts a game of n rounds, and gives the first."),
  effect({
    name: "simple-simon",
    in: "posn/immutable-simon",
    doc: "A list of n colors and a press function, which gives the next one or the game's ending.",
    example: ["(let ([game (simple-simon 1)]) ((cadr game) (caar game)))", "'(win 1)"],
    params: [size],
    run: (machine, n) => {
      const [colors, press] = simpleSimon(n, machine.random);
      return listFrom([colorList(colors), pressProcedure(press)]);
    },
  }),
];
