/** Templates, which make syntax from what patterns have matched. */
import type { Datum } from "../../syntax/datum.ts";
import { isList, itemsOf } from "../../values/list.ts";
import { RacketError, says } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { syntaxError } from "./expansion.ts";
import { listLike, Syntax, toDatum, vectorLike } from "./syntax-object.ts";

/** A template stands for a run of terms, though most for just one. A hole has a numbered value. */
export type Template =
  | { readonly kind: "constant"; readonly datum: Datum }
  /** An unquoted value need not be syntax, as a pattern variable's must. */
  | { readonly kind: "variable" | "unquoted"; readonly hole: number; readonly datum: Datum }
  | {
      readonly kind: "list" | "vector";
      readonly parts: readonly Template[];
      readonly tail?: Template;
      readonly datum: Datum;
    }
  /** `part`, once for each item of the lists in `holes`. */
  | {
      readonly kind: "repetition";
      readonly part: Template;
      readonly holes: readonly number[];
      readonly datum: Datum;
    }
  | {
      readonly kind: "splice";
      readonly part: Template;
      readonly datum: Datum;
      readonly complaint: string;
    }
  /** `part`, unless one of its variables matched nothing. */
  | { readonly kind: "either"; readonly part: Template; readonly otherwise?: Template };

/** A variable in an optional pattern has been used, and has no value. */
class Absence extends RacketError {
  constructor(name: Datum, value: Value) {
    const who = name.kind === "identifier" ? name.name : "?";
    super(says`${who}: attribute contains non-syntax value\n  value: ${value}`, "exn:fail:syntax");
    this.span = name.span;
  }
}

/** Adds the terms of `template` to `terms`, and gives those. */
export function fillIn(template: Template, values: readonly Value[], terms: Datum[] = []): Datum[] {
  switch (template.kind) {
    case "constant":
      terms.push(template.datum);
      break;
    case "variable":
    case "unquoted": {
      const value = values[template.hole] as Value;
      if (template.kind === "variable" && !(value instanceof Syntax))
        throw new Absence(template.datum, value);
      terms.push(toDatum(value, template.datum));
      break;
    }
    case "list":
    case "vector": {
      const items: Datum[] = [];
      for (const part of template.parts) fillIn(part, values, items);
      const [tail] = template.tail ? fillIn(template.tail, values) : [];
      const { kind, datum } = template;
      terms.push(kind === "list" ? listLike(datum, items, tail) : vectorLike(datum, items));
      break;
    }
    case "repetition":
      repeat(template, values, terms);
      break;
    case "splice": {
      const [list] = fillIn(template.part, values);
      if (list?.kind !== "list" || list.tail) throw new RacketError(() => template.complaint);
      for (const item of list.items) terms.push(item);
      break;
    }
    case "either": {
      const { length } = terms;
      try {
        fillIn(template.part, values, terms);
      } catch (error) {
        if (!(error instanceof Absence)) throw error;
        terms.length = length;
        if (template.otherwise) fillIn(template.otherwise, values, terms);
      }
    }
  }
  return terms;
}

function repeat(
  { part, holes, datum }: Template & { kind: "repetition" },
  values: readonly Value[],
  terms: Datum[],
): void {
  const columns = holes.map((hole) => {
    const list = values[hole] as Value;
    if (!isList(list)) throw new Absence(datum, list);
    return itemsOf(list);
  });
  const count = columns[0]?.length ?? 0;
  if (columns.some(({ length }) => length !== count))
    throw syntaxError("incompatible ellipsis match counts for template", datum, datum, "syntax");
  const inner = [...values];
  for (let at = 0; at < count; at++) {
    for (const [index, hole] of holes.entries()) inner[hole] = columns[index]?.[at] as Value;
    fillIn(part, inner, terms);
  }
}
