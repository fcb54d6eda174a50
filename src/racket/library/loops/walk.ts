/** Writes the code with which one clause of a `for` form goes through its sequence. */

import type { Datum } from "../../syntax/datum.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import type { Contract } from "../../values/contract.ts";
import { isList } from "../../values/list.ts";
import type { Primitive } from "../../values/primitive.ts";
import { nameOf } from "../../values/text.ts";
import { type Value, Vector } from "../../values/value.ts";
import { vector } from "../collections/vectors.ts";
import { anything, list, string, symbol } from "../contracts.ts";
import { control, primitive } from "../declare.ts";
import { exactNatural, real } from "../numbers/contracts.ts";
import type { SequenceClause } from "./clauses.ts";
import { type Cursor, startOf } from "./sequence.ts";

export interface Walk {
  /** Bindings made once, in order, before the loop. */
  readonly before: readonly Datum[];
  /** The loop's variable, with its first and next values, if it needs one. */
  readonly counter?: readonly [name: Datum, first: Datum, next: Datum];
  readonly hasMore: Datum;
  readonly element: Datum;
}

/** How long `sequence` is, if it can be gone through by index. */
function sizeOf(sequence: Value): number | false {
  if (sequence instanceof Vector) return sequence.items.length;
  return typeof sequence === "number" && sequence >= 0 && sequence;
}

const size = primitive({ name: "for", params: [anything], run: sizeOf });
/** The first place in a sequence: a list itself, an index, or else a cursor. */
const firstPlace = primitive({
  name: "for",
  params: [symbol, anything],
  run(variable, sequence) {
    if (isList(sequence)) return sequence;
    return sizeOf(sequence) === false ? startOf(sequence, nameOf(variable)) : 0;
  },
});
const advance = control({
  name: "for",
  params: [anything],
  run: (machine, cursor) => (cursor as Cursor).advance(machine),
});
const current = primitive({
  name: "for",
  givesMultipleValues: true,
  params: [anything],
  run: (cursor) => (cursor as Cursor).current,
});

/** Gives back its operand, or refuses it as the function `name` would. */
function checker(name: string, wanted: Contract<Value>): Primitive {
  return primitive({ name, params: [wanted], run: (given) => given });
}

const checkBound = checker("in-range", real);
const checkInclusiveBound = checker("in-inclusive-range", real);
const checkList = checker("in-list", list);
const checkVector = checker("in-vector", vector);
const checkString = checker("in-string", string);
const checkStart = checker("in-naturals", exactNatural);

/** The commonest `in-` functions need no cursor where they are written in the clause itself. */
export function walkOf(
  { variables, sequence }: SequenceClause,
  start: Primitive | undefined,
  scope: Scope,
  write: Writer,
): Walk {
  const [head, ...operands] = sequence.kind === "list" && !start ? sequence.items : [];
  const { length } = operands;
  if (scope.means(head, "in-range") && length >= 1 && length <= 3)
    return walkRange(operands, false, write);
  if (scope.means(head, "in-inclusive-range") && length >= 2 && length <= 3)
    return walkRange(operands, true, write);
  if (scope.means(head, "in-list") && length === 1) return walkList(operands, write);
  if (scope.means(head, "in-vector") && length === 1) return walkByIndex("vector", operands, write);
  if (scope.means(head, "in-string") && length === 1) return walkByIndex("string", operands, write);
  if (scope.means(head, "in-naturals") && length <= 1) return walkNaturals(operands, write);
  const cursor = write.fresh();
  const name = write`(quote ${variables[0] ?? cursor})`;
  if (!start) return walkAny(name, sequence, variables.length === 1, write);
  const before = [write`[${cursor} (${start} ${name} ${sequence})]`];
  return { before, hasMore: write`(${advance} ${cursor})`, element: write`(${current} ${cursor})` };
}

/** Lists, vectors and counts are gone through in the loop's own code, where V8 learns which it is. */
function walkAny(name: Datum, sequence: Datum, isSingle: boolean, write: Writer): Walk {
  const [whole, end, items, at] = [write.fresh(), write.fresh(), write.fresh(), write.fresh()];
  // Only a cursor can give multiple values. The `let` raises an error if it does where one is wanted.
  const reached = isSingle
    ? write`(let ([one (${current} ${at})]) one)`
    : write`(${current} ${at})`;
  return {
    // The loop does not mention `whole`, which would keep the start of a long stream alive.
    before: [
      write`[${whole} ${sequence}]`,
      write`[${end} (${size} ${whole})]`,
      write`[${items} (and (vector? ${whole}) ${whole})]`,
    ],
    counter: [
      at,
      write`(${firstPlace} ${name} ${whole})`,
      write`(if ${end} (add1 ${at}) (if (pair? ${at}) (cdr ${at}) ${at}))`,
    ],
    hasMore: write`(if ${end} (< ${at} ${end})
                       (if (null? ${at}) #f (or (pair? ${at}) (${advance} ${at}))))`,
    element: write`(if ${end} (if ${items} (vector-ref ${items} ${at}) ${at})
                       (if (pair? ${at}) (car ${at}) ${reached}))`,
  };
}

function walkRange(bounds: readonly Datum[], includesEnd: boolean, write: Writer): Walk {
  const check = includesEnd ? checkInclusiveBound : checkBound;
  const [below, above] = includesEnd ? [write`<=`, write`>=`] : [write`<`, write`>`];
  const before: Datum[] = [];
  const written = [bounds.length === 1 ? write`0` : [], bounds, write`1`].flat().slice(0, 3);
  const [from, to, by] = written.map((bound) => {
    if (bound.kind === "literal" && typeof bound.value === "number") return bound;
    const name = write.fresh();
    before.push(write`[${name} (${check} ${bound})]`);
    return name;
  }) as [Datum, Datum, Datum];
  const at = write.fresh();
  const hasMore =
    bounds.length < 3
      ? write`(${below} ${at} ${to})`
      : write`(if (< ${by} 0) (${above} ${at} ${to}) (${below} ${at} ${to}))`;
  return { before, counter: [at, from, write`(+ ${at} ${by})`], hasMore, element: at };
}

function walkList(source: readonly Datum[], write: Writer): Walk {
  const [whole, rest] = [write.fresh(), write.fresh()];
  return {
    before: [write`[${whole} (${checkList} ${source})]`],
    counter: [rest, whole, write`(cdr ${rest})`],
    hasMore: write`(pair? ${rest})`,
    element: write`(car ${rest})`,
  };
}

function walkByIndex(kind: "vector" | "string", source: readonly Datum[], write: Writer): Walk {
  const [whole, at] = [write.fresh(), write.fresh()];
  const [check, length, ref] =
    kind === "vector"
      ? [checkVector, write`vector-length`, write`vector-ref`]
      : [checkString, write`string-length`, write`string-ref`];
  return {
    before: [write`[${whole} (${check} ${source})]`],
    counter: [at, write`0`, write`(add1 ${at})`],
    hasMore: write`(< ${at} (${length} ${whole}))`,
    element: write`(${ref} ${whole} ${at})`,
  };
}

function walkNaturals([start]: readonly Datum[], write: Writer): Walk {
  const [from, at] = [write.fresh(), write.fresh()];
  return {
    before: [write`[${from} (${checkStart} ${start ?? write`0`})]`],
    counter: [at, from, write`(add1 ${at})`],
    hasMore: write`#t`,
    element: at,
  };
}
