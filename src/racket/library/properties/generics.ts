/** racket/generic: functions that each structure type can define in its own way. */

import type { Machine } from "../../runtime/machine.ts";
import type { Variable } from "../../syntax/binding.ts";
import type { Body } from "../../syntax/body.ts";
import { type Datum, type Identifier, type ListDatum, renamed } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf } from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import {
  type GenericInterface,
  MethodsBody,
  writeMethods,
} from "../../syntax/forms/racket/methods.ts";
import { writer } from "../../syntax/writer.ts";
import { ParameterList, type Slot } from "../../values/flexible.ts";
import type { List } from "../../values/list.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure, RacketError, says, unsupported } from "../../values/problem.ts";
import {
  exactly,
  generalProcedure,
  type Procedure,
  type Result,
  type Signature,
} from "../../values/procedure.ts";
import { StructProperty } from "../../values/property.ts";
import { propertyOf } from "../../values/struct.ts";
import { symbolNamed } from "../../values/text.ts";
import { type Value, VOID, valuesOf } from "../../values/value.ts";
import { ordinal } from "../../values/wording.ts";
import { anything, items, list, listOf } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";

const HOME = "racket/generic";

/** A predicate, and the methods for the values that it accepts. */
type Default = readonly [test: Value, methods: List];

/** One generic interface, while a program runs. */
class Generics extends StructProperty {
  fastDefaults: readonly Default[] = [];
  defaults: readonly Default[] = [];
  fallbacks: List = null;

  /** Gives `next` the methods for `value`, or #f if it has none. */
  find(machine: Machine, value: Value, next: (methods: Value) => Result): Result {
    return search(machine, this.fastDefaults, value, next, () => {
      const own = propertyOf(value, this);
      return own === undefined
        ? search(machine, this.defaults, value, next, () => next(false))
        : next(own);
    });
  }
}

function search(
  machine: Machine,
  defaults: readonly Default[],
  value: Value,
  found: (methods: Value) => Result,
  otherwise: () => Result,
  at = 0,
): Result {
  if (at === defaults.length) return otherwise();
  const [test, methods] = defaults[at] as Default;
  return machine.after(machine.apply(test, [value]), (fits) =>
    fits === false ? search(machine, defaults, value, found, otherwise, at + 1) : found(methods),
  );
}

function methodAt(methods: List, index: number): Value {
  let rest = methods;
  for (let left = index; left > 0 && rest; left--) rest = rest.rest;
  return rest ? rest.first : false;
}

interface Method {
  readonly name: Identifier;
  readonly signature: Signature;
  /** Which of its arguments chooses the implementation. */
  readonly position: number;
}

function dispatcher(
  machine: Machine,
  generics: Generics,
  { name: { name }, signature, position }: Method,
  index: number,
): Procedure {
  return generalProcedure(signature, (args, keywords) => {
    const subject = args[position] as Value;
    return generics.find(machine, subject, (methods) => {
      if (methods === false)
        throw failure`${name}: contract violation:\n  expected: ${generics.name}?\n  given: ${subject}\n  argument position: ${ordinal(position + 1)}`;
      const method = methodAt(methods as List, index) || methodAt(generics.fallbacks, index);
      if (method !== false) return machine.apply(method, args, keywords);
      throw new RacketError(says`${name}: not implemented for ${subject}`, "exn:fail:support");
    });
  });
}

function readMethod(datum: ListDatum, subject: Identifier, header: Datum): Method {
  const [name, ...formals] = header.kind === "list" ? header.items : [];
  if (name?.kind !== "identifier")
    throw formError(datum, "expected a method identifier with formal arguments", header);
  const slots: Slot[] = [];
  let position = -1;
  for (let formal = formals.shift(); formal; formal = formals.shift()) {
    const keyword = keywordIn(formal);
    const own = keyword === undefined ? formal : formals.shift();
    if (keyword === undefined && own?.kind === "identifier" && own.name === subject.name)
      position = slots.filter((slot) => slot.keyword === undefined).length;
    slots.push({ keyword, isOptional: own?.kind === "list" });
  }
  if (position < 0) {
    const message = `did not find the generic name "${subject.name}" among the required, by-position arguments to ${name.name}`;
    throw formError(datum, message, header);
  }
  const { signature } = new ParameterList(
    name.name,
    slots,
    (header as ListDatum).tail !== undefined,
  );
  return { name, signature, position };
}

const OPTIONS = ["defaults", "fast-defaults", "fallbacks", "defined-predicate", "requires"];

function readOptions(
  datum: ListDatum,
  parts: Datum[],
): { headers: Datum[]; options: Map<string, Datum>; derived: Datum[][] } {
  const headers: Datum[] = [];
  const options = new Map<string, Datum>();
  const derived: Datum[][] = [];
  for (let part = parts.shift(); part; part = parts.shift()) {
    const keyword = keywordIn(part);
    if (keyword === "defined-table")
      throw unsupported(`#:${keyword} in define-generics`, part.span);
    if (keyword === undefined) headers.push(part);
    else if (keyword === "derive-property" && parts[1]) derived.push(parts.splice(0, 2));
    else if (!OPTIONS.includes(keyword) || !parts[0])
      throw formError(datum, "invalid keyword argument", part);
    else options.set(keyword, parts.shift() as Datum);
  }
  return { headers, options, derived };
}

