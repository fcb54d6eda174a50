/** Ready-made world programs. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError } from "../../values/contract.ts";
import { isList, itemsOf, type Pair } from "../../values/list.ts";
import { exactly, generalProcedure, type Procedure, type Result } from "../../values/procedure.ts";
import { Picture, type Value } from "../../values/value.ts";
import { control, type Export } from "../declare.ts";
import { expecting, teachpackError } from "../teachpack.ts";
import { handler, isPositive, UNIVERSE } from "./contracts.ts";
import { play } from "./play.ts";

function procedureOf<W extends Value>(run: (world: W) => Value): Procedure {
  return generalProcedure({ name: undefined, arity: exactly(1) }, ([world]) => run(world as W));
}

function animate(machine: Machine, draw: Procedure): Result {
  const clauses = { "on-draw": [draw], "on-tick": [procedureOf((ticks: number) => ticks + 1)] };
  return play(machine, 0, new Map(Object.entries(clauses)));
}

function runMovie(machine: Machine, rate: Value, movie: Pair | null): Result {
  const stray = itemsOf(movie).find((frame) => !(frame instanceof Picture));
  if (stray !== undefined) throw teachpackError("run-movie", "list of images", 0, stray);
  if (movie === null) throw argumentError("car", "pair?", movie);
  const clauses = {
    "on-draw": [procedureOf((frames: Pair) => frames.first)],
    "on-tick": [procedureOf((frames: Pair) => frames.rest), rate],
    "stop-when": [procedureOf((frames) => frames === null)],
  };
  return play(machine, movie, new Map(Object.entries(clauses)));
}

/** In Racket `animate` is another name for `run-simulation`, so the errors of both use that name. */
const drawing = handler(1);
const simulation: typeof drawing = {
  ...drawing,
  refuse: (refusal) => drawing.refuse({ ...refusal, who: "run-simulation" }),
};

export const animations = (): Export[] => [
  ...["animate", "run-simulation"].map((name) =>
    control({
      name,
      in: UNIVERSE,
      doc: "Shows the function's picture of 0, 1, 2 and so on, 28 a second, and gives the number of ticks once its window is closed.",
      example: [
        `(require 2htdp/image) (define (draw n) (circle n "solid" "red")) (number? (${name} draw))`,
        "#true",
      ],
      params: [simulation],
      run: animate,
    }),
  ),
  control({
    name: "run-movie",
    in: UNIVERSE,
    doc: "Shows each image of a list for the given number of seconds, and gives those left unshown.",
    example: ["(require 2htdp/image) (list? (run-movie 1/2 (list empty-image)))", "#true"],
    params: [
      expecting("positive number", isPositive, (rate: Value) => rate),
      expecting("list of images", isList, (movie: Pair | null) => movie),
    ],
    run: runMovie,
  }),
];
