/** Streams made from other streams. Nothing is computed until it is needed. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import { isSuspended, type Procedure, type Result } from "../../values/procedure.ts";
import { resultsOf, type Value } from "../../values/value.ts";
import {
  type AnyStream,
  Delayed,
  forced,
  lazily,
  open,
  pairAt,
  type Stream,
  StreamPair,
} from "./stream.ts";

export function mapped(machine: Machine, f: Procedure, source: AnyStream): Stream {
  return lazily(() => mapping(machine, f, source), source);
}

function* mapping(machine: Machine, f: Procedure, source: AnyStream): Task<AnyStream> {
  const pair = yield* open(machine, source);
  if (!pair) return null;
  const { first, rest } = pair;
  const element = new Delayed(() => machine.perform(applying(machine, f, first)), first);
  return new StreamPair(element, mapped(machine, f, rest));
}

function* applying(machine: Machine, f: Procedure, element: Delayed): Task {
  return yield machine.apply(f, resultsOf(yield element.force(machine)));
}

export function filtered(machine: Machine, keeps: Procedure, source: AnyStream): Stream {
  return lazily(() => filtering(machine, keeps, source), source);
}

function* filtering(machine: Machine, keeps: Procedure, rest: AnyStream): Task<AnyStream> {
  for (let pair = yield* open(machine, rest); pair; pair = yield* open(machine, rest)) {
    rest = pair.rest;
    const verdict = machine.single(yield* applying(machine, keeps, pair.first));
    if (verdict !== false) return new StreamPair(pair.first, filtered(machine, keeps, rest));
  }
  return null;
}

/** The elements of each of the streams that are the elements of `parts`, in turn. */
export function joined(machine: Machine, parts: AnyStream, front: AnyStream = null): Stream {
  return lazily(() => joining(machine, parts, front), [parts, front]);
}

function* joining(machine: Machine, later: AnyStream, front: AnyStream): Task<AnyStream> {
  let pair = yield* open(machine, front);
  while (!pair) {
    const part = yield* open(machine, later);
    if (!part) return null;
    later = part.rest;
    const next = (yield part.first.force(machine)) as AnyStream;
    // The last part is shared, so that appending to the front again and again stays cheap.
    if (later === null) return next;
    pair = yield* open(machine, next);
  }
  return new StreamPair(pair.first, joined(machine, later, pair.rest));
}

export function endedEarly(who: string, index: number): RacketError {
  const noun = who.slice(0, who.indexOf("-"));
  return failure`${who}: ${noun} ended before index\n  index: ${index}`;
}

export function taken(machine: Machine, source: AnyStream, count: number, index = 0): Stream {
  return lazily(() => taking(machine, source, count, index), source);
}

function* taking(
  machine: Machine,
  source: AnyStream,
  count: number,
  index: number,
): Task<AnyStream> {
  if (index === count) return null;
  const pair = yield* open(machine, source);
  if (!pair) throw endedEarly("stream-take", count);
  return new StreamPair(pair.first, taken(machine, pair.rest, count, index + 1));
}

/**
 * `source` without its first `count` elements, of which `passed` are gone already. It is no task,
 * since V8 leaves old values in a generator, and one of those would keep the whole stream alive.
 */
export function dropped(
  machine: Machine,
  who: string,
  count: number,
  passed: number,
  source: Value,
): Result {
  let rest = source;
  for (let index = passed; index < count; index++) {
    const front = forced(machine, rest);
    if (isSuspended(front)) return machine.later(dropped.bind(null, machine, who, count, index));
    const pair = pairAt(front);
    if (!pair) throw endedEarly(who, count);
    rest = pair.rest;
  }
  return rest;
}

export function separated(
  machine: Machine,
  source: AnyStream,
  separator: Value,
  isStart = true,
): Stream {
  return lazily(() => separating(machine, source, separator, isStart), source);
}

function* separating(
  machine: Machine,
  source: AnyStream,
  separator: Value,
  isStart: boolean,
): Task<AnyStream> {
  const pair = yield* open(machine, source);
  if (!pair) return null;
  const rest = new StreamPair(pair.first, separated(machine, pair.rest, separator, false));
  return isStart ? rest : new StreamPair(Delayed.of(separator), rest);
}
