/** What is known of the values that reach some place in a program. */
import type { Value } from "../racket/engine/values.ts";

export type Atom =
  "number" | "negative" | "fraction" | "string" | "symbol" | "char" | "boolean" | "empty" | "image";

export interface Structure {
  /** Its constructor's name. */
  readonly make: string;
  readonly fields: readonly Shape[];
}

export interface Facts {
  /** What the program tests for, or hands to a primitive. */
  readonly asked: Set<Atom>;
  readonly literals: Set<Value>;
  readonly structures: Set<Structure>;
  /** Set if they can be lists. */
  item?: Shape;
  /** Set if they can be functions. */
  call?: { readonly params: readonly Shape[]; readonly result: Shape };
}

type Given = Pick<Facts, "item" | "call"> & {
  readonly asked?: readonly Atom[];
  readonly literals?: readonly Value[];
  readonly structure?: Structure;
};

/** Shapes that have been merged share their facts. One of recursive data leads back to itself. */
export class Shape {
  private link: Shape | undefined;
  private readonly own: Facts;

  constructor({ asked, literals, structure, item, call }: Given = {}) {
    const structures = new Set(structure && [structure]);
    this.own = { asked: new Set(asked), literals: new Set(literals), structures, item, call };
  }

  get facts(): Facts {
    return this.root().own;
  }

  merge(other: Shape): Shape {
    const pending: [Shape, Shape][] = [[this, other]];
    for (const [one, two] of pending) {
      const [kept, gone] = [one.root(), two.root()];
      if (kept === gone) continue;
      gone.link = kept;
      const [facts, { asked, literals, structures, item, call }] = [kept.own, gone.own];
      for (const atom of asked) facts.asked.add(atom);
      for (const literal of literals) facts.literals.add(literal);
      for (const structure of structures) facts.structures.add(structure);
      if (facts.item && item) pending.push([facts.item, item]);
      if (facts.call && call) {
        pending.push([facts.call.result, call.result]);
        for (const [index, param] of facts.call.params.entries())
          pending.push([param, call.params[index] ?? param]);
      }
      facts.item ??= item;
      facts.call ??= call;
    }
    return this;
  }

  private root(): Shape {
    let root: Shape = this;
    while (root.link) root = root.link;
    if (root !== this) this.link = root;
    return root;
  }
}

export function listOf(item: Shape): Shape {
  return new Shape({ item });
}

export function functionOf(params: readonly Shape[], result: Shape): Shape {
  return new Shape({ call: { params, result } });
}
