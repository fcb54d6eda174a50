/** The forms that name things within an expression. */
import { Body } from "../../body.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseExpression } from "../../expression.ts";
import { type Form, formError } from "../../form.ts";
import { isBelow } from "../../level.ts";
import { duplicateIn, type Scope } from "../../scope.ts";
import { checkEarly } from "../../skimming.ts";
import type { Expression, Local } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { type LetBinding, letOf } from "../let.ts";
import {
  expected,
  expectName,
  expectOne,
  expectOneExpression,
  isFreeName,
  keyword,
} from "./expectations.ts";
import { parseNamedValue } from "./functions.ts";

function parseLocal(datum: ListDatum, scope: Scope): Local {
  const [, definitions, ...rest] = datum.items;
  if (definitions?.kind !== "list") {
    throw expected(datum, "at least one definition (in square brackets) after local", definitions);
  }
  const body = new Body(scope.child(), "local");
  const strays = definitions.items.filter((definition) => {
    const isStray = !body.scan(definition);
    if (isStray) checkEarly(definition, scope);
    return isStray;
  });
  if (strays[0]) throw expected(datum, "a definition", strays[0]);
  body.checkClashes();
  const result = expectOneExpression(datum, "after the local definitions", rest, body.scope);
  const statements = body.finish();
  return {
    kind: "local",
    keyword: "local",
    statements,
    body: parseExpression(result, body.scope),
    span: datum.span,
  };
}

type Named = LetBinding & { readonly names: Identifier };

/** Checks `parts`, the bindings and body of the `let`-like form `datum`. */
function readLet(
  datum: ListDatum,
  name: string,
  parts: readonly Datum[],
  scope: Scope,
): [Named[], Datum] {
  const [list, ...rest] = parts;
  const isLoop = parts.length < datum.items.length - 1;
  if (
    isLoop &&
    list?.kind === "list" &&
    list.items.length === 0 &&
    isBelow(scope.context.language, "asl")
  ) {
    const what = "at least one binding (in parentheses) after the function name";
    throw formError(datum, `expected ${what}, but found none`, list);
  }
  if (list?.kind !== "list")
    throw expected(datum, `at least one binding (in parentheses) after ${name}`, list);
  const bindings = list.items.map((binding): Named => {
    if (binding.kind !== "list" || binding.items.length === 0) {
      throw expected(datum, "a binding with a variable and an expression", binding);
    }
    const names = expectName(datum, "a variable for the binding", binding.items[0], scope);
    const value = expectOne(datum, `after the name ${names.name}`, binding.items.slice(1), binding);
    return { names, value, span: binding.span };
  });
  const repeated = name === "let*" ? undefined : duplicateIn(bindings.map(({ names }) => names));
  if (repeated)
    throw formError(datum, `${repeated.name} was defined locally more than once`, repeated);
  return [bindings, expectOne(datum, "after the bindings", rest)];
}

function parseLet(name: "let" | "let*" | "letrec", datum: ListDatum, scope: Scope): Expression {
  const [bindings, body] = readLet(datum, name, datum.items.slice(1), scope);
  return letOf(name, bindings, datum.span, scope, {
    value: parseNamedValue,
    body: (inner) => parseExpression(body, inner),
  });
}

function parseLoop(keyword: "let" | "recur", datum: ListDatum, scope: Scope): Expression {
  const [, first] = datum.items;
  // A mistake in the name is blamed on the whole form.
  const blamed = first && { ...first, span: datum.span };
  expectName(datum, "a function name after recur", blamed, scope);
  const name = first as Datum;
  const [bindings, body] = readLet(datum, keyword, datum.items.slice(2), scope);
  const names = bindings.map((binding) => binding.names);
  const values = bindings.map((binding) => binding.value);
  const loop = writer(
    scope,
    datum,
  )`((letrec ([${name} (lambda (${names}) ${body})]) ${name}) ${values})`;
  return { kind: "derived", keyword, expansion: parseExpression(loop, scope), span: datum.span };
}

export const localForms: readonly (Entry & Form)[] = [
  keyword({
    name: "local",
    in: "isl",
    doc: "The value of an expression, with definitions that only it can see.",
    example: ["(local [(define side 3)] (* side side))", "9"],
    parse: parseLocal,
  }),
  keyword({
    name: "let",
    in: "isl",
    doc: "Names values for an expression. The values cannot see the names.",
    example: ["(let ([x 2] [y 3]) (* x y))", "6"],
    parse: (datum, scope) => parseLet("let", datum, scope),
  }),
  keyword({
    name: "let",
    in: "asl",
    doc: "Names values for an expression. With a name before the bindings, it is the same as recur.",
    example: ["(let loop ([n 3]) (if (zero? n) 0 (+ n (loop (sub1 n)))))", "6"],
    parse: (datum, scope) =>
      (isFreeName(datum.items[1], scope) ? parseLoop : parseLet)("let", datum, scope),
  }),
  keyword({
    name: "let*",
    in: "isl",
    doc: "Names values for an expression. Each value can see the names before it.",
    example: ["(let* ([x 2] [y (+ x 1)]) (* x y))", "6"],
    parse: (datum, scope) => parseLet("let*", datum, scope),
  }),
  keyword({
    name: "letrec",
    in: "isl",
    doc: "Names values for an expression. Each value can see all of the names.",
    example: ["(letrec ([x 2] [y (+ x 1)]) (* x y))", "6"],
    parse: (datum, scope) => parseLet("letrec", datum, scope),
  }),
  keyword({
    name: "recur",
    in: "isl+",
    doc: "Defines a function of the bindings' variables, and calls it on their values.",
    example: ["(recur sum ([n 3]) (if (zero? n) 0 (+ n (sum (sub1 n)))))", "6"],
    parse: (datum, scope) => parseLoop("recur", datum, scope),
  }),
];
