/** Questions about objects, classes and interfaces. */
import { type Contract, contract } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { shownFields } from "../../values/parts.ts";
import { arityIncludes } from "../../values/procedure.ts";
import { symbolNamed } from "../../values/text.ts";
import { type Value, Vector } from "../../values/value.ts";
import { builtInTerms, contractOf } from "../contract-system/terms.ts";
import { anything, symbol } from "../contracts.ts";
import { constant, type Export, effect, primitive } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { aClass, anInterface, anObject, classOrInterface, HOME, SAMPLE } from "./contracts.ts";
import { Class, type Instance, Interface, isObject, OBJECT } from "./model.ts";

/** Is `value` a class that is `wanted`, or derives from it or implements it? */
function fits(value: Value, wanted: Class | Interface): boolean {
  const own = wanted instanceof Class ? wanted.implemented : wanted;
  return value instanceof Class && value.implemented.lineage.has(own);
}

export function isA(value: Value, wanted: Class | Interface): boolean {
  return isObject(value) && fits(value.type.owner, wanted);
}

function kindTest({ name, accepts }: Contract, noun: string, sample: string): Export {
  return primitive({
    name,
    in: HOME,
    doc: `Is the value ${noun}?`,
    example: [`(${name} ${sample})`, "#t"],
    params: [anything],
    run: accepts,
  });
}

/** A question about a value and a class or an interface, and the contract that asks it. */
function relation<T extends Class | Interface>(
  name: string,
  wanted: Contract<T>,
  holds: (value: Value, wanted: T) => boolean,
  doc: string,
  [sample, other]: readonly [string, string],
): Export[] {
  return [
    primitive({
      name,
      in: HOME,
      doc: `Is the value ${doc}?`,
      example: [`${SAMPLE} (${name} ${sample} ${other})`, "#t"],
      params: [anything, wanted as Contract<Class | Interface>],
      run: (value, given) => holds(value, given as T),
    }),
    effect({
      name: `${name}/c`,
      in: HOME,
      doc: `The contract on ${doc}.`,
      example: [`${SAMPLE} ((${name}/c ${other}) ${sample})`, "#t"],
      params: [wanted as Contract<Class | Interface>],
      run(machine, given) {
        const written = `(${name}/c ${given.name ?? "unknown"})`;
        return contractOf(
          machine,
          builtInTerms(written, (value) => holds(value, given as T)),
        );
      },
    }),
  ];
}

export function reflectionEntries(): Export[] {
  const objectOrFalse = contract(
    "(or/c object? #f)",
    (value): value is Instance | false => value === false || isObject(value),
  );
  return [
    constant({
      name: "object%",
      in: HOME,
      doc: "The class that every other derives from.",
      example: ["object%", "#<class:object%>"],
      value: OBJECT,
    }),
    kindTest(anObject, "an object", "(new object%)"),
    kindTest(aClass, "a class", "object%"),
    kindTest(anInterface, "an interface", "(interface ())"),
    ...relation(
      "is-a?",
      classOrInterface,
      isA,
      "an object of a class or its subclasses, or with an interface",
      ["(new dot%)", "object%"],
    ),
    ...relation("subclass?", aClass, fits, "a class that is the given one, or derives from it", [
      "dot%",
      "object%",
    ]),
    ...relation("implementation?", anInterface, fits, "a class that implements an interface", [
      "dot%",
      "(class->interface dot%)",
    ]),
    primitive({
      name: "interface-extension?",
      in: HOME,
      doc: "Is the value an interface that is the given one, or extends it?",
      example: ["(interface-extension? (interface (equal<%>)) equal<%>)", "#t"],
      params: [anything, anInterface],
      run: (value, wanted) => value instanceof Interface && value.lineage.has(wanted),
    }),
    primitive({
      name: "method-in-interface?",
      in: HOME,
      doc: "Does an interface have the method that a symbol names?",
      example: ["(method-in-interface? 'size (interface () size))", "#t"],
      params: [symbol, anInterface],
      run: (name, { methods }) => methods.has(name),
    }),
    primitive({
      name: "interface->method-names",
      in: HOME,
      doc: "The names of the methods of an interface.",
      example: ["(interface->method-names (interface () size))", "'(size)"],
      params: [anInterface],
      run: ({ methods }) => listFrom([...methods]),
    }),
    primitive({
      name: "class->interface",
      in: HOME,
      doc: "The interface of a class, which has all its public methods.",
      example: [`${SAMPLE} (class->interface dot%)`, "#<interface:dot%>"],
      params: [aClass],
      run: ({ implemented }) => implemented,
    }),
    primitive({
      name: "object-interface",
      in: HOME,
      doc: "The interface of an object's class.",
      example: [`${SAMPLE} (object-interface (new dot%))`, "#<interface:dot%>"],
      params: [anObject],
      run: ({ type }) => type.owner.implemented,
    }),
    primitive({
      name: "object-method-arity-includes?",
      in: HOME,
      doc: "Does an object have a method of this name that takes this many arguments?",
      example: [`${SAMPLE} (object-method-arity-includes? (new dot%) 'plus 1)`, "#t"],
      params: [anObject, symbol, natural],
      run({ type }, name, count) {
        const method = type.methods[name];
        return method !== undefined && arityIncludes(method.signature.arity, count + 1);
      },
    }),
    primitive({
      name: "object=?",
      in: HOME,
      doc: "Are two objects the very same?",
      example: ["(object=? (new object%) (new object%))", "#f"],
      params: [anObject, anObject],
      run: (a, b) => a === b,
    }),
    primitive({
      name: "object-or-false=?",
      in: HOME,
      doc: "Like object=?, and either may be #f.",
      example: ["(object-or-false=? #f #f)", "#t"],
      params: [objectOrFalse, objectOrFalse],
      run: (a, b) => a === b,
    }),
    primitive({
      name: "object->vector",
      in: HOME,
      doc: "A vector of an object's kind and the fields that it shows, with '... or the given value for others.",
      example: [`${SAMPLE} (object->vector (new dot%))`, "'#(object:dot% ...)"],
      params: [anObject],
      optional: [anything],
      run(object, hidden = symbolNamed("...")) {
        const fields = (shownFields(object) ?? ["..."]).map((each) =>
          typeof each === "string" ? hidden : each,
        );
        return new Vector([symbolNamed(object.type.shape.name), ...fields]);
      },
    }),
  ];
}
