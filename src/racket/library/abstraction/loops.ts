/** The `for` loops of 2htdp/abstraction: plain clauses, one body, and strings made of 1Strings. */
import type { Binding } from "../../syntax/binding.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { form, formError } from "../../syntax/form.ts";
import { duplicateIn, type Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import type { ExactInteger } from "../../values/numbers/index.ts";
import { failure, SourceError } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { writeLoop } from "../loops/fold.ts";
import { gathering, VARIANTS, type Variant } from "../loops/for.ts";
import { naturals, range } from "../loops/ranges.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { teachpackError } from "../teachpack.ts";
import { ABSTRACTION, Parts } from "./shapes.ts";

const asSequence = primitive({
  name: "for",
  params: [anything],
  run: (value) =>
    value instanceof Str ? listFrom([...value.text].map((letter) => new Str(letter))) : value,
});

function readClauses(origin: ListDatum, list: Datum, isNested: boolean, scope: Scope): Datum[] {
  const clauses = new Parts(origin, list).each((clause) => {
    const parts = new Parts(origin, clause, "expected comprehension clause");
    return { name: parts.name(), sequence: parts.lastExpression() };
  });
  const repeated = isNested ? undefined : duplicateIn(clauses.map(({ name }) => name));
  if (repeated) throw new SourceError("let-values: duplicate binding name", repeated.span);
  const write = writer(scope, origin);
  return clauses.map(({ name, sequence }) => write`[${name} (${asSequence} ${sequence})]`);
}

function loopsOf(suffix: string, example: readonly [string, string]): Export[] {
  const variant = VARIANTS.find((each) => each.suffix === suffix) as Variant | undefined;
  const doc = variant?.doc ?? "The string made of the body's values, which are 1Strings.";
  return [false, true].map((isNested) => {
    const name = `for${isNested ? "*" : ""}${suffix}`;
    return form({
      name,
      in: ABSTRACTION,
      doc: doc + (isNested ? " Each clause runs inside the one before it." : ""),
      example: [`(${name} ${example[0]})`, example[1]],
      rewrite(origin, scope) {
        const parts = new Parts(origin, origin);
        const list = parts.next();
        const clauses = readClauses(origin, list, isNested, scope);
        const body = [parts.lastExpression()];
        if (clauses.length === 0)
          throw formError(origin, "expected at least one comprehension clause, found none", list);
        const write = writer(scope, origin);
        const implode = scope.context.surroundings.libraries.find("bsl")?.get("implode") as Binding;
        const fold =
          variant?.fold(write, [], origin) ?? gathering(write, (all) => write`(${implode} ${all})`);
        return writeLoop({ origin, clauses, body, isNested }, fold, scope, write);
      },
    });
  });
}

export const comprehensions = (): Export[] => [
  ...loopsOf("/list", ["([i 3]) (* i i)", "(list 0 1 4)"]),
  ...loopsOf("/and", ["([i (list 2 4)]) (even? i)", "#true"]),
  ...loopsOf("/or", ["([i (list 2 4)]) (odd? i)", "#false"]),
  ...loopsOf("/sum", ["([i 4]) i", "6"]),
  ...loopsOf("/product", ["([i (list 2 3)]) i", "6"]),
  ...loopsOf("/string", ['([letter "abc"]) (string-upcase letter)', '"ABC"']),
  primitive({
    name: "in-range",
    in: ABSTRACTION,
    doc: "The natural numbers below an end, or from a start to below an end by a step.",
    example: ["(for/list ([i (in-range 1 7 2)]) i)", "(list 1 3 5)"],
    params: [],
    rest: anything,
    run(args) {
      if (args.length !== 1 && args.length !== 3)
        throw failure`in-range: expects 1 or 3 arguments, found ${args.length}`;
      for (const [position, given] of args.entries()) {
        if (!exactNatural.accepts(given))
          throw teachpackError("in-range", "exact natural number", position, given);
      }
      const [first, end, step] = args as [ExactInteger, ExactInteger?, ExactInteger?];
      return end === undefined ? range(0, first, 1, false) : range(first, end, step ?? 1, false);
    },
  }),
  primitive({
    name: "in-naturals",
    in: ABSTRACTION,
    doc: "The endless sequence of natural numbers from a start.",
    example: ['(for/list ([i (in-naturals 1)] [letter "ab"]) i)', "(list 1 2)"],
    params: [exactNatural],
    run: naturals,
  }),
];
