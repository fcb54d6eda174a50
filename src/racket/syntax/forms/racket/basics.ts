/** Sequencing and quotation. */
import { SourceError } from "../../../values/problem.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseAll, parseExpression } from "../../expression.ts";
import { type Form, form, operandsOf } from "../../form.ts";
import { datumToValue } from "../../reader/index.ts";
import type { Scope } from "../../scope.ts";
import type { Expression } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { expandQuasiquote, type QuasiquoteRules } from "../quasiquote.ts";
import { auxiliary } from "./conditionals.ts";

export function parseBegin(datum: ListDatum, scope: Scope, name?: string): Expression {
  const operands = operandsOf(datum, 1);
  const effects = parseAll(operands.slice(0, -1), scope);
  const result = parseExpression(operands.at(-1) as Datum, scope, name);
  return { kind: "begin", effects, result, span: datum.span };
}

export function rewriteBegin0(datum: ListDatum, scope: Scope): Datum {
  const [first, ...rest] = operandsOf(datum, 1);
  return writer(scope, datum)`(call-with-values
    (lambda () (#%expression ${first as Datum}))
    (lambda results (begin ${rest} (apply values results))))`;
}

const RULES: QuasiquoteRules = {
  allowsImproper: true,
  misuse(name, { span }) {
    const message =
      name === "unquote"
        ? "unquote: expects exactly one expression"
        : `${name}: invalid context within quasiquote`;
    return new SourceError(message, span);
  },
};

export const basicForms: readonly (Entry & Form)[] = [
  form({
    name: "begin",
    in: "racket/base",
    doc: "Runs expressions in order, and gives the last value. Among definitions, it may hold some.",
    example: ["(+ 1 (begin 10 20))", "21"],
    parse: parseBegin,
    splice: (datum) => operandsOf(datum),
  }),
  form({
    name: "begin0",
    in: "racket/base",
    doc: "Runs expressions in order, and gives the first value.",
    example: ["(begin0 10 20)", "10"],
    rewrite: rewriteBegin0,
  }),
  form({
    name: "quote",
    in: "racket/base",
    doc: "What follows as data, usually written with a ' before it.",
    example: ["(length '(a b c))", "3"],
    parse: (datum) => ({
      kind: "quoted",
      value: datumToValue(operandsOf(datum, 1, 1)[0] as Datum),
      span: datum.span,
    }),
  }),
  form({
    name: "quasiquote",
    in: "racket/base",
    doc: "Like quote, written with a `, but the parts after a comma are evaluated.",
    example: ["`(1 ,(+ 1 1))", "'(1 2)"],
    rewrite: (datum, scope) =>
      expandQuasiquote(operandsOf(datum, 1, 1)[0] as Datum, datum, scope, RULES),
  }),
  form({
    name: "unquote",
    in: "racket/base",
    doc: "Within a quasiquote, and written as a comma: the value of an expression.",
    example: ["`(x . ,(* 2 3))", "'(x . 6)"],
    ...auxiliary("not in quasiquote"),
  }),
  form({
    name: "unquote-splicing",
    in: "racket/base",
    doc: "Within a quasiquote, and written ,@: the items of a list.",
    example: ["`(0 ,@(list 1 2))", "'(0 1 2)"],
    ...auxiliary("not in quasiquote"),
  }),
  form({
    name: "#%app",
    in: "racket/base",
    doc: "A function call, spelled out.",
    example: ["(#%app + 1 2)", "3"],
    parse: (datum, scope) =>
      parseExpression(writer(scope, datum)`(${operandsOf(datum, 1)})`, scope),
  }),
  form({
    name: "#%expression",
    in: "racket/base",
    doc: "An expression, even where a definition could stand.",
    example: ["(#%expression 1)", "1"],
    parse: (datum, scope, name) =>
      parseExpression(operandsOf(datum, 1, 1)[0] as Datum, scope, name),
  }),
  form({
    name: "_",
    in: "racket/base",
    doc: "In a pattern, matches anything.",
    example: ["(match '(1 2) [(list _ b) b])", "2"],
    ...auxiliary("wildcard not allowed as an expression"),
  }),
  form({
    name: "...",
    in: "racket/base",
    doc: "In a list pattern, repeats the pattern before it.",
    example: ["(match '(1 2 3) [(list a b ...) b])", "'(2 3)"],
    ...auxiliary("ellipses not allowed as an expression"),
  }),
];
