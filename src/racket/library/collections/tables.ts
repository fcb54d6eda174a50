/** What the primitives on hash tables, sets and dictionaries have in common. */
import type { Machine } from "../../runtime/machine.ts";
import { type Contract, contract } from "../../values/contract.ts";
import {
  BY_EQ,
  BY_EQUAL,
  BY_EQV,
  type HashEntry,
  HashTable,
  ImmutableHash,
  type KeyRule,
  MutableHash,
} from "../../values/hash.ts";
import { listFrom } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { Procedure, type Result } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { takes } from "../functions/checks.ts";

/** What an entry costs, for `Machine.allocate`. */
const ENTRY_BYTES = 100;

export const KEY_RULES: readonly KeyRule[] = [BY_EQUAL, BY_EQV, BY_EQ];

export const hash: Contract<HashTable> = contract("hash?", (value) => value instanceof HashTable);

export const immutableHash: Contract<ImmutableHash> = contract(
  "(and/c hash? immutable?)",
  (value) => value instanceof ImmutableHash,
);

export const mutableHash: Contract<MutableHash> = contract(
  "(and/c hash? (not/c immutable?))",
  (value) => value instanceof MutableHash,
);

export type TableKind = "immutable" | "mutable" | "weak";

export function kindOf(table: HashTable): TableKind {
  if (table instanceof MutableHash) return table.weak ? "weak" : "mutable";
  return "immutable";
}

/** The name of the procedure that tables with this rule compare their keys with. */
export function comparisonOf({ suffix }: KeyRule): string {
  return `${suffix || "equal"}?`;
}

/** The table of `entries`, charged to the run. */
export function newTable(
  machine: Machine,
  kind: TableKind,
  rule: KeyRule,
  entries: readonly HashEntry[],
): HashTable {
  machine.allocate(entries.length * ENTRY_BYTES);
  if (kind === "immutable") return new ImmutableHash(rule).withAll(entries);
  return new MutableHash(rule, kind === "weak").setAll(entries);
}

export function mutableCopy(machine: Machine, table: HashTable): HashTable {
  const kind = kindOf(table) === "weak" ? "weak" : "mutable";
  return newTable(machine, kind, table.rule, table.entries());
}

/** What stands in for a missing key: `fallback` itself, or its result if it is a procedure. */
export function fallbackResult(machine: Machine, fallback: Value): Result {
  if (!(fallback instanceof Procedure)) return fallback;
  if (takes(fallback, 0)) return machine.apply(fallback, []);
  throw failure`hash-ref: arity mismatch for failure procedure;\n given procedure does not accept zero arguments\n  procedure: ${fallback}`;
}

/** The entries in arguments that go key, value, key, value. */
export function alternating(who: string, args: readonly Value[]): HashEntry[] {
  if (args.length % 2 === 1) {
    throw who.includes("*")
      ? failure`${who}: expected an even number of association elements, but received an odd number of association elements\n  association elements: ${listFrom(args)}`
      : failure`${who}: key does not have a value (i.e., an odd number of arguments were provided)\n  key: ${args.at(-1) as Value}`;
  }
  const entries: HashEntry[] = [];
  for (let at = 0; at < args.length; at += 2)
    entries.push([args[at] as Value, args[at + 1] as Value]);
  return entries;
}
