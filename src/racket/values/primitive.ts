import type { Contract } from "./contract.ts";
import type { ParameterList } from "./flexible.ts";
import type { Parameter } from "./parameter.ts";
import type { Arity } from "./procedure.ts";
import type { StructOperation, StructType } from "./struct.ts";
import type { Value } from "./value.ts";

/** What a primitive's `run` needs and gives. `library/declare.ts` has the types of each. */
export type Protocol =
  /** `run(...args)` gives a value. */
  | "pure"
  /** `run(machine, ...args)` gives a value. */
  | "effect"
  /** `run(machine, ...args)` gives a value, or what a last call or a wait gave. */
  | "control"
  /** `run(machine, ...args)` is a generator, since it goes on after calling a student's code. */
  | "task";

/** A procedure written in TypeScript. Its contracts are checked before `run` is called. */
export interface Primitive {
  readonly kind: "primitive";
  readonly name: string;
  readonly protocol: Protocol;
  readonly params: readonly Contract[];
  readonly optional?: readonly Contract[];
  readonly rest?: Contract;
  readonly keywords?: Readonly<Record<string, Contract>>;
  readonly run: (...args: never[]) => unknown;
  /** Does as `run` does for two arguments, without an array for the rest. */
  readonly binary?: (a: never, b: never) => unknown;
  /** Set on a built-in parameter: given a machine, where that run keeps the value. */
  readonly parameter?: (machine: never) => Parameter;
  /** Set if it wraps a worker in a procedure with these parameters. The compiler can call the worker directly. */
  readonly parameters?: ParameterList;
  /** Set if it changes a box, pair, vector, table or structure. */
  readonly mutates?: true;
  /** Set if it can give more values than one, or none, other than by passing on those of a call. */
  readonly givesMultipleValues?: boolean;
  /** Set if it is one of a structure's procedures, which the compiler can then write inline. */
  readonly struct?: { readonly type: StructType; readonly operation: StructOperation };
  /** Set if it gives the method or the field of an object by name, which is written inline too. */
  readonly member?: "method" | "field";
}

/** The `keywords` of a primitive that takes any at all, to pass them on. */
export const ANY_KEYWORDS: Readonly<Record<string, Contract<Value>>> = {};

export function arityOf({ params, optional, rest }: Primitive): Arity {
  const max = rest ? Number.POSITIVE_INFINITY : params.length + (optional?.length ?? 0);
  return { min: params.length, max };
}

/** The contract on the argument at `position`, which must be within the arity. */
export function contractAt({ params, optional, rest }: Primitive, position: number): Contract {
  return (params[position] ?? optional?.[position - params.length] ?? rest) as Contract;
}

/** Can a call of `primitive` run a student's code, or wait? */
export function maySuspend({ protocol }: Primitive): boolean {
  return protocol === "control" || protocol === "task";
}

/** Is it a library's? One that a form or a student's structure makes may have any name at all. */
export function isBuiltIn(primitive: Primitive): boolean {
  return "in" in primitive;
}

const FOLDS = new Set(["+", "-", "*", "min", "max", "bitwise-and", "bitwise-ior", "bitwise-xor"]);

/** Is a call of it on many numbers the same as calls on two at a time, from left to right? */
export function foldsLeft({ name, binary }: Primitive): boolean {
  return binary !== undefined && FOLDS.has(name);
}
