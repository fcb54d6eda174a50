import { add, type Real } from "../../values/numbers/index.ts";
import type { Result } from "../../values/procedure.ts";
import type { Export } from "../declare.ts";
import { primitive } from "../declare.ts";
import { boundedBy } from "../lists/ranges.ts";
import { exactNatural, real } from "../numbers/contracts.ts";
import { Delayed, Stream, StreamPair } from "../streams/stream.ts";
import { Cursor } from "./sequence.ts";

/** Counts from `next` by `step`, for as long as `isWithin` holds. */
class Counter extends Cursor {
  constructor(
    private next: Real,
    private readonly step: Real,
    private readonly isWithin: (n: Real) => boolean,
  ) {
    super();
  }

  advance(): boolean {
    if (!this.isWithin(this.next)) return false;
    this.current = this.next;
    this.next = add(this.next, this.step) as Real;
    return true;
  }
}

/** The numbers from `from` by `step`, for as long as `isWithin` holds. */
class Range extends Stream {
  constructor(
    private readonly from: Real,
    private readonly step: Real,
    private readonly isWithin: (n: Real) => boolean,
  ) {
    super();
  }

  override start(): Cursor {
    return new Counter(this.from, this.step, this.isWithin);
  }

  unfold(): Result {
    const { from, step, isWithin } = this;
    if (!isWithin(from)) return null;
    return new StreamPair(Delayed.of(from), new Range(add(from, step) as Real, step, isWithin));
  }
}

/** The numbers from `from` towards `to`. */
export function range(from: Real, to: Real, step: Real, includesEnd: boolean): Stream {
  return new Range(from, step, boundedBy(to, step, includesEnd));
}

/** The integers from `from` on. */
export function naturals(from: Real = 0): Stream {
  return new Range(from, 1, () => true);
}

export const rangePrimitives = (): Export[] => [
  primitive({
    name: "in-range",
    in: "racket/base",
    doc: "The numbers from a start, by default 0, up to but not including an end, by a step.",
    example: ["(for/list ([i (in-range 1 7 2)]) i)", "'(1 3 5)"],
    params: [real],
    optional: [real, real],
    run: (first, end, step) =>
      end === undefined ? range(0, first, 1, false) : range(first, end, step ?? 1, false),
  }),
  primitive({
    name: "in-inclusive-range",
    in: "racket/base",
    doc: "The numbers from a start up to and including an end, by a step.",
    example: ["(for/list ([i (in-inclusive-range 1 3)]) i)", "'(1 2 3)"],
    params: [real, real],
    optional: [real],
    run: (from, to, step) => range(from, to, step ?? 1, true),
  }),
  primitive({
    name: "in-naturals",
    in: "racket/base",
    doc: "The endless sequence of integers from a start, by default 0.",
    example: ["(for/list ([i (in-naturals)] [c '(a b)]) i)", "'(0 1)"],
    params: [],
    optional: [exactNatural],
    run: naturals,
  }),
];
