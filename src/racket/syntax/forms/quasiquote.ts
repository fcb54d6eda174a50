import { Pair } from "../../values/list.ts";
import { survey } from "../../values/print/sharing.ts";
import { type SourceError, unsupported } from "../../values/problem.ts";
import { symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import type { Datum, ListDatum } from "../datum.ts";
import type { Scope } from "../scope.ts";
import { type Writer, writer } from "../writer.ts";

/** Where the teaching languages and `#lang racket` differ. */
export interface QuasiquoteRules {
  /** The error for an `unquote` or `unquote-splicing` that is out of place. */
  misuse(keyword: string, datum: Datum): SourceError;
  /** Whether a splice at the end of a list may be something other than a list. */
  readonly allowsImproper: boolean;
}

const NESTING: ReadonlyMap<string, number> = new Map([
  ["quasiquote", 1],
  ["unquote", -1],
  ["unquote-splicing", -1],
]);

function holdsUnquote(literal: Value): boolean {
  const parts = [...survey(literal).parts.keys()];
  return parts.some((part) => part instanceof Pair && part.first === symbolNamed("unquote"));
}

/** The calls that build `template`, the operand of the quasiquotation `origin`. */
export function expandQuasiquote(
  template: Datum,
  origin: Datum,
  scope: Scope,
  rules: QuasiquoteRules,
): Datum {
  const write: Writer = writer(scope, origin);
  const keywordAt = (datum: Datum | undefined): string | undefined =>
    [...NESTING.keys()].find((keyword) => scope.means(datum, keyword));

  function expand(datum: Datum, depth: number): Datum {
    if (datum.kind === "list") return expandList(datum, depth);
    const keyword = keywordAt(datum);
    if (keyword && keyword !== "quasiquote") throw rules.misuse(keyword, datum);
    if (datum.kind === "literal" && !datum.items && holdsUnquote(datum.value))
      throw unsupported("unquote within a box or a hash table", datum.span);
    if (datum.kind !== "literal" || !datum.items) return write`(quote ${datum})`;
    return write`(list->vector ${expandList({ kind: "list", items: datum.items, span: datum.span }, depth)})`;
  }

  function expandList({ items, tail, span }: ListDatum, depth: number): Datum {
    const keyword = items.length === 2 && !tail ? keywordAt(items[0]) : undefined;
    if (keyword) {
      const inner = depth + (NESTING.get(keyword) as number);
      const operand = items.slice(1);
      if (inner >= 0)
        return write`(cons (quote ${items[0] as Datum}) ${expandItems(operand, undefined, inner)})`;
      if (keyword === "unquote") return operand[0] as Datum;
      throw rules.misuse(keyword, items[0] as Datum);
    }
    // The reader sees (a . ,b) as (a unquote b).
    if (!tail && items.length > 2 && keywordAt(items.at(-2))) {
      return expandItems(items.slice(0, -2), { kind: "list", items: items.slice(-2), span }, depth);
    }
    return expandItems(items, tail, depth);
  }

  function expandItems(items: readonly Datum[], tail: Datum | undefined, depth: number): Datum {
    const lists: Datum[] = [];
    let single: Datum[] = [];
    for (const item of items) {
      const isSplice =
        depth === 0 &&
        item.kind === "list" &&
        item.items.length === 2 &&
        keywordAt(item.items[0]) === "unquote-splicing";
      if (isSplice) {
        if (single.length > 0) lists.push(write`(list ${single})`);
        lists.push(item.items[1] as Datum);
        single = [];
      } else {
        single.push(expand(item, depth));
      }
    }
    if (lists.length === 0 && !tail) return write`(list ${single})`;
    if (single.length > 0 || !rules.allowsImproper) lists.push(write`(list ${single})`);
    return write`(append ${lists} ${tail ? expand(tail, depth) : []})`;
  }

  return expand(template, 0);
}
