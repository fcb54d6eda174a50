/** Procedures with optional, keyword or rest parameters, made from ones that have none. */
import { anything } from "./contract.ts";
import { listFrom } from "./list.ts";
import type { Primitive } from "./primitive.ts";
import { arityIncludes, generalProcedure, type Procedure, type Result } from "./procedure.ts";
import { Opaque, type Value } from "./value.ts";

/** Passed in place of an optional argument that a call leaves out. */
export const ABSENT: Opaque = new Opaque("absent");

/** A parameter, other than the one for the rest. */
export interface Slot {
  readonly keyword: string | undefined;
  readonly isOptional: boolean;
}

/** A primitive that wraps a procedure which has a parameter for each slot, and then for the rest. */
export function flexibleMaker(
  name: string | undefined,
  slots: readonly Slot[],
  hasRest: boolean,
): Primitive {
  const positional = slots.filter(({ keyword }) => keyword === undefined);
  const min = positional.filter(({ isOptional }) => !isOptional).length;
  const allowed = slots.flatMap(({ keyword }) => keyword ?? []);
  const required = slots.flatMap(({ keyword, isOptional }) => (isOptional ? [] : (keyword ?? [])));
  const signature = {
    name,
    arity: { min, max: hasRest ? Number.POSITIVE_INFINITY : positional.length },
    keywords: allowed.length > 0 ? { allowed, required } : undefined,
  };
  const run = (plain: Procedure): Procedure =>
    generalProcedure(signature, (args, keywords) => {
      let next = 0;
      const values = slots.map(({ keyword }): Value => {
        const value = keyword === undefined ? args[next++] : keywords?.get(keyword);
        return value === undefined ? ABSENT : value;
      });
      if (hasRest) values.push(listFrom(args.slice(next)));
      return plain.code(...values);
    });
  return { kind: "primitive", name: "lambda", protocol: "pure", params: [anything], run };
}

/** A primitive that joins the procedures for the clauses of a `case-lambda`. */
export function casesMaker(name: string | undefined): Primitive {
  const run = (clauses: Procedure[]): Procedure => {
    const cases = clauses.map(({ signature }) => signature.arity);
    const min = Math.min(...cases.map((arity) => arity.min));
    const max = Math.max(...cases.map((arity) => arity.max));
    return generalProcedure({ name, arity: { min, max, cases } }, (args): Result => {
      const clause = clauses.find(({ signature }) =>
        arityIncludes(signature.arity, args.length),
      ) as Procedure;
      return clause.signature.general ? clause.signature.general(args) : clause.code(...args);
    });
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
