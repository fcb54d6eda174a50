/** `interface`, and the interfaces that change how objects compare and print. */
import type { Machine } from "../../runtime/machine.ts";
import type { Listed } from "../../runtime/properties.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf, pairsIn } from "../../syntax/form.ts";
import { nameByFunction } from "../../syntax/forms/racket/functions.ts";
import { duplicateIn, type Scope } from "../../syntax/scope.ts";
import type { Expression } from "../../syntax/tree.ts";
import { writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import { unsupported } from "../../values/problem.ts";
import { exactly, generalProcedure, type Procedure, type Result } from "../../values/procedure.ts";
import { CUSTOM_WRITE, EQUAL_AND_HASH } from "../../values/property.ts";
import { symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { items, listOf } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { HOME } from "./contracts.ts";
import { Interface, named, objectError, type Properties } from "./model.ts";
import { findMethod } from "./sending.ts";

function extend(
  name: string | undefined,
  given: readonly Value[],
  methods: readonly symbol[],
  properties: readonly Listed[],
): Interface {
  const parents = given.map((parent) => {
    if (!(parent instanceof Interface)) {
      const problem = "interface: superinterface expression result is not an interface";
      throw objectError(problem, ["result", parent], ["interface name", name]);
    }
    const repeated = methods.find((method) => parent.methods.has(method));
    if (repeated === undefined) return parent;
    throw objectError(
      "interface: variable already in superinterface",
      named("variable name", repeated),
      ["already in", parent.name],
      ["interface name", name],
    );
  });
  return new Interface(name, parents, methods, () => properties);
}

function methodIn(datum: Datum, part: Datum): Identifier {
  if (part.kind === "list" && part.items.length === 2)
    throw unsupported("a contract on a method of an interface", part.span);
  return identifierIn(datum, part, "not an identifier or identifier-contract pair");
}

function parseInterface(
  datum: ListDatum,
  [parents, ...parts]: readonly Datum[],
  properties: readonly (readonly [Datum, Datum])[],
  scope: Scope,
  name = nameByFunction(datum, scope),
): Expression {
  const methods = parts.map((part) => methodIn(datum, part));
  const repeated = duplicateIn(methods);
  if (repeated) throw formError(datum, "duplicate name", repeated);
  const names = methods.map((method) => symbolNamed(method.name));
  const make = primitive({
    name: "interface",
    params: [items, listOf(items)],
    run: (given, pairs) =>
      extend(
        name,
        given,
        names,
        pairs.map(([property, value]) => [property as Value, value as Value]),
      ),
  });
  const write = writer(scope, datum);
  const pairs = properties.map((pair) => write`(list ${pair})`);
  return parseExpression(write`(${make} (list ${itemsIn(datum, parents)}) (list ${pairs}))`, scope);
}

function send(machine: Machine, method: string, args: readonly Value[]): Result {
  return machine.apply(findMethod("send", args[0] as Value, symbolNamed(method)), args);
}

function taking(count: number, run: (args: readonly Value[]) => Result): Procedure {
  return generalProcedure({ name: undefined, arity: exactly(count) }, run);
}

const COMPARING = ["equal-to?", "equal-hash-code-of", "equal-secondary-hash-code-of"];

const comparing: Properties = (machine) => {
  const procedures = COMPARING.map((method, index) =>
    taking(index === 0 ? 3 : 2, (args) => send(machine, method, args)),
  );
  return [[EQUAL_AND_HASH, listFrom(procedures)]];
};

function printing(hasPrint: boolean): Properties {
  return (machine) => {
    const print = taking(3, (args) => {
      const [, , mode] = args;
      if (hasPrint && typeof mode === "number") return send(machine, "custom-print", args);
      return send(machine, mode === false ? "custom-display" : "custom-write", args.slice(0, 2));
    });
    return [[CUSTOM_WRITE, print]];
  };
}

function builtIn(
  name: string,
  methods: readonly string[],
  properties: Properties,
  purpose: string,
): Export {
  return constant({
    name,
    in: HOME,
    doc: `The interface of objects that ${purpose}, with the methods ${methods.join(", ")}.`,
    example: [`(method-in-interface? '${methods[0]} ${name})`, "#t"],
    value: new Interface(name, [], methods.map(symbolNamed), properties),
  });
}

export function interfaceEntries(): Export[] {
  const writing = ["custom-write", "custom-display"];
  return [
    form({
      name: "interface",
      in: HOME,
      doc: "An interface, from those in parentheses that it extends and the names of its methods.",
      example: ["(define sized<%> (interface () size)) sized<%>", "#<interface:sized<%>>"],
      parse: (datum, scope, name) => parseInterface(datum, operandsOf(datum, 1), [], scope, name),
    }),
    form({
      name: "interface*",
      in: HOME,
      doc: "Like interface, with a list of [property value] for its classes before the methods.",
      example: [
        "(define one<%> (interface* () ([prop:procedure (λ (self) 1)]))) ((new (class* object% (one<%>) (super-new))))",
        "1",
      ],
      parse(datum, scope, name) {
        const parts = operandsOf(datum, 2);
        return parseInterface(datum, parts.toSpliced(1, 1), pairsIn(datum, parts[1]), scope, name);
      },
    }),
    builtIn("equal<%>", COMPARING, comparing, "say when they are equal"),
    builtIn("printable<%>", ["custom-print", ...writing], printing(true), "print themselves"),
    builtIn("writable<%>", writing, printing(false), "write and display themselves"),
  ];
}
