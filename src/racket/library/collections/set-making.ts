/** Making sets, copying them, and asking what kind one is. */
import { blaming, contract } from "../../values/contract.ts";
import { HashSet, type KeyRule } from "../../values/hash.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { anySet, immutableSet, isAnySet, membersOf, newSet } from "./set-values.ts";
import { comparisonOf, KEY_RULES, kindOf, mutableCopy, type TableKind } from "./tables.ts";

const KINDS: readonly TableKind[] = ["immutable", "mutable", "weak"];

function makers(kind: TableKind, rule: KeyRule): Export[] {
  const name = `${kind === "immutable" ? "" : `${kind}-`}set${rule.suffix}`;
  const compares = `It compares them with \`${comparisonOf(rule)}\`.`;
  return [
    effect({
      name,
      in: "racket/set",
      doc: `A new ${kind} set of the arguments. ${compares}`,
      example: [`(${name} 1 1)`, `(${name} 1)`],
      params: [],
      rest: anything,
      run: (machine, members) => newSet(machine, kind, rule, members),
    }),
    effect({
      name: `list->${name}`,
      in: "racket/set",
      doc: `A new ${kind} set of the items of a list. ${compares}`,
      example: [`(list->${name} '(1 1))`, `(${name} 1)`],
      params: [blaming("in-stream", contract("stream?", isAnySet))],
      run: (machine, members) => newSet(machine, kind, rule, membersOf(members)),
    }),
  ];
}

function question(
  name: string,
  doc: string,
  sample: string,
  test: (set: HashSet) => boolean,
): Export {
  return primitive({
    name,
    in: "racket/set",
    doc,
    example: [`(${name} (${sample}))`, "#t"],
    params: [anything],
    run: (value: Value) => value instanceof HashSet && test(value),
  });
}

export const setMakers = (): Export[] => [
  ...KINDS.flatMap((kind) => KEY_RULES.flatMap((rule) => makers(kind, rule))),
  ...KINDS.map((kind) =>
    question(
      kind === "immutable" ? "set?" : `set-${kind}?`,
      `Is the value a set that was made as ${kind}?`,
      kind === "immutable" ? "set" : `${kind}-set`,
      ({ table }) => kindOf(table) === kind,
    ),
  ),
  ...KEY_RULES.map((rule) =>
    question(
      `set-${comparisonOf(rule)}`,
      `Is the value a set that compares members with \`${comparisonOf(rule)}\`?`,
      `set${rule.suffix}`,
      ({ table }) => table.rule === rule,
    ),
  ),
  primitive({
    name: "generic-set?",
    in: "racket/set",
    doc: "Is the value a set of any kind, or a list, which can serve as one?",
    example: ["(generic-set? '(1 2))", "#t"],
    params: [anything],
    run: isAnySet,
  }),
  effect({
    name: "set-copy",
    in: "racket/set",
    doc: "A new mutable set with the same members.",
    example: ["(set-copy (set 1))", "(mutable-set 1)"],
    params: [anySet],
    run: (machine, set) => {
      if (!(set instanceof HashSet)) throw failure`set-copy: not implemented for ${set}`;
      return new HashSet(mutableCopy(machine, set.table));
    },
  }),
  ...["set-copy-clear", "set-clear"].map((name) =>
    effect({
      name,
      in: "racket/set",
      doc: "An empty set of the same kind.",
      example: [`(${name} (seteq 1))`, "(seteq)"],
      params: [name === "set-clear" ? immutableSet : anySet],
      run: (machine, set) =>
        set instanceof HashSet ? newSet(machine, kindOf(set.table), set.table.rule, []) : null,
    }),
  ),
];
