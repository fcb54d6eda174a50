/** Making hash tables, copying them, and asking what kind one is. */
import { argumentError } from "../../values/contract.ts";
import { type HashEntry, HashTable, type KeyRule } from "../../values/hash.ts";
import { car, cdr, isList, isPair, itemsOf } from "../../values/list.ts";
import type { Value } from "../../values/value.ts";
import { anything, listOf } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { pair } from "../lists/contracts.ts";
import {
  alternating,
  comparisonOf,
  hash,
  KEY_RULES,
  kindOf,
  mutableCopy,
  newTable,
  type TableKind,
} from "./tables.ts";

const MAKER_PREFIXES: Readonly<Record<TableKind, string>> = {
  mutable: "make-",
  immutable: "make-immutable-",
  weak: "make-weak-",
};

/** Advanced Student has no dotted pairs, so its entries are lists. The errors are Racket's. */
function entriesInLists(lists: Value): HashEntry[] {
  if (!isList(lists)) throw argumentError("map", "list?", lists);
  return itemsOf(lists).map((entry) => {
    if (!isPair(entry)) throw argumentError("car", "pair?", entry);
    const rest = cdr(entry);
    if (!isPair(rest)) throw argumentError("cadr", "(cons/c any/c pair?)", entry);
    return [car(entry), car(rest)];
  });
}

function teachingMaker(kind: TableKind, rule: KeyRule): Export {
  const name = `${MAKER_PREFIXES[kind]}hash${rule.suffix}`;
  return effect({
    name,
    in: "asl",
    doc: `A new ${kind} table, from lists of a key and a value. It compares keys with \`${comparisonOf(rule)}\`.`,
    example: [`(hash-ref (${name} '((a 1) (b 2))) 'b)`, "2"],
    params: [],
    optional: [anything],
    run: (machine, lists = null) => newTable(machine, kind, rule, entriesInLists(lists)),
  });
}

function racketMaker(kind: TableKind, rule: KeyRule): Export {
  const name = `${MAKER_PREFIXES[kind]}hash${rule.suffix}`;
  return effect({
    name,
    in: "racket/base",
    doc: `A new ${kind} table, from pairs of a key and a value. It compares keys with \`${comparisonOf(rule)}\`.`,
    example: [`(hash-ref (${name} '((a . 1) (b . 2))) 'b)`, "2"],
    params: [],
    optional: [listOf(pair)],
    run: (machine, pairs) => {
      const entries = (pairs ?? []).map((each): HashEntry => [car(each), cdr(each)]);
      return newTable(machine, kind, rule, entries);
    },
  });
}

function primitivesFor(rule: KeyRule): Export[] {
  const name = `hash${rule.suffix}`;
  const comparison = comparisonOf(rule);
  return [
    teachingMaker("mutable", rule),
    teachingMaker("immutable", rule),
    racketMaker("mutable", rule),
    racketMaker("immutable", rule),
    racketMaker("weak", rule),
    effect({
      name,
      in: "racket/base",
      doc: `An immutable table, from each key followed by its value. It compares keys with \`${comparison}\`.`,
      example: [`(${name} 'a 1)`, `'#${name}((a . 1))`],
      params: [],
      rest: anything,
      run: (machine, args) => newTable(machine, "immutable", rule, alternating(name, args)),
    }),
    primitive({
      name: `hash-${comparison}`,
      in: FROM_ASL,
      doc: `Does the table compare keys with \`${comparison}\`?`,
      example: [`(hash-${comparison} (make-${name}))`, "#true"],
      params: [hash],
      run: (table) => table.rule === rule,
    }),
  ];
}

export const hashMakers = (): Export[] => [
  ...KEY_RULES.flatMap(primitivesFor),
  primitive({
    name: "hash?",
    in: FROM_ASL,
    doc: "Is the value a hash table?",
    example: ["(hash? (make-hash))", "#true"],
    params: [anything],
    run: (value) => value instanceof HashTable,
  }),
  primitive({
    name: "hash-weak?",
    in: "racket/base",
    doc: "Was the table made as a weak one?",
    example: ["(hash-weak? (make-hash))", "#f"],
    params: [hash],
    run: (table) => kindOf(table) === "weak",
  }),
  primitive({
    name: "hash-strong?",
    in: "racket/base",
    doc: "Was the table made as an ordinary one, and not as a weak one?",
    example: ["(hash-strong? (make-hash))", "#t"],
    params: [hash],
    run: (table) => kindOf(table) !== "weak",
  }),
  effect({
    name: "hash-copy",
    in: FROM_ASL,
    doc: "A new mutable table with the same entries.",
    example: ["(hash-copy (make-immutable-hash '((a 1))))", "(make-hash (list (list 'a 1)))"],
    params: [hash],
    run: mutableCopy,
  }),
  effect({
    name: "hash-copy-clear",
    in: "racket/base",
    doc: "An empty table of the same kind.",
    example: ["(hash-copy-clear (hasheq 'a 1))", "'#hasheq()"],
    params: [hash],
    run: (machine, table) => newTable(machine, kindOf(table), table.rule, []),
  }),
];
