/** Makes a structure type with properties, some of which change how its instances behave. */

import { argumentError } from "../values/contract.ts";
import { isEqual } from "../values/equality.ts";
import { equalCode } from "../values/hashing/code.ts";
import { isList, itemsOf, listFrom } from "../values/list.ts";
import { StringOutputPort } from "../values/port.ts";
import { failure } from "../values/problem.ts";
import {
  anonymous,
  arityIncludes,
  exactly,
  generalProcedure,
  NO_ARITY,
  Procedure,
  type Signature,
  withoutFirst,
} from "../values/procedure.ts";
import {
  CUSTOM_WRITE,
  EQUAL_AND_HASH,
  OBJECT_NAME,
  PROCEDURE,
  StructProperty,
} from "../values/property.ts";
import {
  instanceOf,
  type Struct,
  type StructSettings,
  type StructShape,
  type StructType,
  slotOf,
} from "../values/struct.ts";
import { symbolNamed } from "../values/text.ts";
import { type Value, VOID } from "../values/value.ts";
import { pass } from "./arguments.ts";
import type { Machine } from "./machine.ts";

/** A property and its value, as a definition lists them. */
export type Listed = readonly [property: Value, value: Value];

/** The type that is being made. It exists only once its properties have been checked. */
export interface Draft {
  readonly shape: StructShape;
  readonly parent: StructType | undefined;
  readonly type: () => StructType;
}

/** What `listed` makes of the type. */
export function behaviorOf(
  machine: Machine,
  draft: Draft,
  listed: readonly Listed[],
): StructSettings {
  const properties = new Map<StructProperty, Value>();
  const add = (property: StructProperty, given: Value): void => {
    const { guard, implies } = property;
    const value = guard ? callAtOnce(machine, guard, given, infoOf(draft)) : given;
    if (properties.has(property) && properties.get(property) !== value)
      throw failure`make-struct-type: duplicate property binding\n  property: ${property}`;
    properties.set(property, value);
    for (const [other, derive] of implies) add(other, callAtOnce(machine, derive, value));
  };
  for (const [property, value] of listed) {
    if (!(property instanceof StructProperty))
      throw argumentError(
        "make-struct-type",
        "(listof (cons/c struct-type-property? any/c))",
        property,
      );
    add(property, value);
  }
  const naming = properties.get(OBJECT_NAME);
  if (typeof naming === "number") {
    const field = checkIndex("guard-for-prop:object-name", draft.shape, naming);
    const read = ([struct]: readonly Value[]): Value =>
      (struct as Struct)[slotOf(draft.type(), field)] as Value;
    properties.set(OBJECT_NAME, generalProcedure({ name: undefined, arity: exactly(1) }, read));
  }
  const having = <T>(property: StructProperty, make: (value: Value) => T): T | undefined =>
    properties.has(property) ? make(properties.get(property) as Value) : undefined;
  return {
    properties,
    write: having(CUSTOM_WRITE, (writer) => writing(machine, writer)),
    equality: having(EQUAL_AND_HASH, (procedures) => comparing(machine, procedures)),
    signatureOf: having(PROCEDURE, (value) => calling(machine, draft, value)),
  };
}

function callAtOnce(machine: Machine, f: Value, ...args: Value[]): Value {
  return machine.runAtOnce(() => machine.apply(f, args));
}

function takes(f: Value | undefined, count: number): f is Procedure {
  return f instanceof Procedure && arityIncludes(f.signature.arity, count);
}

function writing(machine: Machine, writer: Value): StructSettings["write"] {
  if (!takes(writer, 3))
    throw argumentError("guard-for-prop:custom-write", "(procedure-arity-includes?/c 3)", writer);
  return (struct, mode) => {
    const port = new StringOutputPort();
    callAtOnce(machine, writer, struct, port, mode);
    return port.text;
  };
}

function comparing(machine: Machine, procedures: Value): StructSettings["equality"] {
  const [compare, hash, hashAgain] = isList(procedures) ? itemsOf(procedures) : [];
  if (!takes(compare, 3) || !takes(hash, 2) || !takes(hashAgain, 2)) {
    const expected = "a list of procedures that take 3, 2 and 2 arguments";
    throw argumentError("guard-for-prop:equal+hash", expected, procedures);
  }
  const [equalParts, codeOfPart] = [anonymous(2, isEqual), anonymous(1, equalCode)];
  return {
    areEqual: (a, b) => callAtOnce(machine, compare, a, b, equalParts) !== false,
    codeOf: (struct) => callAtOnce(machine, hash, struct, codeOfPart),
  };
}

/** `value` is a procedure that takes the instance first, or the index of a field that holds one. */
function calling(machine: Machine, draft: Draft, value: Value): StructSettings["signatureOf"] {
  if (value instanceof Procedure) {
    const arity = withoutFirst(value.signature.arity);
    return (struct) => ({
      name: struct.type.shape.name,
      arity,
      keywords: value.signature.keywords,
      general: (args, keywords) => machine.apply(value, [struct, ...args], keywords),
    });
  }
  if (typeof value !== "number" || value < 0)
    throw failure`make-struct-type: given value did not satisfy the contract for prop:procedure\n  given: ${value}`;
  checkIndex("make-struct-field-accessor", draft.shape, value);
  if (draft.shape.mutable?.includes(value))
    throw failure`make-struct-type: field is not specified as immutable for a prop:procedure index\n  index: ${value}`;
  return (struct): Signature => {
    const target = struct[slotOf(draft.type(), value)];
    if (!(target instanceof Procedure)) return { name: struct.type.shape.name, arity: NO_ARITY };
    const { name, arity, keywords } = target.signature;
    return { name, arity, keywords, general: (args, given) => machine.apply(target, args, given) };
  };
}

export function checkIndex(who: string, { fields }: StructShape, index: Value): number {
  if (typeof index !== "number" || index < 0)
    throw argumentError(who, "exact-nonnegative-integer?", index);
  if (index < fields.length) return index;
  throw failure`${who}: index too large\n  index: ${index}\n  maximum allowed index: ${fields.length - 1}`;
}

/** The procedure that reads any field of the type by its index, or else sets it. */
export function indexer(draft: Draft, role: "ref" | "set!"): Procedure {
  const name = `${draft.shape.name}-${role}`;
  const access = (args: readonly Value[]): Value => {
    const struct = pass(name, instanceOf(draft.type()), args, 0) as Struct;
    const index = checkIndex(name, draft.shape, args[1] as Value);
    const slot = slotOf(draft.type(), index);
    if (role === "ref") return struct[slot] as Value;
    if (!draft.shape.mutable?.includes(index))
      throw failure`${name}: cannot modify value of immutable field in structure\n  structure: ${struct}\n  field index: ${index}`;
    struct[slot] = args[2] as Value;
    return VOID;
  };
  return generalProcedure({ name, arity: exactly(role === "ref" ? 2 : 3) }, access, draft);
}

/** What the guard of a property is told about the type. */
function infoOf(draft: Draft): Value {
  const { name, fields, automatic = 0, mutable = [] } = draft.shape;
  const count = fields.length - automatic;
  const immutable = Array.from({ length: count }, (_, at) => at).filter(
    (at) => !mutable.includes(at),
  );
  const procedures = [indexer(draft, "ref"), indexer(draft, "set!")];
  return listFrom([
    symbolNamed(name),
    count,
    automatic,
    ...procedures,
    listFrom(immutable),
    draft.parent ?? false,
    false,
  ]);
}
