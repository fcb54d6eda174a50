/** A copy of all that a program could change, so that a world that mutates can be forked too. */
import { Machine } from "../../runtime/machine.ts";
import { Pair } from "../../values/list.ts";
import { Procedure } from "../../values/procedure.ts";
import { StructType } from "../../values/struct.ts";
import { Picture } from "../../values/value.ts";

export class Snapshot {
  private readonly undoings: (() => void)[] = [];

  /** Notes what is now in each object that `roots` reach. */
  constructor(roots: readonly unknown[]) {
    const reached = new Set<object>();
    const reach = (part: unknown): void => {
      if (typeof part === "object" && part !== null && !isFixed(part)) reached.add(part);
    };
    roots.forEach(reach);
    for (const object of reached) this.keep(object).forEach(reach);
  }

  /** Puts all of that back, in the same objects, so that `eq?` holds as it did. */
  restore(): void {
    for (const undo of this.undoings) undo();
  }

  /** Notes how to restore `object`, and gives its parts. */
  private keep(object: object): readonly unknown[] {
    if (object instanceof Pair) return [object.first, object.rest];
    if (object instanceof Procedure) return [object.captured];
    if (object instanceof Uint8Array) {
      const bytes = object.slice();
      this.undoings.push(() => object.set(bytes));
      return [];
    }
    if (object instanceof Map) {
      const entries = [...object];
      this.undoings.push(() => {
        object.clear();
        for (const [key, value] of entries) object.set(key, value);
      });
      return entries.flat();
    }
    const copy = Array.isArray(object) ? [...object] : { ...object };
    this.undoings.push(() => {
      if (Array.isArray(object)) object.length = 0;
      Object.assign(object, copy);
    });
    return Object.values(copy);
  }
}

function isFixed(object: object): boolean {
  return object instanceof Picture || object instanceof StructType || object instanceof Machine;
}