/** Makes the interface, its predicate, the test of which methods a value has, and each method. */
function maker(name: string, methods: readonly Method[]): Primitive {
  return effect({
    name: "define-generics",
    givesMultipleValues: true,
    params: [],
    run(machine) {
      const generics = new Generics(name);
      const test = generalProcedure({ name: `${name}?`, arity: exactly(1) }, ([value]) =>
        generics.find(machine, value as Value, (found) => found !== false),
      );
      const indexOf = (asked: Value): number =>
        methods.findIndex((method) => symbolNamed(method.name.name) === asked);
      const defines = generalProcedure(
        { name: undefined, arity: { min: 1, max: Infinity } },
        ([value, ...asked]) =>
          generics.find(
            machine,
            value as Value,
            (found) =>
              found !== false &&
              asked.every(
                (each) => indexOf(each) >= 0 && methodAt(found as List, indexOf(each)) !== false,
              ),
          ),
      );
      return valuesOf([
        generics,
        test,
        defines,
        ...methods.map((method, index) => dispatcher(machine, generics, method, index)),
      ]);
    },
  });
}

const pairs = listOf(items);

/**
 * Adds an interface's defaults and fallbacks. They may call its methods, so they are added
 * afterwards.
 */
const complete = primitive({
  name: "define-generics",
  params: [anything, pairs, pairs, list, pairs],
  run(generics, fastDefaults, defaults, fallbacks, implies) {
    Object.assign(generics as Generics, { fastDefaults, defaults, fallbacks, implies });
    return VOID;
  },
});

function declareGenerics(datum: ListDatum, body: Body): void {
  const { scope } = body;
  const write = writer(scope, datum);
  const [first, ...parts] = operandsOf(datum, 1);
  const name = identifierIn(datum, first);
  const { headers, options, derived } = readOptions(datum, parts);
  const methods = headers.map((header) => readMethod(datum, name, header));
  const property = write.fresh(`prop:${name.name}`);
  const defines = options.get("defined-predicate") ?? write.fresh();
  const names = [
    property,
    renamed(name, `${name.name}?`),
    defines,
    methods.map((method) => method.name),
  ];
  body.scan(write`(define-values (${names}) (${maker(name.name, methods)}))`);
  const implemented: GenericInterface = {
    ...auxiliary("illegal use of syntax"),
    kind: "form",
    name: `gen:${name.name}`,
    isOwn: true,
    property: scope.lookup(property) as Variable,
    methods: methods.map((method) => ({
      name: method.name.name,
      generic: scope.lookup(method.name) as Variable,
    })),
  };
  body.bind(renamed(name, implemented.name), implemented);
  const clausesOf = (option: string): readonly Datum[] =>
    options.has(option) ? itemsIn(datum, options.get(option)) : [];
  const defaults = (option: string): Datum[] =>
    clausesOf(option).map((clause) => {
      const [test, ...definitions] = itemsIn(datum, clause);
      if (!test) throw formError(datum, "bad syntax", clause);
      // The test may be defined further on.
      return write`(list (lambda (value) (${test} value)) ${writeMethods(implemented, name, definitions, scope)})`;
    });
  const fallbacks = writeMethods(implemented, name, clausesOf("fallbacks"), scope);
  const implied = derived.map(
    ([other, value]) => write`(list ${other as Datum} (lambda (methods) ${value as Datum}))`,
  );
  body.scan(write`(define ${write.fresh()}
    (${complete} ${property} (list ${defaults("fast-defaults")}) (list ${defaults("defaults")}) ${fallbacks} (list ${implied})))`);
}

export function genericLibrary(): Export[] {
  return [
    form({
      name: "define-generics",
      in: HOME,
      doc: "Defines functions that a structure type implements after #:methods, and other values after #:defaults.",
      example: [
        "(define-generics shape (area shape)) (struct square (side) #:methods gen:shape [(define (area s) (sqr (square-side s)))]) (area (square 3))",
        "9",
      ],
      declare: declareGenerics,
    }),
    form({
      name: "define/generic",
      in: HOME,
      doc: "Among methods, names the generic function that one of them hides.",
      example: [
        "(define-generics sized (size sized) #:defaults ([number? (define (size n) n)] [box? (define/generic inner size) (define (size b) (inner (unbox b)))])) (size (box 3))",
        "3",
      ],
      declare(datum, body) {
        if (!(body instanceof MethodsBody)) throw formError(datum, "only allowed inside methods");
        const [local, method] = operandsOf(datum, 2, 2).map((part) =>
          identifierIn(datum, part),
        ) as [Identifier, Identifier];
        const { methods, name } = body.implemented;
        const generic = methods.find((each) => each.name === method.name)?.generic;
        if (!generic)
          throw formError(
            datum,
            `${method.name} is not a method of generic interface ${name}`,
            method,
          );
        body.bind(local, generic);
      },
    }),
  ];
}
