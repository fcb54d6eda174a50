import type { Value } from "../values/value.ts";
import type { Term } from "./terms.ts";

const CAPACITY = 2000;

/** What has lately been worked out about terms. Most of one step's form is in the next one's too. */
export class Recent<T> {
  private readonly known = new Map<Term | Value, T>();

  get(term: Term): T | undefined {
    return this.known.get(keyOf(term));
  }

  /** Keeps `fact`, and gives it back. */
  set(term: Term, fact: T): T {
    if (this.known.size >= CAPACITY) this.known.clear();
    this.known.set(keyOf(term), fact);
    return fact;
  }
}

/** Substitution puts one value into many terms. */
function keyOf(term: Term): Term | Value {
  return term.kind === "quoted" ? term.value : term;
}
