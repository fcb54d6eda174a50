/** Reads a signature as written, and writes the expression that makes it. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { AS_FUNCTION } from "../../syntax/expression.ts";
import { formError, keywordOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { RacketError, SourceError, says } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import { type Rule, ValueSignature } from "../../values/signature.ts";
import { textOf } from "../../values/span.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { primitive } from "../declare.ts";

/** The expression for the signature `datum`. It prints as `name`, if there is one. */
export function writeSignature(datum: Datum, scope: Scope, name?: string): Datum {
  const write = writer(scope, datum);
  const inner = (part: Datum): Datum => writeSignature(part, scope);
  const later = (expression: Datum): Datum => write`(lambda () ${expression})`;
  /** The signature whose rule is made from the values of `operands`. */
  const making = <T extends Value>(
    operands: readonly Datum[],
    rule: (values: T[]) => Rule,
  ): Datum => {
    const shown = name ?? (datum.kind === "identifier" ? datum.name : undefined);
    const run = (values: Value[]): Value =>
      new ValueSignature(shown, rule(values as T[]), textOf(datum.span));
    return write`(${primitive({ name: "signature", params: [], rest: anything, run })} ${operands})`;
  };
  const deferred = (expression: Datum): Datum =>
    making<Procedure>([later(expression)], ([find]) => ({
      kind: "deferred",
      find: find as Procedure,
    }));

  if (datum.kind === "identifier") {
    if (datum.name.startsWith("%")) return making([], () => ({ kind: "any" }));
    if (!scope.means(datum, "signature")) return deferred(datum);
    return making([], () => ({ kind: "built-in", holds: (v) => v instanceof ValueSignature }));
  }
  if (datum.kind === "literal") throw invalid(datum);
  const [head, ...operands] = datum.items;
  const is = (word: string): boolean => scope.means(head, word);
  if (is("mixed") || is("combined")) {
    const kind = is("mixed") ? "mixed" : "combined";
    return making<ValueSignature>(operands.map(inner), (parts) => ({ kind, parts }));
  }
  if (is("enum")) return making(operands, enumOf);
  if (is("predicate") && operands.length === 1) {
    const test = later(write`(${AS_FUNCTION} ${operands})`);
    return making<Procedure>([test], ([found]) => ({
      kind: "predicate",
      test: found as Procedure,
    }));
  }
  if (is("ListOf") && operands[0]) {
    if (operands.length > 1)
      throw blame(operands[0], "ListOf signature accepts only a single operand");
    return making<ValueSignature>(operands.map(inner), ([item]) => ({
      kind: "list",
      item: item as ValueSignature,
    }));
  }
  const sides = aroundArrow(datum, scope);
  if (sides) {
    return making<ValueSignature>(sides.map(inner), (parts) => ({
      kind: "function",
      params: parts.slice(0, -1),
      result: parts.at(-1) as ValueSignature,
    }));
  }
  if (is("signature")) throw formError(datum, "`signature' makes no sense as an operator");
  if (head?.kind !== "identifier") throw invalid(datum);
  return deferred(write`(${head} ${operands.map(inner)})`);
}

/** The parameters' signatures and then the result's, if `datum` is that of a function. */
function aroundArrow({ items }: ListDatum, scope: Scope): Datum[] | undefined {
  const isArrow = (item: Datum | undefined): boolean => scope.means(item, "->");
  if (isArrow(items.at(-2))) return [...items.slice(0, -2), ...items.slice(-1)];
  const extra = items.some(isArrow) && items[items.findIndex(isArrow) + 2];
  if (extra) throw blame(extra, "only one signature is allowed after ->");
  return undefined;
}

function enumOf(choices: readonly Value[]): Rule {
  if (!choices.some((choice) => choice instanceof ValueSignature)) return { kind: "enum", choices };
  throw new RacketError(
    says`signatures: no signature permissible here, value required`,
    "exn:fail",
  );
}

function blame(part: Datum, message: string): SourceError {
  return new SourceError(`${keywordOf(part)}: ${message}`, part.span);
}

function invalid(datum: Datum): SourceError {
  return blame(datum, "invalid signature");
}
