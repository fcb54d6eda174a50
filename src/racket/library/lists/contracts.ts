import { argumentError, type Contract, contract, refusing } from "../../values/contract.ts";
import { type DottedPair, isPair, type List, Pair } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { list } from "../contracts.ts";
import { type AnyPair, isCircular } from "./spine.ts";

export const pair: Contract<AnyPair> = contract("pair?", isPair);

export const nonEmptyList: Contract<Pair> = contract(
  "(and/c list? (not/c empty?))",
  (value) => value instanceof Pair,
);

/** A list, with an error of its own for one that has no end. */
export const finiteList: Contract<List> = refusing(list, ({ who, given }) =>
  isCircular(given) ? failure`${who}: ${given} is circular` : argumentError(who, "list?", given),
);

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
