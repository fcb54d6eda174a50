/** The forms and functions that make an object. */
import type { Machine } from "../../runtime/machine.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { type Piece, writer } from "../../syntax/writer.ts";
import { contract } from "../../values/contract.ts";
import { car, cdr, type DottedPair, isPair, type Pair } from "../../values/list.ts";
import type { Result } from "../../values/procedure.ts";
import { symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, items, listOf } from "../contracts.ts";
import { control, type Export } from "../declare.ts";
import { aClass, HOME, SAMPLE } from "./contracts.ts";
import { type Argument, instantiate } from "./initialization.ts";

/** What is done with initialization arguments. */
export type Start = (
  machine: Machine,
  subject: Value,
  positional: readonly Value[],
  byName: readonly Argument[],
) => Result;

/** Code that calls `start` on `subject`, and on the arguments of `datum`: expressions, and [name value] pairs. */
export function writeStart(
  start: Start,
  subject: Piece,
  [positional, pairs]: readonly [readonly Datum[], readonly Datum[]],
  datum: ListDatum,
  scope: Scope,
): Datum {
  const misshapen = "expected name and value binding";
  const byName = pairs.map((pair) => {
    const [name, value, extra] = itemsIn(datum, pair, misshapen);
    if (!value || extra) throw formError(datum, misshapen, pair);
    return { name: symbolNamed(identifierIn(datum, name, misshapen).name), value };
  });
  const names = byName.map(({ name }) => name);
  const count = positional.length;
  const call = control({
    name: "instantiate",
    params: [anything],
    rest: anything,
    run(machine, given, values) {
      const others = names.map((name, index) => ({ name, value: values[count + index] as Value }));
      return start(machine, given, values.slice(0, count), others);
    },
  });
  return writer(
    scope,
    datum,
  )`(${call} ${subject} ${positional} ${byName.map(({ value }) => value)})`;
}

export function makingEntries(): Export[] {
  const namedValue = contract(
    "(cons/c symbol? any/c)",
    (value): value is Pair | DottedPair => isPair(value) && typeof car(value) === "symbol",
  );
  return [
    form({
      name: "new",
      in: HOME,
      doc: "Makes an object of a class, with each [name value] as an argument.",
      example: [`${SAMPLE} (get-field x (new dot% [x 1]))`, "1"],
      parse: derived((datum, scope) => {
        const [subject, ...pairs] = operandsOf(datum, 1);
        return writeStart(instantiate, subject as Datum, [[], pairs], datum, scope);
      }),
    }),
    form({
      name: "instantiate",
      in: HOME,
      doc: "Like new, with arguments by position in parentheses first.",
      example: [`${SAMPLE} (get-field x (instantiate dot% (1)))`, "1"],
      parse: derived((datum, scope) => {
        const [subject, list, ...pairs] = operandsOf(datum, 2);
        return writeStart(
          instantiate,
          subject as Datum,
          [itemsIn(datum, list), pairs],
          datum,
          scope,
        );
      }),
    }),
    control({
      name: "make-object",
      in: HOME,
      doc: "Makes an object of a class, with arguments by position.",
      example: [`${SAMPLE} (get-field x (make-object dot% 1))`, "1"],
      params: [anything],
      rest: anything,
      run: (machine, subject, positional) => instantiate(machine, subject, positional, []),
    }),
    control({
      name: "dynamic-instantiate",
      in: HOME,
      doc: "Makes an object of a class, given a list of arguments and a list of pairs of a name and an argument.",
      example: [`${SAMPLE} (get-field x (dynamic-instantiate dot% '() '((x . 1))))`, "1"],
      yields: true,
      params: [aClass, items, listOf(namedValue)],
      run(machine, subject, positional, pairs) {
        const byName = pairs.map((pair) => ({ name: car(pair) as symbol, value: cdr(pair) }));
        return instantiate(machine, subject, positional, byName);
      },
    }),
  ];
}
