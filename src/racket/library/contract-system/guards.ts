/** Stand-ins for mutable values, which check each part as it is read or changed. */
import type { Machine } from "../../runtime/machine.ts";
import { type HashEntry, MutableHash } from "../../values/hash.ts";
import { isSuspended } from "../../values/procedure.ts";
import { standingFor } from "../../values/stand-ins.ts";
import type { Struct } from "../../values/struct.ts";
import { type Box, type Value, Vector } from "../../values/value.ts";
import type { Blame } from "./blame.ts";
import type { Terms } from "./terms.ts";

/** Gives what a part becomes on its way out of a container, or `isStored` in it. */
export type PartCheck = (part: Value, index: number, isStored: boolean) => Value;

/** The check of the parts that `termsAt` has terms for. Whoever stores a part answers for it. */
export function partCheck(
  machine: Machine,
  termsAt: (index: number) => Terms,
  step: (index: number) => string,
  blame: Blame,
): PartCheck {
  /** The proxy last made for the part at each index, such as a grid's row, so that it can be reused. */
  const wrapped = new Map<number, readonly [part: Value, standIn: Value]>();
  return (part, index, isStored) => {
    if (machine.census?.isCounting) return part;
    const known = isStored ? undefined : wrapped.get(index);
    if (known && known[0] === part) return known[1];
    const atFault = isStored ? blame.handedIn(step(index)) : blame.within(step(index));
    const result = machine.perform(termsAt(index).enforce(part, atFault));
    // The primitive that wants the part cannot be suspended, so a long check is finished here.
    const checked = isSuspended(result) ? machine.runAtOnce(() => result) : result;
    if (!isStored && checked !== part) wrapped.set(index, [part, checked]);
    return checked;
  };
}

/** `target`, with `check` on each property that `indexOf` has a place for. */
function watched<T extends object>(
  target: T,
  indexOf: (key: string) => number,
  check: PartCheck,
): T {
  const checked = (key: string | symbol, value: Value, isStored: boolean): Value => {
    const index = typeof key === "string" && value !== undefined ? indexOf(key) : -1;
    return index >= 0 ? check(value, index, isStored) : value;
  };
  return new Proxy(target, {
    get: (_, key) => checked(key, Reflect.get(target, key) as Value, false),
    set: (_, key, value) => Reflect.set(target, key, checked(key, value, true)),
  });
}

export function guardedVector({ items }: Vector, check: PartCheck): Vector {
  return new Vector(watched(items, Number, check));
}

export function guardedBox(box: Box, check: PartCheck): Box {
  return watched(box, (key) => (key === "content" ? 0 : -1), check);
}

/** Checks the first `count` fields of `struct`. */
export function guardedStruct(struct: Struct, count: number, check: PartCheck): Struct {
  const indexOf = (key: string): number => (key[0] === "f" ? Number(key.slice(1)) : -1);
  return standingFor(
    struct,
    watched(struct, (key) => (indexOf(key) < count ? indexOf(key) : -1), check),
  );
}

const [KEY, VALUE] = [0, 1];

export class GuardedHash extends MutableHash {
  constructor(
    private readonly table: MutableHash,
    private readonly check: PartCheck,
  ) {
    super(table.rule, table.weak);
  }

  override get size(): number {
    return this.table.size;
  }

  override cellOf(key: Value): ReturnType<MutableHash["cellOf"]> {
    const cell = this.table.cellOf(this.check(key, KEY, true));
    return cell && watched(cell, (name) => (name === "value" ? VALUE : -1), this.check);
  }

  override set(key: Value, value: Value): void {
    this.table.set(this.check(key, KEY, true), this.check(value, VALUE, true));
  }

  override delete(key: Value): void {
    this.table.delete(this.check(key, KEY, true));
  }

  override clear(): void {
    this.table.clear();
  }

  override entries(): HashEntry[] {
    const { table, check } = this;
    return table
      .entries()
      .map(([key, value]) => [check(key, KEY, false), check(value, VALUE, false)]);
  }
}

interface Layer {
  readonly terms: Terms;
  readonly blame: Blame;
  readonly inner: Layer | undefined;
}

/** Each guard costs native frames when a part is read through it. */
const MOST_LAYERS = 100;

/** The contracts that each proxy of one run already enforces, so that none is added twice. */
export class Guards {
  private readonly layers = new WeakMap<object, Layer>();

  /** What `guard` makes of `value`. One that goes round a loop does not get the same guard again. */
  put(value: Value, terms: Terms, blame: Blame, guard: () => Value): Value {
    const inner = this.layers.get(value as object);
    let count = 0;
    for (let layer = inner; layer; layer = layer.inner) {
      if (++count === MOST_LAYERS || (layer.terms === terms && layer.blame.isLike(blame)))
        return value;
    }
    const guarded = guard();
    this.layers.set(guarded as object, { terms, blame, inner });
    return guarded;
  }
}
