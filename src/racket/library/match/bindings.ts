/** The forms that bind the variables of patterns, as `let` and `define` bind names. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { form, formError, itemsIn, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import type { Export } from "../declare.ts";
import { writeMatch } from "./clauses.ts";
import { all } from "./pattern.ts";
import { PatternReader } from "./reader.ts";
import { variablesIn } from "./variables.ts";

/** There is a pattern for each of the subject's values. */
interface PatternBinding {
  readonly patterns: readonly Datum[];
  readonly subject: Datum;
}

function bindingOf(
  datum: ListDatum,
  scope: Scope,
  parts: readonly Datum[],
  whole: Datum,
): PatternBinding {
  const [head, subject, extra] = parts;
  if (!head || !subject)
    throw formError(datum, "expected more terms starting with expression", whole);
  if (extra) throw formError(datum, "unexpected term", extra);
  const takesSeveral = scope.builtInName(datum.items[0])?.endsWith("-values");
  return { patterns: takesSeveral ? itemsIn(datum, head) : [head], subject };
}

function bindingsIn(datum: ListDatum, scope: Scope, list: Datum | undefined): PatternBinding[] {
  return itemsIn(datum, list).map((binding) =>
    bindingOf(datum, scope, itemsIn(datum, binding), binding),
  );
}

/** Computes all subjects, matches them, and runs `body`. */
function writeLet(
  datum: ListDatum,
  scope: Scope,
  bindings: readonly PatternBinding[],
  body: readonly Datum[],
): Datum {
  const write = writer(scope, datum);
  const values = bindings.map(({ patterns }) => patterns.map(() => write.fresh()));
  const computed = bindings.map(({ subject }, at) => write`[(${values[at] ?? []}) ${subject}]`);
  const clause = { patterns: bindings.flatMap(({ patterns }) => patterns), body };
  return write`(let-values (${computed}) ${writeMatch(datum, scope, values.flat(), [clause])})`;
}

function writeDefinition(datum: ListDatum, scope: Scope, binding: PatternBinding): Datum {
  const write = writer(scope, datum);
  const reader = new PatternReader(scope, write, keywordOf(datum));
  const names = variablesIn(all(...binding.patterns.map(reader.read)));
  const matched = writeLet(datum, scope, [binding], [write`(values ${names})`]);
  return write`(define-values (${names}) ${matched})`;
}

function rewriteLet(datum: ListDatum, scope: Scope): Datum {
  const [list, ...body] = operandsOf(datum, 2);
  if (list?.kind !== "identifier")
    return writeLet(datum, scope, bindingsIn(datum, scope, list), body);
  const write = writer(scope, datum);
  const bindings = bindingsIn(datum, scope, body.shift());
  const turn = bindings.map(({ patterns }) => ({ patterns, subject: write.fresh() }));
  const starts = bindings.map(({ subject }, at) => write`[${turn[at]?.subject ?? []} ${subject}]`);
  return write`(let ${list} (${starts}) ${writeLet(datum, scope, turn, body)})`;
}

function rewriteSequentialLet(datum: ListDatum, scope: Scope): Datum {
  const [list, ...body] = operandsOf(datum, 2);
  return bindingsIn(datum, scope, list).reduceRight(
    (inner, binding) => writeLet(datum, scope, [binding], [inner]),
    writer(scope, datum)`(let () ${body})`,
  );
}

function rewriteRecursiveLet(datum: ListDatum, scope: Scope): Datum {
  const [list, ...body] = operandsOf(datum, 2);
  const definitions = bindingsIn(datum, scope, list).map((each) =>
    writeDefinition(datum, scope, each),
  );
  return writer(scope, datum)`(let () ${definitions} (let () ${body}))`;
}

function rewriteDefinition(datum: ListDatum, scope: Scope): Datum {
  return writeDefinition(datum, scope, bindingOf(datum, scope, operandsOf(datum), datum));
}

const REWRITES = [
  ["let", rewriteLet],
  ["let*", rewriteSequentialLet],
  ["letrec", rewriteRecursiveLet],
  ["define", rewriteDefinition],
] as const;

export const patternBindingForms = (): Export[] =>
  REWRITES.flatMap(([plain, rewrite]) =>
    ["", "-values"].map((suffix) => {
      const name = `match-${plain}${suffix}`;
      const binding = suffix ? "((list a) b) (values '(1) 2)" : "(cons a b) '(1 . 2)";
      const program =
        plain === "define" ? `(${name} ${binding}) (+ a b)` : `(${name} ([${binding}]) (+ a b))`;
      const doc = `Like ${plain}${suffix}, with patterns in place of names.`;
      return form({ name, in: "racket/match", doc, example: [program, "3"], rewrite });
    }),
  );
