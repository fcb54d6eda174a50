/** Structure types as values: making one while a program runs, inspectors, and prefab keys. */

import { checkIndex, type Draft, indexer } from "../../runtime/properties.ts";
import { makeStructType, operationOn } from "../../runtime/structs.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import { car, cdr, type DottedPair, isPair, type Pair } from "../../values/list.ts";
import { levelsIn, prefabInstance, prefabKey } from "../../values/prefab.ts";
import { failure } from "../../values/problem.ts";
import { Procedure } from "../../values/procedure.ts";
import { PROCEDURE } from "../../values/property.ts";
import { isStruct, StructType } from "../../values/struct.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { Opaque, type Value, valuesOf } from "../../values/value.ts";
import { anything, listOf, symbol } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";

/** All that matters of an inspector here is whether the program's own one can see past it. */
export class Inspector extends Opaque {
  constructor(readonly isWeaker: boolean) {
    super("inspector");
  }
}

const MOST_FIELDS = 32768;
const CURRENT_INSPECTOR = new Inspector(false);

/** Does a type with `inspector` show its fields? */
export function isSeenThrough(inspector: Value): boolean {
  return inspector instanceof Inspector ? inspector.isWeaker : inspector === false;
}

const parentType = contract(
  "(or/c struct-type? #f)",
  (value): value is StructType | false => value === false || value instanceof StructType,
);
const listed = listOf(
  contract("(cons/c struct-type-property? any/c)", (value): value is Pair | DottedPair =>
    isPair(value),
  ),
);
const key = contract("prefab-key?", (value): value is Value => levelsIn(value) !== undefined);

/** What `make-struct-type` gives for any field, received as the type that it is for. */
function indexerOf(name: string, count: number): Contract<Draft> {
  const isIndexer = (value: Value): value is Procedure =>
    value instanceof Procedure &&
    value.signature.arity.min === count &&
    Object.hasOwn(value.captured ?? {}, "shape");
  return converted(contract(name, isIndexer), ({ captured }) => captured as Draft);
}

const SAMPLE =
  "(define-values (type make test ref set) (make-struct-type 'dot #f 1 0)) (define dot (make 1))";

function fieldProcedure(role: "get" | "set", example: readonly [string, string]): Export {
  const kind = role === "get" ? "accessor" : "mutator";
  const who = `make-struct-field-${kind}`;
  return effect({
    name: who,
    in: "racket/base",
    doc: `The ${kind} of one field, given that of a type from make-struct-type, an index and perhaps a name.`,
    example: [`${SAMPLE} ${example[0]}`, example[1]],
    mutates: role === "set" || undefined,
    params: [indexerOf(`struct-${kind}-procedure?`, role === "get" ? 2 : 3), natural],
    optional: [anything],
    run(machine, { shape, type }, index, label) {
      const field = checkIndex(who, shape, index);
      const name = `${shape.name}-${typeof label === "symbol" ? nameOf(label) : `field${field}`}`;
      return machine.procedureOf(
        operationOn(type(), role === "get" ? name : `set-${name}!`, { role, field }),
      );
    },
  });
}

function inspectorMaker(name: string, doc: string, make: () => Inspector): Export {
  return effect({
    name,
    in: "racket/base",
    doc,
    example: [`(${name})`, "#<inspector>"],
    params: [],
    optional: name.startsWith("make") ? [anything] : [],
    run: make,
  });
}

export const typeEntries = (): Export[] => [
  effect({
    name: "make-struct-type",
    in: "racket/base",
    doc: "A new structure type, with its constructor and predicate, and functions that read and set a field by its index.",
    example: [`${SAMPLE} (ref dot 0)`, "1"],
    givesMultipleValues: true,
    params: [symbol, parentType, natural, natural],
    optional: [anything, listed, anything, anything, listOf(natural), anything, anything],
    run(
      machine,
      label,
      given,
      count,
      automatic,
      automaticValue,
      pairs,
      inspector = CURRENT_INSPECTOR,
      call = false,
      immutable,
      guard = false,
      maker = false,
    ) {
      if (count + automatic > MOST_FIELDS)
        throw failure`make-struct-type: too many fields for struct-type\n  maximum total field count: ${MOST_FIELDS}`;
      const name = nameOf(label);
      const fields = Array.from({ length: count + automatic }, (_, at) => `field${at}`);
      const mutable = [...fields.keys()].filter((at) => !immutable?.includes(at) && at !== call);
      const prefab = inspector === symbolNamed("prefab");
      const shape = {
        name,
        fields,
        automatic,
        mutable,
        prefab,
        transparent: prefab || isSeenThrough(inspector),
      };
      const properties = (pairs ?? []).map((pair) => [car(pair), cdr(pair)] as const);
      if (call !== false) properties.push([PROCEDURE, call]);
      const parent = given || undefined;
      const type = makeStructType(shape, parent, { machine, guard, automaticValue, properties });
      const draft = { shape, parent, type: () => type };
      const make = operationOn(type, typeof maker === "symbol" ? nameOf(maker) : `make-${name}`, {
        role: "make",
      });
      const test = operationOn(type, `${name}?`, { role: "test" });
      return valuesOf([
        type,
        machine.procedureOf(make),
        machine.procedureOf(test),
        indexer(draft, "ref"),
        indexer(draft, "set!"),
      ]);
    },
  }),
  fieldProcedure("get", ["((make-struct-field-accessor ref 0) dot)", "1"]),
  fieldProcedure("set", ["((make-struct-field-mutator set 0) dot 2) (ref dot 0)", "2"]),
  primitive({
    name: "struct-type?",
    in: "racket/base",
    doc: "Is the value a structure type?",
    example: ["(struct dot ()) (struct-type? struct:dot)", "#t"],
    params: [anything],
    run: (value) => value instanceof StructType,
  }),
  inspectorMaker(
    "current-inspector",
    "The inspector under which a type hides its fields.",
    () => CURRENT_INSPECTOR,
  ),
  inspectorMaker(
    "make-inspector",
    "An inspector under which a type shows its fields.",
    () => new Inspector(true),
  ),
  inspectorMaker(
    "make-sibling-inspector",
    "Another inspector under which a type hides its fields.",
    () => new Inspector(false),
  ),
  primitive({
    name: "prefab-struct-key",
    in: "racket/base",
    doc: "The key of a prefab structure's type, or #f for any other value.",
    example: ["(prefab-struct-key #s(dot 1 2))", "'dot"],
    params: [anything],
    run: (value) => isStruct(value) && value.type.shape.prefab === true && prefabKey(value.type),
  }),
  primitive({
    name: "make-prefab-struct",
    in: "racket/base",
    doc: "The prefab structure with a key and fields.",
    example: ["(make-prefab-struct 'dot 1 2)", "'#s(dot 1 2)"],
    params: [key],
    rest: anything,
    run(given, fields) {
      const instance = prefabInstance(levelsIn(given) ?? [], fields);
      if (instance) return instance;
      throw failure`make-prefab-struct: mismatch between prefab key and field count\n  prefab key: ${given}\n  field count: ${fields.length}`;
    },
  }),
  primitive({
    name: "prefab-key?",
    in: "racket/base",
    doc: "Is the value the key of a prefab structure type?",
    example: ["(prefab-key? '(dot shape 1))", "#t"],
    params: [anything],
    run: key.accepts,
  }),
];
