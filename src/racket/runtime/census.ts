/**
 * Estimates a run's memory by walking the data that it can still reach. A browser's worker needs
 * this: it cannot read the size of its heap, and if that fills up, the whole tab dies.
 */
import { Pair } from "../values/list.ts";
import { bitLength } from "../values/numbers/size.ts";
import { partsOf } from "../values/parts.ts";
import { Procedure } from "../values/procedure.ts";
import { isStruct } from "../values/struct.ts";
import { nameOf } from "../values/text.ts";
import type { Value } from "../values/value.ts";

/** Sizes are those of Node's heap, so that a program meets its limit at about the same point. */
const OBJECT_BYTES = 24;
const SLOT_BYTES = 8;
const PAIR_BYTES = OBJECT_BYTES + 2 * SLOT_BYTES;
const SYMBOL_BYTES = 128;
/** As in Racket. Text that grows is copied, so it needs more room than its length. */
const CHARACTER_BYTES = 4;
const PIXEL_BYTES = 4;
/** A suspended task is a generator, which hides its variables. */
const TASK_BYTES = 400;
/** For the closures and indexes that the parts of tables, streams and the like keep out of sight. */
const HIDDEN_BYTES = 100;

/** Between two counts, the program runs for this many times as long as the last one took. */
const WORK_PER_COUNT = 3;
const LEAST_MILLISECONDS_BETWEEN_COUNTS = 40;

/** About one object is remembered for every so many bytes. */
const BYTES_PER_MARK = 1024;
/** Its multiples are spread evenly between 0 and 1, and fall in with no pattern in the data. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** A string of this length may be a tree of its pieces, many times the size of its text. */
const LONG_TEXT = 100_000;

export class Census {
  /** A contract must not check the parts that a count looks at. */
  isCounting = false;
  private readonly symbols = new Set<symbol>();
  private counted = 0;
  private lastCount = Date.now();
  private nextCount = Date.now() + LEAST_MILLISECONDS_BETWEEN_COUNTS;

  constructor(private readonly roots: () => readonly unknown[]) {}

  /** Counts the symbols in `data` for good, since JavaScript never lets go of an interned one. */
  keepSymbolsIn(data: Value): void {
    const pending = [data];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (typeof next === "symbol") this.symbols.add(next);
      else for (const part of partsOf(next) ?? []) pending.push(part);
    }
  }

  /** Does the run hold more than `bytes`? It answers from the last count until the next is due. */
  usesMoreThan(bytes: number): boolean {
    const start = Date.now();
    if (start < this.nextCount && this.counted <= bytes) return false;
    this.isCounting = true;
    const counted = bytesReached([...this.roots(), this.symbols], bytes);
    this.isCounting = false;
    const end = Date.now();
    // A program that grows fast is counted again by the time that it would reach the limit.
    const growth = Math.max(1, counted - this.counted);
    const untilFull = ((bytes - counted) / growth) * (start - this.lastCount);
    const pause = Math.min(WORK_PER_COUNT * (end - start), untilFull + (end - start) / 2);
    this.counted = counted;
    this.lastCount = end;
    this.nextCount = end + Math.max(pause, LEAST_MILLISECONDS_BETWEEN_COUNTS);
    return counted > bytes;
  }
}

/** An estimate of the bytes that `roots` reach. It stops soon after passing `limit`. */
export function bytesReached(roots: readonly unknown[], limit: number): number {
  return new Walk().measure(roots, limit);
}

/**
 * Remembering every object would cost far more time and room than visiting it, so the walk takes a
 * sample. A small object is marked by chance, in proportion to its size, and then counts for all
 * those that were passed over. If it is met again it is shared, has had more than its one chance,
 * and counts only for itself. On average each object so counts once, however often it is met.
 */
class Walk {
  private bytes = 0;
  private chance = 0;
  /** For each marked object, what it counts for beyond its own size. */
  private readonly marks = new Map<object | symbol, number>();
  private readonly waiting: object[] = [];

  measure(roots: readonly unknown[], limit: number): number {
    this.meetAll(roots);
    for (let next = this.waiting.pop(); next && this.bytes <= limit; next = this.waiting.pop()) {
      if (!this.isMarked(next)) this.count(next, this.visit(next));
    }
    return this.bytes;
  }

  private isMarked(thing: object | symbol): boolean {
    const surplus = this.marks.get(thing);
    if (surplus) {
      this.bytes -= surplus;
      this.marks.set(thing, 0);
    }
    return surplus !== undefined;
  }

  private count(thing: object | symbol, size: number): void {
    this.chance += GOLDEN_RATIO;
    if (this.chance >= 1) this.chance -= 1;
    if (this.chance * BYTES_PER_MARK >= size) return;
    const weight = Math.max(size, BYTES_PER_MARK);
    this.bytes += weight;
    this.marks.set(thing, weight - size);
  }

  /** Meets the parts of `object`, and gives its own size. */
  private visit(object: object): number {
    if (object instanceof Pair)
      return PAIR_BYTES + this.meet(object.rest) + this.meet(object.first);
    if (Array.isArray(object)) return this.meetAll(object);
    if (isStruct(object)) return this.meetAll(object.fields());
    if (object instanceof Procedure) {
      const hidden = object.signature.general ? TASK_BYTES : 0;
      return OBJECT_BYTES + 4 * SLOT_BYTES + hidden + this.meet(object.captured);
    }
    if (ArrayBuffer.isView(object)) return object.byteLength;
    // The keys of the run's maps are variables and hash codes, which are not its data.
    if (object instanceof Map || object instanceof Set) return this.meetAll([...object.values()]);
    if ("throw" in object) return TASK_BYTES;
    // To look at a picture's pixels would decode them.
    if (isPixels(object)) return PIXEL_BYTES * object.width * object.height;
    const slots = Object.values(object);
    return this.meetAll(slots) + (slots.length > 2 ? HIDDEN_BYTES : 0);
  }

  /** Gives the size of an object that holds `slots`. */
  private meetAll(slots: readonly unknown[]): number {
    let size = OBJECT_BYTES + SLOT_BYTES * slots.length;
    for (const slot of slots) size += this.meet(slot);
    return size;
  }

  /** Gives what `value` adds to the size of the object that holds it. */
  private meet(value: unknown): number {
    if (typeof value === "object") {
      if (value !== null) this.waiting.push(value);
    } else if (typeof value === "symbol") {
      if (!this.isMarked(value))
        this.count(value, SYMBOL_BYTES + CHARACTER_BYTES * nameOf(value).length);
    } else if (typeof value === "string") {
      // Searching a string joins its pieces.
      if (value.length >= LONG_TEXT) /^/.test(value);
      return CHARACTER_BYTES * value.length;
    } else if (typeof value === "bigint") {
      return bitLength(value) / 8;
    }
    return 0;
  }
}

function isPixels(object: object): object is { width: number; height: number } {
  return "rgba" in object;
}
