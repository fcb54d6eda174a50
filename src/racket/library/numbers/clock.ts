/** The time of day, and time spent. */
import type { Machine } from "../../runtime/machine.ts";
import { Flonum } from "../../values/numbers/index.ts";
import { Sleeping } from "../control/sleeping.ts";
import { type Export, effect } from "../declare.ts";
import { EVERYWHERE, FROM_ASL } from "../homes.ts";

/** The milliseconds since the start of 1970. */
export function timeOfDay(machine: Machine): number {
  const now = machine.host.now?.() ?? performance.timeOrigin + performance.now();
  return now + machine.state(Sleeping).skipped;
}

/** The milliseconds since posn started. */
function timePassed(machine: Machine): number {
  return (machine.host.now?.() ?? performance.now()) + machine.state(Sleeping).skipped;
}

/** Those of them in which the program did not sleep. */
function timeAwake(machine: Machine): number {
  return (machine.host.now?.() ?? performance.now()) - machine.state(Sleeping).waited;
}

export const clockPrimitives = (): Export[] => [
  effect({
    name: "current-seconds",
    in: EVERYWHERE,
    doc: "The seconds since the start of 1970.",
    example: ["(> (current-seconds) 0)", "#true"],
    params: [],
    run: (machine) => Math.floor(timeOfDay(machine) / 1000),
  }),
  effect({
    name: "current-milliseconds",
    in: FROM_ASL,
    doc: "The milliseconds since the start of 1970.",
    example: ["(integer? (current-milliseconds))", "#true"],
    params: [],
    run: (machine) => Math.floor(timeOfDay(machine)),
  }),
  effect({
    name: "current-inexact-milliseconds",
    in: "racket/base",
    doc: "The milliseconds since the start of 1970, with their fraction.",
    example: ["(inexact? (current-inexact-milliseconds))", "#t"],
    params: [],
    run: (machine) => new Flonum(timeOfDay(machine)),
  }),
  effect({
    name: "current-inexact-monotonic-milliseconds",
    in: "racket/base",
    doc: "Milliseconds on a clock that is never set back.",
    example: ["(inexact? (current-inexact-monotonic-milliseconds))", "#t"],
    params: [],
    run: (machine) => new Flonum(timePassed(machine)),
  }),
  effect({
    name: "current-process-milliseconds",
    in: "racket/base",
    doc: "The milliseconds since posn started, less those that the program slept.",
    example: ["(>= (current-process-milliseconds) 0)", "#t"],
    params: [],
    run: (machine) => Math.floor(timeAwake(machine)),
  }),
];
