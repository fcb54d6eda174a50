/**
 * The intermediate representation: a function as a list of steps, in which every operand has been
 * given a name (A-normal form). `lowering/` makes it from the syntax tree, `passes/` improve it, and
 * `emit/` writes it as JavaScript.
 */
import type { Variable } from "../syntax/binding.ts";
import type { Primitive } from "../values/primitive.ts";
import type { Signature } from "../values/procedure.ts";

/** One JavaScript function. Every lambda becomes a top-level one, which V8 optimizes best. */
export interface Routine {
  readonly name: string;
  readonly params: readonly Local[];
  /** The variables of enclosing functions that it takes from its closure. */
  readonly captured: readonly Local[];
  /** The variable through which it uses its own closure, if it does. */
  readonly self?: Local;
  /** What is blamed if a limit is reached as it starts. */
  readonly site: number;
  /** See analysis/bounded.ts. */
  readonly isBounded: boolean;
  readonly body: readonly Step[];
}

export type Step =
  | Compute
  | Suspendable
  | When
  | Again
  | { readonly kind: "store"; readonly place: Place; readonly value: Operation }
  /** Gives a closure its captured variables, once those that refer to each other all exist. */
  | { readonly kind: "capture"; readonly value: Operation; readonly captured: readonly Local[] }
  /** Fails if `value` stands for multiple values. */
  | { readonly kind: "expect-one"; readonly value: Atom; readonly site: number }
  /** Tells coverage that an expression was reached. */
  | { readonly kind: "mark"; readonly index: number }
  | { readonly kind: "block"; readonly label: string; readonly steps: readonly Step[] }
  /** Jumps to just past the end of the enclosing block with this label. */
  | { readonly kind: "exit"; readonly label: string }
  | { readonly kind: "return" | "throw"; readonly value: Operation };

/** An operation that cannot suspend. */
export interface Compute {
  readonly kind: "compute";
  readonly target?: Local;
  readonly value: Operation;
}

/** A call that may suspend, and so a point to resume at. A routine's points count from 1. */
export interface Suspendable {
  readonly kind: "call";
  readonly target: Local;
  readonly value: Operation;
  readonly point: number;
}

/**
 * Runs `steps` if `value` counts as `truth`. They always end in a jump, a return or a throw, so no
 * else branch is needed, and a long `cond` stays flat.
 */
export interface When {
  readonly kind: "when";
  readonly value: Operation;
  readonly truth: boolean;
  readonly steps: readonly Step[];
}

/** A jump to the routine's start, in place of the tail call `value`. See passes/loops.ts. */
export interface Again {
  readonly kind: "again";
  readonly value: KnownCall | ClosureCall;
  /** Set if the call was the second argument of this `cons`. */
  readonly cons?: PrimitiveCall;
}

export type Operation =
  | Atom
  | Place
  | PrimitiveCall
  | KnownCall
  | ClosureCall
  | UnknownCall
  | Closure
  | Formula
  | Compound<"new-cell", [content: Operation]>
  | Compound<"new-pair", [first: Operation, rest: Operation]>
  | Compound<"is-undefined" | "is-boolean", [Operation]>
  | Compound<"are-flonums">
  | (Compound<"runtime"> & { readonly name: RuntimeFunction; readonly site: number });

/** An operand whose value is settled, so that it can be used more than once. */
export type Atom =
  | Local
  | { readonly kind: "constant"; readonly value: unknown }
  | { readonly kind: "primitive"; readonly primitive: Primitive }
  /** The cell of a top-level variable. */
  | { readonly kind: "global"; readonly variable: Variable }
  | { readonly kind: "machine" };

/** A JavaScript variable. Each has one such object, so they can be compared with `===`. */
export interface Local {
  readonly kind: "local";
  readonly name: string;
}

interface Compound<Kind, Args extends readonly Operation[] = readonly Operation[]> {
  readonly kind: Kind;
  readonly args: Readonly<Args>;
}

/** What can be both read and stored to. */
export type Place = Compound<"content", [cell: Atom]> | Compound<"slot", [object: Atom, key: Atom]>;

export interface PrimitiveCall extends Compound<"primitive-call", Atom[]> {
  readonly primitive: Primitive;
  readonly site: number;
}

/** A call of a routine that needs no closure. */
export interface KnownCall extends Compound<"known-call"> {
  readonly routine: string;
}

/** A call of a closure that is known to be one of `routine`. */
export interface ClosureCall extends Compound<"closure-call", [Operation, ...Operation[]]> {
  readonly routine: string;
}

export interface UnknownCall extends Compound<"unknown-call", [callee: Atom, ...Atom[]]> {
  readonly site: number;
  /** If any argument has a keyword: that of each argument, or `undefined`. */
  readonly keywords?: readonly (string | undefined)[];
}

/** Makes a procedure. Its arguments are the variables that it captures. */
export interface Closure extends Compound<"closure", Local[]> {
  readonly routine: string;
  readonly signature: Signature;
  /** Set if a `capture` step is to give it its variables. */
  readonly isIncomplete?: boolean;
}

/** Arithmetic on inexact numbers. Only the outermost one of a nest allocates its result. */
export interface Formula extends Compound<"formula"> {
  readonly operator: "+" | "-" | "*" | "/" | "sqr";
}

/** All but `show` are in emit/support.ts. A module is given its `show` when it is linked. */
export type RuntimeFunction =
  | "assignedTooEarly"
  | "defineStruct"
  | "notABoolean"
  | "noTrueQuestion"
  | "reached"
  | "show"
  | "unpack"
  | "usedTooEarly";

export function constant(value: unknown): Atom {
  return { kind: "constant", value };
}

/** Calls `visit` on each of `steps`, and on the steps inside it. */
export function forEachStep(steps: readonly Step[], visit: (step: Step) => void): void {
  for (const step of steps) {
    visit(step);
    if (step.kind === "when" || step.kind === "block") forEachStep(step.steps, visit);
  }
}

/** `steps`, with `rewrite` applied to them and to each list of steps inside them. */
export function rewriteSteps(
  steps: readonly Step[],
  rewrite: (steps: readonly Step[]) => readonly Step[],
): readonly Step[] {
  return rewrite(
    steps.map((step) =>
      step.kind === "when" || step.kind === "block"
        ? { ...step, steps: rewriteSteps(step.steps, rewrite) }
        : step,
    ),
  );
}
