/** A generic is the name of a method as a value, good for the objects of one class or interface. */
import type { Datum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { form, formError, identifierIn, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { contract } from "../../values/contract.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { Opaque } from "../../values/value.ts";
import { anything, symbol } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { classOrInterface, HOME, SAMPLE } from "./contracts.ts";
import { Class, type Detail, type Interface, named, objectError } from "./model.ts";
import { isA } from "./reflection.ts";
import { findMethod, writeCall } from "./sending.ts";

class Generic extends Opaque {
  constructor(
    readonly owner: Class | Interface,
    readonly method: symbol,
  ) {
    super("generic");
  }
}

const kindOf = (owner: Class | Interface): string =>
  owner instanceof Class ? "class" : "interface";
const naming = (owner: Class | Interface): Detail => [`${kindOf(owner)} name`, owner.name];

export function genericEntries(): Export[] {
  const aGeneric = contract("generic?", (value) => value instanceof Generic);
  const make = primitive({
    name: "make-generic",
    in: HOME,
    doc: "The generic for the method of a class or an interface that a symbol names.",
    example: [`${SAMPLE} (make-generic dot% 'plus)`, "#<generic>"],
    params: [classOrInterface, symbol],
    run(owner, method) {
      if (owner.methods.has(method)) return new Generic(owner, method);
      throw objectError(
        "make-generic: no such method",
        named("method name", method),
        naming(owner),
      );
    },
  });
  const find = primitive({
    name: "generic-applicable",
    params: [aGeneric, anything],
    run({ owner, method }, target) {
      if (isA(target, owner)) return findMethod("send-generic", target, method);
      const problem = `target is not an instance of the generic's ${kindOf(owner)}`;
      throw objectError(`generic:${nameOf(method)}: ${problem}`, ["target", target], naming(owner));
    },
  });
  return [
    make,
    form({
      name: "generic",
      in: HOME,
      doc: "The generic for a method of a class or an interface, for send-generic.",
      example: [`${SAMPLE} (generic dot% plus)`, "#<generic>"],
      parse: derived((datum, scope) => {
        const [owner, name] = operandsOf(datum, 2, 2) as [Datum, Datum];
        const write = writer(scope, datum);
        return write`(${make} ${owner} ${write.quote(symbolNamed(identifierIn(datum, name).name))})`;
      }),
    }),
    form({
      name: "send-generic",
      in: HOME,
      doc: "Like send, with a generic in place of the method's name.",
      example: [`${SAMPLE} (send-generic (new dot%) (generic dot% plus) 2)`, "2"],
      parse: derived((datum, scope) => {
        const [, target, generic] = datum.items;
        if (!target || !generic) throw formError(datum, "bad syntax");
        const write = writer(scope, datum);
        const call = writeCall(write, write`(${find} ${generic} object)`, write`object`, datum, 3);
        return write`(let ([object ${target}]) ${call})`;
      }),
    }),
    primitive({
      name: "generic?",
      in: HOME,
      doc: "Is the value a generic?",
      example: [`${SAMPLE} (generic? (generic dot% plus))`, "#t"],
      params: [anything],
      run: aGeneric.accepts,
    }),
  ];
}
