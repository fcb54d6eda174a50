/** The `match` of 2htdp/abstraction, in which every name is a variable. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import type { Export } from "../declare.ts";
import { writeMatch } from "../match/clauses.ts";
import { ABSTRACTION, Parts } from "./shapes.ts";

const UNKNOWN_PATTERN =
  "expected identifier or expected one of these literal symbols: `quote', `cons', `list', or `?'";

/** `pattern` as `#lang racket` would write it. Throws if this library does not allow it. */
function translate(origin: ListDatum, pattern: Datum, scope: Scope): Datum {
  const write = writer(scope, pattern);
  if (pattern.kind === "identifier") return write`(var ${pattern})`;
  if (pattern.kind === "literal") {
    if (pattern.items || keywordIn(pattern) !== undefined)
      throw formError(origin, "expected pattern", pattern);
    return pattern;
  }
  const parts = new Parts(origin, pattern);
  const inner = (part: Datum): Datum => translate(origin, part, scope);
  const head = parts.next("identifier");
  const ending = (...operands: Datum[]): Datum => {
    parts.each((extra) => {
      throw formError(origin, "unexpected term", extra);
    });
    return write`(${head} ${operands})`;
  };
  switch (head.kind === "identifier" && head.name) {
    case "quote":
      return ending(parts.next("any term"));
    case "cons":
      return ending(inner(parts.next("pattern")), inner(parts.next("pattern")));
    case "?":
      return ending(parts.name());
    case "list":
      return ending(...parts.each(inner));
  }
  if (scope.lookup(head)?.kind === "struct") return ending(...parts.each(inner));
  if (head.kind !== "identifier" || head.name === "quasiquote")
    throw formError(origin, UNKNOWN_PATTERN, head);
  const hint = "A pattern for a structure starts with the structure's name, without make-.";
  const isMaker = head.name.startsWith("make-");
  throw formError(origin, "expected structure definition", head).withHint(
    isMaker ? hint : undefined,
  );
}

export const patternForms = (): Export[] => [
  form({
    name: "match",
    in: ABSTRACTION,
    doc: "The answer of the first clause whose pattern fits the value, with its variables bound.",
    example: ["(match (make-posn 3 4) [(posn x y) (+ x y)])", "7"],
    rewrite(origin, scope) {
      const parts = new Parts(origin, origin);
      const subject = parts.expression();
      const clauses = parts.each((written) => {
        const clause = new Parts(origin, written);
        const patterns = [translate(origin, clause.next("pattern"), scope)];
        return { patterns, body: [clause.lastExpression()] };
      });
      return writeMatch(origin, scope, [subject], clauses);
    },
  }),
];
