import { Halt } from "../values/problem.ts";
import type { Census } from "./census.ts";
import { type Host, type Limits, Overrun } from "./host.ts";

export const NO_LIMITS: Limits = {
  seconds: Number.POSITIVE_INFINITY,
  megabytes: Number.POSITIVE_INFINITY,
  fuel: Number.POSITIVE_INFINITY,
  output: Number.POSITIVE_INFINITY,
};

const MEGABYTE = 2 ** 20;
/** Slices of fuel between two looks at the heap. */
const SLICES_PER_MEMORY_CHECK = 32;
/** Primitives may allocate this much between two looks at the heap. */
const BYTES_PER_MEMORY_CHECK = 16 * MEGABYTE;
/** Milliseconds of computing between two turns of the event loop. */
const BREATH_INTERVAL = 25;
/** Seconds past its limit that a computation gets to reach the end of a slice. */
const GRACE = 1;

/** A timeout that, unlike the clock's, comes at the same point on every machine. */
export class OutOfFuel extends Halt {
  constructor(readonly steps: number) {
    super("timeout", `the program did not finish within ${steps} steps`);
  }
}

/** What a run has used of its limits. A method that finds one passed throws a `Halt`. */
export class Budget {
  private fuel = 0;
  private output = 0;
  private slices = 0;
  private uncheckedBytes = 0;
  private earlierMilliseconds = 0;
  private computingSince = Date.now();
  private lastBreath = Date.now();
  private readonly processorTimeAtStart: number;

  constructor(
    private readonly limits: Limits,
    private readonly host: Host,
    /** Stands in for the host's own gauge, if it has none. */
    private readonly census?: Census,
  ) {
    this.processorTimeAtStart = host.processorTime?.() ?? 0;
  }

  /** Accounts for a finished slice. Is it time to let the event loop turn? */
  endSlice(fuel: number): boolean {
    const now = Date.now();
    this.fuel += fuel;
    if (this.fuel > this.limits.fuel) {
      throw new OutOfFuel(this.limits.fuel);
    }
    if (this.earlierMilliseconds + now - this.computingSince > this.limits.seconds * 1000) {
      this.rest();
      this.refundWaiting();
      if (this.earlierMilliseconds > this.limits.seconds * 1000)
        throw outOfTime(this.limits.seconds);
    }
    if (++this.slices % SLICES_PER_MEMORY_CHECK === 0) this.checkMemory(0);
    return now - this.lastBreath > BREATH_INTERVAL;
  }

  /** Does `compute`, even one step of which must not outlast the time that is left. */
  guard<T>(compute: () => T): T {
    if (!this.host.guard) return compute();
    const left = Math.max(0, this.limits.seconds - this.earlierMilliseconds / 1000);
    try {
      return this.host.guard(compute, left + GRACE);
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
      throw error.reason === "timeout" ? outOfTime(this.limits.seconds) : stopped();
    }
  }

  async breathe(): Promise<void> {
    this.refundWaiting();
    await this.host.breathe();
    this.lastBreath = Date.now();
  }

  /** Stops the clock, while the program waits or is done. */
  rest(): void {
    this.earlierMilliseconds += Date.now() - this.computingSince;
    this.computingSince = Date.now();
  }

  /** Starts the clock again. */
  work(): void {
    this.computingSince = Date.now();
  }

  allocate(bytes: number): void {
    this.uncheckedBytes += bytes;
    if (this.uncheckedBytes > BYTES_PER_MEMORY_CHECK) this.checkMemory(bytes);
  }

  print(characters: number): void {
    this.output += characters;
    if (this.output > this.limits.output) {
      throw new Halt(
        "out-of-memory",
        `the program printed more than ${this.limits.output} characters`,
      );
    }
  }

  outOfMemory(): Halt {
    return outOfMemory(this.limits.megabytes);
  }

  exhausted(error: Error): Halt {
    return exhausted(error, this.limits.megabytes);
  }

  /** The clock is quick to read, but on a busy machine it also counts other processes' turns. */
  private refundWaiting(): void {
    if (!this.host.processorTime) return;
    const used = this.host.processorTime() - this.processorTimeAtStart;
    this.earlierMilliseconds = Math.min(this.earlierMilliseconds, used);
  }

  private checkMemory(wanted: number): void {
    this.uncheckedBytes = 0;
    const room = this.limits.megabytes * MEGABYTE - wanted;
    if (room === Number.POSITIVE_INFINITY && !this.host.usesMoreThan) return;
    const gauge = this.host.usesMoreThan ? this.host : this.census;
    if (room < 0 || gauge?.usesMoreThan?.(room)) throw this.outOfMemory();
  }
}

export function outOfMemory(megabytes: number): Halt {
  const limit = Number.isFinite(megabytes) ? ` (the limit is ${megabytes} MB)` : "";
  return new Halt("out-of-memory", `the program ran out of memory${limit}`);
}

/** Is it JavaScript's refusal of too large a string, array or integer, or of too deep a call? */
export function isExhaustion(thrown: unknown): thrown is Error {
  // Firefox has a class of its own for some of these.
  return (
    thrown instanceof RangeError || (thrown instanceof Error && thrown.name === "InternalError")
  );
}

/** Such a refusal, in words for a student. */
export function exhausted(error: Error, megabytes = Number.POSITIVE_INFINITY): Halt {
  // Only V8 has room for as many digits as posn allows.
  if (/BigInt.* too (big|large)/i.test(error.message))
    return new Halt("out-of-memory", "a number grew past the limit of about 300,000 digits");
  if (!/call stack|recursion/i.test(error.message)) return outOfMemory(megabytes);
  const halt = new Halt("out-of-memory", "the program's text is nested too deeply");
  return halt.withHint("Give some of the inner expressions names of their own.");
}

export function stopped(): Halt {
  return new Halt("interrupted", "the program was stopped");
}

export function outOfTime(seconds: number): Halt {
  const unit = seconds === 1 ? "second" : "seconds";
  return new Halt("timeout", `the program did not finish within ${seconds} ${unit}`);
}
