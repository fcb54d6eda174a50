/**
 * Estimates a run's memory by walking the data that it can still reach. A browser's worker needs
 * this: it cannot read the size of its heap, and if that fills up, the whole tab dies.
 */
import { Pair } from "../values/list.ts";
import { bitLength } from "../values/numbers/size.ts";
import { Procedure } from "../values/procedure.ts";
import { Struct } from "../values/struct.ts";

/** Sizes are those of Node's heap, so that a program meets its limit at about the same point. */
const OBJECT_BYTES = 24;
const SLOT_BYTES = 8;
const PAIR_BYTES = OBJECT_BYTES + 2 * SLOT_BYTES;
/** A suspended task is a generator, which hides its variables. */
const TASK_BYTES = 400;

/** Between two counts, the program runs for this many times as long as the last one took. */
const WORK_PER_COUNT = 3;
const LEAST_MILLISECONDS_BETWEEN_COUNTS = 40;

/** Remembering a pair costs far more than visiting it, so a list has one in this many marked. */
const PAIRS_PER_MARK = 32;
/** Likewise for small objects that lead to no others. One that many share is soon marked. */
const LEAVES_PER_MARK = 32;
const LEAF_BYTES = 64;
/** A set can hold little more than this. */
const MOST_MARKS = 2 ** 23;

export class Census {
  private counted = 0;
  private nextCount = Date.now() + LEAST_MILLISECONDS_BETWEEN_COUNTS;

  constructor(private readonly roots: () => readonly unknown[]) {}

  /** Does the run hold more than `bytes`? It answers from the last count until the next is due. */
  usesMoreThan(bytes: number): boolean {
    const start = Date.now();
    if (start < this.nextCount && this.counted <= bytes) return false;
    this.counted = new Walk().measure(this.roots(), bytes);
    const pause = WORK_PER_COUNT * (Date.now() - start);
    this.nextCount = Date.now() + Math.max(pause, LEAST_MILLISECONDS_BETWEEN_COUNTS);
    return this.counted > bytes;
  }
}

class Walk {
  private bytes = 0;
  private leaves = 0;
  private readonly marked = new Set<object>();
  private readonly waiting: object[] = [];

  /** The bytes that `roots` reach. It stops soon after passing `limit`. */
  measure(roots: readonly unknown[], limit: number): number {
    for (const root of roots) this.meet(root);
    for (let next = this.waiting.pop(); next && this.bytes <= limit; next = this.waiting.pop()) {
      if (this.marked.size > MOST_MARKS) return Number.POSITIVE_INFINITY;
      if (this.marked.has(next)) continue;
      const bytesBefore = this.bytes;
      const waitingBefore = this.waiting.length;
      if (next instanceof Pair) this.visitList(next, limit);
      else this.visit(next);
      const isLeaf =
        this.waiting.length === waitingBefore && this.bytes - bytesBefore <= LEAF_BYTES;
      if (!isLeaf || ++this.leaves % LEAVES_PER_MARK === 0) this.marked.add(next);
    }
    return this.bytes;
  }

  private meet(value: unknown): void {
    if (typeof value === "object" && value !== null) this.waiting.push(value);
    else if (typeof value === "string") this.bytes += value.length;
    else if (typeof value === "bigint") this.bytes += bitLength(value) / 8;
  }

  private visit(object: object): void {
    if (ArrayBuffer.isView(object)) {
      this.bytes += object.byteLength;
      return;
    }
    if ("throw" in object) this.bytes += TASK_BYTES;
    const parts = slotsOf(object);
    this.bytes += OBJECT_BYTES + SLOT_BYTES * parts.length;
    for (const part of parts) this.meet(part);
  }

  private visitList(head: Pair, limit: number): void {
    let lastMark = head;
    let length = 0;
    for (let at: Pair | null = head; at !== null && this.bytes <= limit; at = at.rest) {
      if (at !== head && this.marked.has(at)) {
        // These pairs may have been counted before. Marking them all keeps that to twice at most.
        for (let again = lastMark; again !== at; again = again.rest as Pair) this.marked.add(again);
        return;
      }
      if (++length % PAIRS_PER_MARK === 0) {
        this.marked.add(at);
        lastMark = at;
      }
      this.bytes += PAIR_BYTES;
      this.meet(at.first);
    }
  }
}

function slotsOf(object: object): readonly unknown[] {
  if (Array.isArray(object)) return object;
  if (object instanceof Struct) return object.fields();
  if (object instanceof Procedure) return [object.count, object.code, null, object.captured];
  // The keys of the run's maps are variables and hash codes, which are not its data.
  if (object instanceof Map || object instanceof Set) return [...object.values()];
  return Object.values(object);
}
