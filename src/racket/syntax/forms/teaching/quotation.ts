import { SourceError } from "../../../values/problem.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, formError } from "../../form.ts";
import { datumToValue } from "../../reader/index.ts";
import type { Quoted } from "../../tree.ts";
import { expandQuasiquote, type QuasiquoteRules } from "../quasiquote.ts";
import { expected, expectOne, keyword } from "./expectations.ts";

const RULES: QuasiquoteRules = {
  allowsImproper: false,
  misuse(name, { span }) {
    const what = name === "unquote" ? name : `,@ or ${name}`;
    return new SourceError(`quasiquote: misuse of ${what} within a quasiquoting backquote`, span);
  },
};

function quoted(datum: ListDatum, operand: Datum): Quoted {
  return { kind: "quoted", value: datumToValue(operand), span: datum.span };
}

function parseBeginnerQuote(datum: ListDatum): Quoted {
  const [, operand, extra] = datum.items;
  if (!operand || extra)
    throw formError(datum, "expected an open parenthesis before quote, but found none");
  const isEmpty = operand.kind === "list" && operand.items.length === 0;
  if (operand.kind === "identifier" || isEmpty) return quoted(datum, operand);
  const error = expected(datum, "the name of a symbol or () after the quote", operand);
  error.span = datum.span;
  throw error.withHint(
    "Quoted lists come with the level Beginning Student with List Abbreviations.",
  );
}

function outsideBackquote(spelling: string): Pick<Form, "parse" | "bare" | "isCheckedEarly"> {
  const refuse = (datum: Datum): never => {
    throw formError(datum, `misuse of ${spelling}, not under a quasiquoting backquote`);
  };
  return { parse: refuse, bare: refuse, isCheckedEarly: true };
}

export const quotationForms: readonly (Entry & Form)[] = [
  keyword({
    name: "quote",
    in: "bsl",
    doc: "A symbol or the empty list, usually written with a ' before it.",
    example: ["(symbol? 'up)", "#true"],
    isCheckedEarly: true,
    parse: parseBeginnerQuote,
  }),
  keyword({
    name: "quote",
    in: "bsl+",
    doc: "What follows as data: names are symbols, and parentheses make lists.",
    example: ["'(1 up)", "(list 1 'up)"],
    isCheckedEarly: true,
    parse: (datum) => quoted(datum, expectOne(datum, "after quote", datum.items.slice(1))),
  }),
  keyword({
    name: "quasiquote",
    in: "bsl+",
    doc: "Like quote, written with a `, but the parts after a comma are evaluated.",
    example: ["`(1 ,(+ 1 1))", "(list 1 2)"],
    rewrite(datum, scope) {
      const [, template, extra] = datum.items;
      if (!template || extra) throw formError(datum, "misuse of quasiquote");
      return expandQuasiquote(template, datum, scope, RULES);
    },
  }),
  keyword({
    name: "unquote",
    in: "bsl+",
    doc: "Within a quasiquote, and written as a comma: the value of an expression.",
    example: ["`(x ,(* 2 3))", "(list 'x 6)"],
    ...outsideBackquote("a comma or unquote"),
  }),
  keyword({
    name: "unquote-splicing",
    in: "bsl+",
    doc: "Within a quasiquote, and written ,@: the items of a list.",
    example: ["`(0 ,@(list 1 2))", "(list 0 1 2)"],
    ...outsideBackquote(",@ or unquote-splicing"),
  }),
];
