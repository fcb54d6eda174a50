/** A procedure's name and the arguments that it takes, as values. */

import { blaming, type Contract, contract, converted } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import { isList, itemsOf, listFrom } from "../../values/list.ts";
import { fromBigInt } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import {
  type Arity,
  arityError,
  arityIncludes,
  casesOf,
  exactly,
  generalProcedure,
  Procedure,
} from "../../values/procedure.ts";
import { OBJECT_NAME } from "../../values/property.ts";
import { Regexp } from "../../values/regexp.ts";
import { propertyOf, Struct, StructType } from "../../values/struct.ts";
import { Keyword, nameOf, Str, symbolNamed } from "../../values/text.ts";
import { MultipleValues, Opaque, type Value } from "../../values/value.ts";
import { anything, procedure, symbol } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";
import { exactNatural, natural } from "../numbers/contracts.ts";
import { BuiltInStructure } from "../structure.ts";
import { takingLike } from "./combinators.ts";

const UNBOUNDED = Number.POSITIVE_INFINITY;
const AT_LEAST = new StructType({ name: "arity-at-least", fields: ["value"], transparent: true });

function isOneCase(value: Value): boolean {
  return (typeof value === "number" && value >= 0) || AT_LEAST.has(value);
}

function isArity(value: Value): value is Value {
  return isList(value) ? itemsOf(value).every(isOneCase) : isOneCase(value);
}

function arityFrom(value: Value): Arity {
  if (typeof value === "number") return exactly(value);
  if (value instanceof Struct) return { min: Number(value.field(0)), max: UNBOUNDED };
  const cases = casesOf({ min: 0, max: 0, cases: itemsOf(value as never).map(arityFrom) });
  return { min: cases[0]?.min ?? 0, max: cases.at(-1)?.max ?? 0, cases };
}

function arityValue(arity: Arity): Value {
  const cases = casesOf(arity).map(({ min, max }) => (min === max ? min : AT_LEAST.make(min)));
  return cases.length === 1 ? (cases[0] as Value) : listFrom(cases);
}

function includesAll(wide: Arity, narrow: Arity): boolean {
  const open = casesOf(wide).find(({ max }) => max === UNBOUNDED);
  return casesOf(narrow).every(({ min, max }) =>
    min === max ? arityIncludes(wide, min) : open !== undefined && open.min <= min,
  );
}

function keywordList(names: readonly string[]): Value {
  return listFrom(names.toSorted().map((name) => new Keyword(name)));
}

export function objectName(value: Value): Value {
  if (value instanceof Regexp) return new Str(value.source, false);
  if (value instanceof Struct) return symbolNamed(value.type.shape.name);
  const named =
    value instanceof Opaque &&
    /^(?:class|interface|struct-type(?:-property)?):(.*)/.exec(value.typeName);
  if (named) return symbolNamed(named[1] as string);
  const portName = value instanceof Opaque ? /put-port:(.*)/.exec(value.typeName)?.[1] : undefined;
  const name = value instanceof Procedure ? value.signature.name : portName;
  return name !== undefined && symbolNamed(name);
}

const arity: Contract<Arity> = converted(contract("procedure-arity?", isArity), arityFrom);

const symbolOrProcedure = contract(
  "(or/c symbol? procedure?)",
  (value) => typeof value === "symbol" || value instanceof Procedure,
);

const atLeast = new BuiltInStructure("racket/base", AT_LEAST, {
  expression: "(procedure-arity -)",
  fields: ["1"],
});

const makeAtLeast = primitive({
  name: "arity-at-least",
  in: "racket/base",
  doc: "The arity of a procedure that takes so many arguments or more.",
  example: ["(make-arity-at-least 2)", "(arity-at-least 2)"],
  params: [blaming("arity-at-least", exactNatural)],
  run: (count) => AT_LEAST.make(count),
});

