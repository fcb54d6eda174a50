import { SourceError } from "../../../values/problem.ts";
import type { Datum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, keywordOf } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import type { Expression, Failure, Reference } from "../../tree.ts";
import { keyword } from "./expectations.ts";

export interface Template extends Failure {
  /** The uses of variables in it. They never run, but the stepper substitutes for them. */
  readonly mentions: readonly Expression[];
}

/** The names that `items` would bind if they were code: those of a `lambda`, a `let` or a `local`. */
function namesBoundBy([head, header]: readonly Datum[]): (Datum | undefined)[] {
  if (head?.kind !== "identifier" || header?.kind !== "list") return [];
  if (["lambda", "λ", "define"].includes(head.name)) return [...header.items];
  const first = (each: Datum | undefined): Datum | undefined =>
    each?.kind === "list" ? each.items[0] : each;
  if (["let", "let*", "letrec"].includes(head.name)) return header.items.map(first);
  if (head.name !== "local") return [];
  return header.items.map((each) => first(each.kind === "list" ? each.items[1] : undefined));
}

function mentionsIn(template: Datum, scope: Scope): Reference[] {
  const mentions: Reference[] = [];
  const pending: [Datum, shadowed: readonly string[]][] = [[template, []]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [datum, shadowed] = next;
    if (datum.kind === "identifier" && !shadowed.includes(datum.name)) {
      const target = scope.lookup(datum);
      if (target?.kind === "variable")
        mentions.push({ kind: "reference", target, span: datum.span });
    } else if (datum.kind === "list" && !scope.means(datum.items[0], "quote")) {
      const bound = namesBoundBy(datum.items).flatMap((each) =>
        each?.kind === "identifier" ? each.name : [],
      );
      const inside = bound.length > 0 ? [...shadowed, ...bound] : shadowed;
      for (const item of datum.items) pending.push([item, inside]);
    }
  }
  return mentions;
}

/** What follows the dots is not parsed, so a template may hold anything. */
function unfinished(datum: Datum, scope: Scope): Template {
  const { span } = datum;
  const message = `${keywordOf(datum)}: expected a finished expression, but found a template`;
  return {
    kind: "failure",
    problem: new SourceError(message, span),
    mentions: mentionsIn(datum, scope),
    span,
  };
}

export const templateForms: readonly (Entry & Form)[] = [2, 3, 4, 5, 6].map((length) => {
  const name = ".".repeat(length);
  return keyword({
    name,
    in: "bsl",
    doc: "Stands for code that is yet to be written. Reaching it is an error.",
    example: [`(define (todo x) (${name} x)) "accepted"`, '"accepted"'],
    parse: unfinished,
    bare: unfinished,
  });
});
