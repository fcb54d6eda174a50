/** Procedures with optional, keyword or rest parameters, made from ones that have none. */
import { anything } from "./contract.ts";
import { cons } from "./list.ts";
import type { Primitive } from "./primitive.ts";
import {
  arityIncludes,
  type Code,
  generalProcedure,
  maskOf,
  Procedure,
  type Result,
  type Signature,
} from "./procedure.ts";
import { Opaque, type Value } from "./value.ts";

/** Passed in place of an optional argument that a call leaves out. */
export const ABSENT: Opaque = new Opaque("absent");

/** A parameter, other than the one for the rest. */
export interface Slot {
  readonly keyword: string | undefined;
  readonly isOptional: boolean;
}

/** What arguments are made of: values, or else the compiler's operations. */
export interface Makings<T> {
  readonly absent: T;
  readonly empty: T;
  readonly cons: (first: T, rest: T) => T;
}

const AS_VALUES: Makings<Value> = { absent: ABSENT, empty: null, cons };

/** The arguments of a call, given the keyword of each that has one. */
export function byKeyword<T>(
  args: readonly T[],
  keywords: readonly (string | undefined)[] = [],
): { positional: T[]; named: Map<string, T> } {
  const positional = args.filter((_, index) => keywords[index] === undefined);
  const named = new Map<string, T>();
  for (const [index, keyword] of keywords.entries()) {
    if (keyword !== undefined) named.set(keyword, args[index] as T);
  }
  return { positional, named };
}

/** The parameters of a procedure. Its work is done by a worker: a lambda with one parameter for each. */
export class ParameterList {
  readonly signature: Signature;

  constructor(
    name: string | undefined,
    private readonly slots: readonly Slot[],
    private readonly hasRest: boolean,
    isMethod = false,
  ) {
    const positional = slots.filter(({ keyword }) => keyword === undefined);
    const min = positional.filter(({ isOptional }) => !isOptional).length;
    const allowed = slots.flatMap(({ keyword }) => keyword ?? []);
    const required = slots.flatMap(({ keyword, isOptional }) =>
      isOptional ? [] : (keyword ?? []),
    );
    this.signature = {
      name,
      arity: { min, max: hasRest ? Number.POSITIVE_INFINITY : positional.length },
      keywords: allowed.length > 0 ? { allowed, required } : undefined,
      isMethod,
    };
  }

  /** The procedure with these parameters. The compiler may offer faster `code` for the calls in `mask`. */
  wrap(worker: Procedure, mask = 0, code?: Code): Procedure {
    const general = generalProcedure(
      this.signature,
      (args, keywords) => worker.code(...this.arrange(args, keywords, AS_VALUES)),
      worker,
    );
    return code ? new Procedure(mask, code, general.signature, worker) : general;
  }

  /** The worker's arguments for a call that fits. */
  arrange<T>(
    args: readonly T[],
    keywords: ReadonlyMap<string, T> | undefined,
    { absent, empty, cons }: Makings<T>,
  ): T[] {
    const { slots, hasRest } = this;
    const arranged = new Array<T>(slots.length + Number(hasRest));
    let next = 0;
    for (let index = 0; index < slots.length; index++) {
      const { keyword } = slots[index] as Slot;
      const given = keyword === undefined ? args[next++] : keywords?.get(keyword);
      arranged[index] = given === undefined ? absent : given;
    }
    if (!hasRest) return arranged;
    let rest = empty;
    for (let index = args.length - 1; index >= next; index--) rest = cons(args[index] as T, rest);
    arranged[slots.length] = rest;
    return arranged;
  }
}

/** A primitive that wraps a procedure which has a parameter for each slot, and then for the rest. */
export function flexibleMaker(parameters: ParameterList): Primitive {
  const run = (worker: Procedure): Procedure => parameters.wrap(worker);
  return {
    kind: "primitive",
    name: "lambda",
    protocol: "pure",
    params: [anything],
    run,
    parameters,
  };
}

/** A call with more arguments than this searches for its clause. */
const MOST_DIRECT = 3;

/** A primitive that joins the procedures for the clauses of a `case-lambda`. */
export function casesMaker(name: string | undefined): Primitive {
  const run = (clauses: Procedure[]): Procedure => {
    const cases = clauses.map(({ signature }) => signature.arity);
    const min = Math.min(...cases.map((arity) => arity.min));
    const max = Math.max(...cases.map((arity) => arity.max));
    const clauseFor = (count: number): Procedure | undefined =>
      clauses.find(({ signature }) => arityIncludes(signature.arity, count));
    const dispatch = (args: readonly Value[]): Result => {
      const clause = clauseFor(args.length) as Procedure;
      return clause.signature.general ? clause.signature.general(args) : clause.code(...args);
    };
    const isMethod = clauses[0]?.signature.isMethod;
    const arity = { min, max, cases };
    const general = generalProcedure({ name, arity, isMethod }, dispatch, clauses);
    const direct: Procedure[] = [];
    let mask = 0;
    for (let count = 0; count <= MOST_DIRECT; count++) {
      const clause = clauseFor(count);
      if (!clause || !(clause.mask & maskOf(count))) continue;
      direct[count] = clause;
      mask |= maskOf(count);
    }
    const code = (...args: Value[]): Result => {
      const clause = direct[args.length];
      return clause ? clause.code(...args) : dispatch(args);
    };
    return new Procedure(mask, code, general.signature, clauses);
  };
  return {
    kind: "primitive",
    name: "case-lambda",
    protocol: "pure",
    params: [],
    rest: anything,
    run,
  };
}
