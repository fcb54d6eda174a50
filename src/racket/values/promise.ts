import type { RacketError } from "./problem.ts";
import type { Procedure } from "./procedure.ts";
import { Opaque, type Value } from "./value.ts";

/** What becomes of a computation's result: kept, forced in its turn, or computed anew each time. */
export type Delay = "delay" | "lazy" | "delay/name";

export type PromiseState =
  | { readonly kind: "waiting"; readonly thunk: Procedure; readonly delay: Delay }
  | { readonly kind: "running" }
  | { readonly kind: "kept"; readonly value: Value }
  | { readonly kind: "broken"; readonly error: RacketError }
  /** Forcing it means forcing `other`. This lets a chain of `lazy` run in constant stack space. */
  | { readonly kind: "shared"; readonly other: Promised };

/** A Racket promise. */
export class Promised extends Opaque {
  constructor(
    public state: PromiseState,
    readonly name?: string,
  ) {
    super(name === undefined ? "promise" : `promise:${name}`);
  }

  /** The promise that holds this one's state. */
  get root(): Promised {
    let root: Promised = this;
    while (root.state.kind === "shared") root = root.state.other;
    return root;
  }

  /** Its value, once it has one. */
  get kept(): Value | undefined {
    const { state } = this.root;
    return state.kind === "kept" ? state.value : undefined;
  }
}
