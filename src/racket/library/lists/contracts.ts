import { argumentError, type Contract, contract, refusing } from "../../values/contract.ts";
import { type DottedPair, isPair, type List, Pair } from "../../values/list.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { list, procedureTaking } from "../contracts.ts";
import { type AnyPair, isCircular } from "./spine.ts";

export const pair: Contract<AnyPair> = contract("pair?", isPair);

export const nonEmptyList: Contract<Pair> = contract(
  "(and/c list? (not/c empty?))",
  (value) => value instanceof Pair,
);

/** The usual error for what is no list, or one of its own for a list that has no end. */
export function notAList(who: string, given: Value): RacketError {
  return isCircular(given)
    ? failure`${who}: ${given} is circular`
    : argumentError(who, "list?", given);
}

export const finiteList: Contract<List> = refusing(list, ({ who, given }) => notAList(who, given));

/** The teaching languages look only at the front of a list, so a circular one passes. */
export function startsAsList(value: Value): value is List | DottedPair {
  return value === null || isPair(value);
}

/** The list that a teaching language takes after an item, as `cons` and `member` do. */
export const listAfterItem: Contract<List | DottedPair> = refusing(
  contract("list?", startsAsList),
  ({ who, given, args }) =>
    failure`${who}: second argument must be a list, but received ${args[0] as Value} and ${given}`,
);

/** The teaching languages' check on `append` and `list*`, which keeps dotted pairs from arising. */
export function checkLastIsList(who: string, args: readonly Value[]): void {
  const last = args.at(-1) ?? null;
  if (!startsAsList(last))
    throw failure`${who}: last argument must be a list, but received ${last}`;
}

/** A function of one item, as racket/list describes it. */
export const oneToOne: Contract<Procedure> = procedureTaking(1, "(-> any/c any/c)");
