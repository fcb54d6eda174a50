/** `define` and `lambda`. */
import type { Body } from "../../body.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseExpression } from "../../expression.ts";
import { type Form, formError } from "../../form.ts";
import { isBelow } from "../../level.ts";
import type { Scope } from "../../scope.ts";
import { checkOutermost } from "../../skimming.ts";
import type { Expression, Lambda } from "../../tree.ts";
import { lambdaOf } from "../lambda.ts";
import {
  expected,
  expectName,
  expectNew,
  expectOne,
  expectVariables,
  keyword,
  misplacedDefinition,
} from "./expectations.ts";

/** A function as written, checked for its shape but not yet parsed. */
interface FunctionText {
  readonly params: readonly Identifier[];
  readonly body: Datum;
  readonly whole: Datum;
}

function parseFunctionText(
  { params, body, whole }: FunctionText,
  scope: Scope,
  name?: string,
): Lambda {
  return lambdaOf({ name, span: whole.span }, params, scope, (inner) =>
    parseExpression(body, inner),
  );
}

function readLambda(datum: ListDatum, scope: Scope): FunctionText {
  const { language } = scope.context;
  const needsVariable = isBelow(language, "asl");
  const shape = `(lambda (variable ${needsVariable ? "more-variable " : ""}...) expression)`;
  const lambda = asLambda(datum);
  const [, list, ...rest] = datum.items;
  if (!list || (list.kind !== "list" && isBelow(language, "isl+")))
    throw expected(lambda, shape, list);
  if (list.kind !== "list") throw formError(lambda, `expected ${shape}, but found something else`);
  const params = expectVariables(lambda, list.items, scope);
  if (needsVariable && params.length === 0) {
    throw formError(lambda, `expected ${shape}, but found no variables`, list);
  }
  if (rest.length > 1 && !isBelow(language, "isl+")) checkOutermost(rest[0] as Datum, scope);
  return {
    params,
    body: expectOne(isBelow(language, "isl+") ? datum : lambda, "for the function body", rest),
    whole: datum,
  };
}

/** Before ISL with lambda, a `lambda` may stand only where it is given a name. */
function namedLambda(value: Datum, scope: Scope): FunctionText | undefined {
  const isLambda =
    value.kind === "list" && EARLY_LAMBDAS.includes(scope.lookup(value.items[0]) as Entry & Form);
  if (!isLambda) return undefined;
  scope.use(value.items[0]);
  return readLambda(value, scope);
}

/** Parses the value that a `let` gives to `name`. */
export function parseNamedValue(value: Datum, scope: Scope, name: string | undefined): Expression {
  const text = namedLambda(value, scope);
  return text ? parseFunctionText(text, scope, name) : parseExpression(value, scope, name);
}

function declareDefinition(datum: ListDatum, body: Body): void {
  const { scope } = body;
  const [, target, ...rest] = datum.items;
  const hasHeader = target?.kind === "list";
  const [name, value] = hasHeader
    ? readHeader(datum, target, scope)
    : readNamed(datum, rest, scope);
  expectNew(name, body);
  const isFirstOrder = "params" in value && isBelow(scope.context.language, "isl");
  const variable = body.define(name, isFirstOrder ? value.params.length : undefined);
  // Advanced Student's prompt may `set!` any variable, so none can be compiled as a constant.
  variable.assigned ||= body.isTopLevel && !hasHeader && scope.context.language === "asl";
  body.add(() => ({
    kind: "define",
    variable,
    value:
      "params" in value
        ? parseFunctionText(value, scope, name.name)
        : parseExpression(value, scope, name.name),
    hasHeader,
    span: datum.span,
  }));
}

function readHeader(datum: ListDatum, header: ListDatum, scope: Scope): [Identifier, FunctionText] {
  const [first, ...variables] = header.items;
  if (!first) throw expected(datum, "a name for the function", undefined);
  const name = expectName(datum, "the name of the function", first, scope);
  const params = expectVariables(datum, variables, scope);
  if (params.length === 0 && isBelow(scope.context.language, "asl")) {
    throw formError(
      datum,
      "expected at least one variable after the function name, but found none",
      header,
    );
  }
  return [
    name,
    { params, body: expectOne(datum, "for the function body", datum.items.slice(2)), whole: datum },
  ];
}

function readNamed(
  datum: ListDatum,
  rest: readonly Datum[],
  scope: Scope,
): [Identifier, FunctionText | Datum] {
  const what = "a variable name, or a function name and its variables (in parentheses)";
  const name = expectName(datum, what, datum.items[1], scope);
  const value = expectOne(datum, `after the variable name ${name.name}`, rest);
  return [name, namedLambda(value, scope) ?? value];
}

/** Errors say "lambda", however it was spelled. */
function asLambda({ span }: Datum): Datum {
  return { kind: "identifier", name: "lambda", span };
}

function bareLambda(identifier: Datum): never {
  throw formError(
    asLambda(identifier),
    "expected an open parenthesis before lambda, but found none",
  );
}

const EARLY_LAMBDAS: readonly (Entry & Form)[] = ["lambda", "λ"].map((name) =>
  keyword({
    name,
    in: "bsl",
    doc: "A function, which at this level can only be the value of a definition.",
    example: [`(define double (${name} (x) (* 2 x))) (double 4)`, "8"],
    isCheckedEarly: true,
    bare: bareLambda,
    parse(datum) {
      const hint = "lambda can stand anywhere from the level Intermediate Student with lambda on.";
      throw formError(asLambda(datum), "found a lambda that is not a function definition").withHint(
        hint,
      );
    },
  }),
);

export const functionForms: readonly (Entry & Form)[] = [
  keyword({
    name: "define",
    in: "bsl",
    doc: "Names a value, as in (define name value), or a function, as in (define (name variable ...) body).",
    example: ["(define (double x) (* 2 x)) (double 4)", "8"],
    declare: declareDefinition,
    parse: misplacedDefinition,
  }),
  ...EARLY_LAMBDAS,
  ...["lambda", "λ"].map((name) =>
    keyword({
      name,
      in: "isl+",
      doc: "A function of the given variables, which needs no name.",
      example: [`((${name} (x) (* 2 x)) 4)`, "8"],
      bare: bareLambda,
      parse: (datum, scope, given) => parseFunctionText(readLambda(datum, scope), scope, given),
    }),
  ),
];
