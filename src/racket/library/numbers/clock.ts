/** The time of day, and time spent. */
import type { Host } from "../../runtime/host.ts";
import { Flonum } from "../../values/numbers/index.ts";
import { type Export, effect } from "../declare.ts";
import { EVERYWHERE, FROM_ASL } from "../homes.ts";

function timeOfDay(host: Host): number {
  return host.now?.() ?? performance.timeOrigin + performance.now();
}

function timeSpent(host: Host): number {
  return host.now?.() ?? performance.now();
}

export const clockPrimitives: readonly Export[] = [
  effect({
    name: "current-seconds",
    in: EVERYWHERE,
    doc: "The seconds since the start of 1970.",
    example: ["(> (current-seconds) 0)", "#true"],
    params: [],
    run: ({ host }) => Math.floor(timeOfDay(host) / 1000),
  }),
  effect({
    name: "current-milliseconds",
    in: FROM_ASL,
    doc: "The milliseconds since the start of 1970.",
    example: ["(integer? (current-milliseconds))", "#true"],
    params: [],
    run: ({ host }) => Math.floor(timeOfDay(host)),
  }),
  effect({
    name: "current-inexact-milliseconds",
    in: "racket/base",
    doc: "The milliseconds since the start of 1970, with their fraction.",
    example: ["(inexact? (current-inexact-milliseconds))", "#t"],
    params: [],
    run: ({ host }) => new Flonum(timeOfDay(host)),
  }),
  effect({
    name: "current-inexact-monotonic-milliseconds",
    in: "racket/base",
    doc: "Milliseconds on a clock that is never set back.",
    example: ["(inexact? (current-inexact-monotonic-milliseconds))", "#t"],
    params: [],
    run: ({ host }) => new Flonum(timeSpent(host)),
  }),
  effect({
    name: "current-process-milliseconds",
    in: "racket/base",
    doc: "The milliseconds since posn started.",
    example: ["(>= (current-process-milliseconds) 0)", "#t"],
    params: [],
    run: ({ host }) => Math.floor(timeSpent(host)),
  }),
];
