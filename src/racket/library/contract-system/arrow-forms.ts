/** `->` and its relatives. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, formError, keywordOf, operandsOf } from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import type { Result } from "../../values/procedure.ts";
import { textOf } from "../../values/span.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, effect, primitive } from "../declare.ts";
import { type Arrow, arrowTerms, type Named, type Slot } from "./arrow.ts";
import {
  type Part,
  readDependent,
  readSimple,
  readStarred,
  type WrittenArrow,
  type WrittenSlot,
} from "./arrow-reader.ts";
import { HOME, maker } from "./combinators.ts";
import { listTerms } from "./containers.ts";
import { contractOf, type Terms, termsOf } from "./terms.ts";

const UNSUPPLIED = new Opaque("unsupplied-arg");

function partsOf({ params, rest, before, results, after }: WrittenArrow): Part[] {
  return [params, rest ?? [], before, results ?? [], after].flat();
}

/** `written`, given the value of each of its parts: a contract, or a function of what it uses. */
function arrowFrom(
  machine: Machine,
  who: string,
  written: WrittenArrow,
  values: ReadonlyMap<Datum, Value>,
): Arrow {
  const compute = ({ code, uses = [] }: Part, named: Named): Result => {
    const args = uses
      .map(keywordOf)
      .map((name) => (named.has(name) ? named.get(name) : UNSUPPLIED));
    return machine.apply(values.get(code) as Value, args as Value[]);
  };
  const slot = (part: WrittenSlot & { readonly isRepeated?: boolean }): Slot => {
    if (part.uses) {
      function* dependent(named: Named): Task<Terms> {
        return termsOf(machine, who, yield compute(part, named));
      }
      return { ...part, terms: dependent };
    }
    const fixed = termsOf(machine, who, values.get(part.code) as Value);
    return { ...part, terms: part.isRepeated ? listTerms(machine, fixed) : fixed };
  };
  const condition = (part: Part) => (named: Named) => compute(part, named);
  return {
    params: written.params.map(slot),
    rest: written.rest && slot(written.rest),
    results: written.results?.map(slot),
    before: written.before.map(condition),
    after: written.after.map(condition),
  };
}

/** The text of `datum`, with what `replace` gives in place of some parts. */
function spelled(datum: Datum, replace: (part: Datum) => string | undefined): string {
  const text = replace(datum);
  if (text !== undefined) return text;
  if (datum.kind !== "list") return datum.kind === "identifier" ? datum.name : textOf(datum.span);
  return `(${datum.items.map((item) => spelled(item, replace)).join(" ")})`;
}

function writeArrows(datum: ListDatum, scope: Scope, written: readonly WrittenArrow[]): Datum {
  const write = writer(scope, datum);
  const who = keywordOf(datum);
  const parts = written.flatMap(partsOf);
  const make = effect({
    name: who,
    params: [],
    rest: anything,
    run(machine, given) {
      const values = new Map(parts.map(({ code }, index) => [code, given[index] as Value]));
      const arrows = written.map((arrow) => arrowFrom(machine, who, arrow, values));
      const name = spelled(datum, (item) =>
        parts.some(({ code, uses }) => code === item && !uses)
          ? termsOf(machine, who, values.get(item) as Value).name
          : undefined,
      );
      return contractOf(machine, arrowTerms(machine, name, arrows));
    },
  });
  const operands = parts.map(({ code, uses }) => (uses ? write`(lambda (${uses}) ${code})` : code));
  return write`(${make} ${operands})`;
}

function readCases(datum: ListDatum, scope: Scope): WrittenArrow[] {
  return operandsOf(datum).map((each) => {
    if (each.kind === "list" && scope.means(each.items[0], "->")) return readSimple(each, scope);
    throw formError(datum, "expected ->", each);
  });
}

export const arrowForms = (): Export[] => [
  form({
    ...maker(
      "->",
      "Met by a function whose arguments and result meet contracts.",
      "number? any",
      "add1",
    ),
    rewrite: (datum, scope) => writeArrows(datum, scope, [readSimple(datum, scope)]),
  }),
  form({
    ...maker(
      "->*",
      "Like ->, with lists of required and optional arguments, and perhaps #:rest.",
      "(1) (2) any",
      "+",
    ),
    rewrite: (datum, scope) => writeArrows(datum, scope, [readStarred(datum, scope)]),
  }),
  form({
    ...maker(
      "->i",
      "Like ->*, but each part has a name, and lists the others that its contract uses.",
      "([n number?]) [result (n) (>/c n)]",
      "add1",
    ),
    rewrite: (datum, scope) => writeArrows(datum, scope, [readDependent(datum, scope, true)]),
  }),
  form({
    ...maker(
      "->d",
      "Like ->i, but each contract may use every name.",
      "([n number?]) [result (>/c n)]",
      "add1",
    ),
    rewrite: (datum, scope) => writeArrows(datum, scope, [readDependent(datum, scope, false)]),
  }),
  form({
    ...maker("case->", "A -> for each number of arguments.", "(-> 1 any) (-> 1 2 any)", "+"),
    rewrite: (datum, scope) => writeArrows(datum, scope, readCases(datum, scope)),
  }),
  form({
    name: "predicate/c",
    in: HOME,
    doc: "Met by a function that gives a boolean for any one value.",
    example: ["(contract-first-order-passes? predicate/c number?)", "#t"],
    bare: (name, scope) => parseExpression(writer(scope, name)`(-> any/c boolean?)`, scope),
  }),
  form({
    name: "any",
    in: HOME,
    doc: "As the range of a function's contract: whatever results it gives.",
    example: ["(contract? (-> any))", "#t"],
    ...auxiliary("use of 'any' outside the range of an arrow contract"),
  }),
  constant({
    name: "the-unsupplied-arg",
    in: HOME,
    doc: "What a dependent contract gets for an optional argument that a call leaves out.",
    example: ["(unsupplied-arg? the-unsupplied-arg)", "#t"],
    value: UNSUPPLIED,
  }),
  primitive({
    name: "unsupplied-arg?",
    in: HOME,
    doc: "Whether the value is the-unsupplied-arg.",
    example: ["(unsupplied-arg? 1)", "#f"],
    params: [anything],
    run: (value) => value === UNSUPPLIED,
  }),
];
