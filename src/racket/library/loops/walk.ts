/** Writes the code with which one clause of a `for` form goes through its sequence. */
import type { Datum } from "../../syntax/datum.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import type { Primitive } from "../../values/primitive.ts";
import { nameOf } from "../../values/text.ts";
import { anything, list, symbol } from "../contracts.ts";
import { control, primitive } from "../declare.ts";
import { real } from "../numbers/contracts.ts";
import type { SequenceClause } from "./clauses.ts";
import { type Cursor, startOf } from "./sequence.ts";

export interface Walk {
  /** Bindings made once, before the loop. */
  readonly before: readonly Datum[];
  /** The loop's variable, with its first and next values, if it needs one. */
  readonly counter?: readonly [name: Datum, first: Datum, next: Datum];
  readonly hasMore: Datum;
  readonly element: Datum;
}

const startCursor = primitive({
  name: "for",
  params: [symbol, anything],
  run: (variable, sequence) => startOf(sequence, nameOf(variable)),
});
const advance = control({
  name: "for",
  params: [anything],
  run: (machine, cursor) => (cursor as Cursor).advance(machine),
});
const current = primitive({
  name: "for",
  params: [anything],
  run: (cursor) => (cursor as Cursor).current,
});
const checkBound = primitive({ name: "in-range", params: [real], run: (bound) => bound });
const checkList = primitive({ name: "in-list", params: [list], run: (given) => given });

/** An `in-range` or `in-list` that is written in its clause needs no cursor. */
export function walkOf(
  { variables, sequence }: SequenceClause,
  start: Primitive | undefined,
  scope: Scope,
  write: Writer,
): Walk {
  const [head, ...operands] = sequence.kind === "list" && !start ? sequence.items : [];
  const { length } = operands;
  if (scope.means(head, "in-range") && length >= 1 && length <= 3) return count(operands, write);
  if (scope.means(head, "in-list") && length === 1) return descend(operands, write);
  const cursor = write.fresh();
  const name = variables[0] ?? cursor;
  const before = [write`[${cursor} (${start ?? startCursor} (quote ${name}) ${sequence})]`];
  return { before, hasMore: write`(${advance} ${cursor})`, element: write`(${current} ${cursor})` };
}

function count(bounds: readonly Datum[], write: Writer): Walk {
  const written = [bounds.length === 1 ? write`0` : [], bounds, write`1`].flat();
  const [from, to, by, at] = [write.fresh(), write.fresh(), write.fresh(), write.fresh()];
  const before = [from, to, by].map(
    (bound, index) => write`[${bound} (${checkBound} ${written[index] as Datum})]`,
  );
  const hasMore =
    bounds.length < 3
      ? write`(< ${at} ${to})`
      : write`(if (< ${by} 0) (> ${at} ${to}) (< ${at} ${to}))`;
  return { before, counter: [at, from, write`(+ ${at} ${by})`], hasMore, element: at };
}

function descend(source: readonly Datum[], write: Writer): Walk {
  const [whole, rest] = [write.fresh(), write.fresh()];
  return {
    before: [write`[${whole} (${checkList} ${source})]`],
    counter: [rest, whole, write`(cdr ${rest})`],
    hasMore: write`(pair? ${rest})`,
    element: write`(car ${rest})`,
  };
}