export const arityPrimitives = (): Export[] => [
  atLeast.name(makeAtLeast, { constructs: true }),
  { ...makeAtLeast, name: "make-arity-at-least" },
  ...atLeast.readers,
  primitive({
    name: "procedure-arity",
    in: "racket/base",
    doc: "The number or numbers of arguments that a procedure takes.",
    example: ["(procedure-arity (lambda (a [b 0]) a))", "'(1 2)"],
    params: [procedure],
    run: ({ signature }) => arityValue(signature.arity),
  }),
  primitive({
    name: "procedure-arity-mask",
    in: "racket/base",
    doc: "The integer that has a bit set for each number of arguments that a procedure takes.",
    example: ["(procedure-arity-mask cons)", "4"],
    params: [procedure],
    run: ({ signature }) => {
      const bits = casesOf(signature.arity).map(
        ({ min, max }) => (min === max ? 1n : -1n) << BigInt(min),
      );
      return fromBigInt(bits.reduce((mask, bit) => mask | bit, 0n));
    },
  }),
  primitive({
    name: "procedure-arity?",
    in: "racket/base",
    doc: "Is the value a count, an `arity-at-least`, or a list of those?",
    example: ["(procedure-arity? '(1 2))", "#t"],
    params: [anything],
    run: isArity,
  }),
  primitive({
    name: "procedure-arity-includes?",
    in: "racket/base",
    doc: "Can the procedure be called with so many arguments?",
    example: ["(procedure-arity-includes? cons 1)", "#f"],
    params: [procedure, natural],
    optional: [anything],
    run: ({ signature }, count, allowsKeywords = false) =>
      arityIncludes(signature.arity, count) &&
      (allowsKeywords !== false || !signature.keywords?.required.length),
  }),
  primitive({
    name: "procedure-keywords",
    in: "racket/base",
    doc: "The keywords that a procedure needs, and those that it takes, or false if it takes any.",
    example: ["(procedure-keywords (lambda (#:a a #:b [b 0]) a))", "'(#:a)\n'(#:a #:b)"],
    givesMultipleValues: true,
    params: [procedure],
    run: ({ signature }) => {
      const { required = [], allowed = [] } = signature.keywords ?? {};
      return new MultipleValues([keywordList(required), allowed !== "any" && keywordList(allowed)]);
    },
  }),
  effect({
    name: "procedure-rename",
    in: "racket/base",
    doc: "A procedure that does the same, under another name.",
    example: ["(procedure-rename add1 'next)", "#<procedure:next>"],
    params: [procedure, symbol],
    run: (machine, f, name) =>
      takingLike(f, nameOf(name), (args, keywords) => machine.apply(f, args, keywords)),
  }),
  effect({
    name: "procedure-reduce-arity",
    in: "racket/base",
    doc: "A procedure that does the same, but takes only the given numbers of arguments.",
    example: ["(procedure-arity (procedure-reduce-arity + 2))", "2"],
    params: [procedure, arity],
    run: (machine, f, reduced) => {
      if (!includesAll(f.signature.arity, reduced)) {
        throw failure`procedure-reduce-arity: arity of procedure does not include requested arity\n  procedure: ${f}\n  requested arity: ${arityValue(reduced)}`;
      }
      return generalProcedure(
        { name: f.signature.name, arity: reduced },
        (args) => machine.apply(f, args),
        f,
      );
    },
  }),
  primitive({
    name: "raise-arity-error",
    in: "racket/base",
    doc: "Raises the error for a call of a procedure, or of a name, with arguments that do not fit an arity.",
    example: [
      "(with-handlers ([exn:fail:contract:arity? (λ (e) 'few)]) (raise-arity-error 'f 2 'a))",
      "'few",
    ],
    params: [symbolOrProcedure, arity],
    rest: anything,
    run: (who, wanted, args) => {
      const name = who instanceof Procedure ? who.signature.name : nameOf(who);
      throw arityError({ name, arity: wanted }, args.length);
    },
  }),
  control({
    name: "object-name",
    in: "racket/base",
    doc: "The name of a procedure, a port or a structure's type, the source of a regexp, or else false.",
    example: ["(object-name add1)", "'add1"],
    params: [anything],
    run(machine, value) {
      const naming = propertyOf(value, OBJECT_NAME);
      if (naming === undefined) return objectName(value);
      return machine.apply(naming, [value]);
    },
  }),
  primitive({
    name: "normalize-arity",
    in: "racket/function",
    doc: "An arity in its shortest form.",
    example: ["(normalize-arity (list 1 (arity-at-least 2)))", "(arity-at-least 1)"],
    params: [arity],
    run: arityValue,
  }),
  primitive({
    name: "normalized-arity?",
    in: "racket/function",
    doc: "Is the value an arity in its shortest form?",
    example: ["(normalized-arity? '(2 1))", "#f"],
    params: [anything],
    run: (value) => isArity(value) && isEqual(value, arityValue(arityFrom(value))),
  }),
  primitive({
    name: "arity-includes?",
    in: "racket/function",
    doc: "Does the first arity allow every number of arguments that the second does?",
    example: ["(arity-includes? (arity-at-least 1) '(1 3))", "#t"],
    params: [arity, arity],
    run: includesAll,
  }),
  primitive({
    name: "arity=?",
    in: "racket/function",
    doc: "Do two arities allow the same numbers of arguments?",
    example: ["(arity=? 1 '(1))", "#t"],
    params: [arity, arity],
    run: (a, b) => includesAll(a, b) && includesAll(b, a),
  }),
];
