import type { Value } from "./value.ts";

/** Comparisons that go unrecorded between two spells of recording. */
const UNRECORDED = 1000;
/** A spell ends after this many comparisons in a row that were new. */
const RECORDED = 20;

/**
 * The containers that one comparison already assumes to be equal, as a union-find forest. It makes
 * comparing cyclic values end, and comparing heavily shared ones take linear time. Recording is
 * slow, so it is done in bursts, each lasting as long as it keeps finding repeats.
 */
export class Visits {
  private parents: Map<Value, Value> | undefined;
  private countdown = UNRECORDED;

  /** Have `a` and `b` been compared before? It may miss that they have, but not for ever. */
  repeats(a: Value, b: Value): boolean {
    if (this.countdown > 0) {
      this.countdown--;
      return false;
    }
    this.parents ??= new Map();
    const rootOfA = rootOf(this.parents, a);
    const rootOfB = rootOf(this.parents, b);
    if (rootOfA === rootOfB) {
      this.countdown = 0;
      return true;
    }
    this.parents.set(rootOfA, rootOfB);
    if (--this.countdown === -RECORDED) this.countdown = UNRECORDED;
    return false;
  }
}

function rootOf(parents: Map<Value, Value>, value: Value): Value {
  let at = value;
  for (let parent = parents.get(at); parent !== undefined; parent = parents.get(at)) {
    const grandparent = parents.get(parent) ?? parent;
    parents.set(at, grandparent);
    at = grandparent;
  }
  return at;
}
