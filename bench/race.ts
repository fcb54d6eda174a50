/** posn beside Racket on the same work. */
import { strict as assert } from "node:assert";
import { atLeast, geometricMean, type Table, times, verdict } from "./table.ts";
import { type Command, inTurns, type Timing, timeProcess } from "./timing.ts";

export interface Race {
  readonly name: string;
  readonly ours: Timing;
  readonly theirs: Timing;
}

interface Rules {
  readonly rounds: number;
  /** The part of either side's output that must agree. By default, all of it. */
  readonly answer?: (output: string) => unknown;
}

export function race(name: string, posn: Command, racket: Command, rules: Rules): Race {
  const { rounds, answer = (output) => output } = rules;
  const [ours, theirs] = inTurns(rounds, [() => timeProcess(posn), () => timeProcess(racket)]);
  assert.ok(answer(theirs.output), `Racket gave no answer for ${name}`);
  assert.deepEqual(answer(ours.output), answer(theirs.output));
  return { name, ours, theirs };
}

export interface Target {
  /** For the geometric mean of the ratios of wall time. */
  readonly mean: number;
  readonly least?: number;
}

export function tableOf(title: string, races: readonly Race[], target?: Target): Table {
  const rows = races.map(({ name, ours, theirs }) => ({
    Work: name,
    "posn, ms": ours.wall,
    "Racket, ms": theirs.wall,
    Faster: times(theirs.wall / ours.wall),
    "posn CPU, ms": ours.cpu,
    "Racket CPU, ms": theirs.cpu,
    "Less CPU": times(theirs.cpu / ours.cpu),
  }));
  const ratios = races.map(({ ours, theirs }) => theirs.wall / ours.wall);
  return { title, rows, summary: target && summaryOf(ratios, target) };
}

function summaryOf(ratios: readonly number[], { mean, least }: Target): string {
  const reached = geometricMean(ratios);
  const against = `Target ${atLeast(mean, reached)}.`;
  if (ratios.length === 1) return against;
  const floor = least && verdict(`None under ${times(least)}`, Math.min(...ratios) >= least);
  return `Geometric mean ${times(reached)}. ${against}${floor ? ` ${floor}.` : ""}`;
}
