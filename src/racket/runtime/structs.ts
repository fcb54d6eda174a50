/** What a structure definition makes when it runs. */

import type { StructDefinition } from "../syntax/tree.ts";
import { argumentError } from "../values/contract.ts";
import { car, cdr, type Pair } from "../values/list.ts";
import { prefabType } from "../values/prefab.ts";
import type { Primitive } from "../values/primitive.ts";
import { failure } from "../values/problem.ts";
import { Procedure } from "../values/procedure.ts";
import {
  type StructOperation,
  type StructShape,
  StructType,
  structPrimitive,
} from "../values/struct.ts";
import { symbolNamed } from "../values/text.ts";
import { resultsOf, type Value, Vector } from "../values/value.ts";
import type { Machine, Task } from "./machine.ts";
import { behaviorOf, type Listed } from "./properties.ts";

/** A new structure type, and the procedures that its definition lists. */
export interface StructParts {
  readonly type: StructType;
  readonly primitives: readonly Primitive[];
}

/** What the options of a structure type have come to, in the run of `machine`. */
export interface StructOptions {
  readonly machine: Machine;
  readonly guard: Value | undefined;
  readonly automaticValue: Value | undefined;
  readonly properties: readonly Listed[];
}

/** `given` are the values of the definition's guard and settings, in the run of `machine`. */
export function structParts(
  definition: StructDefinition,
  parent?: Value,
  ...given: [] | [guard: Value | undefined, settings: Value | undefined, machine: Machine]
): StructParts {
  const [guard, settings, machine] = given;
  const [automaticValue, ...listed] = settings instanceof Vector ? settings.items : [];
  const properties = listed.map((pair) => [car(pair as Pair), cdr(pair as Pair)] as const);
  const options = machine && { machine, guard, automaticValue, properties };
  const type = makeStructType(definition.shape, parent as StructType | undefined, options);
  const primitives = definition.procedures.map(({ variable, operation }) =>
    operationOn(type, ("name" in operation && operation.name) || variable.name, operation),
  );
  return { type, primitives };
}

export function makeStructType(
  shape: StructShape,
  parent: StructType | undefined,
  options?: StructOptions,
): StructType {
  if (shape.prefab) {
    if (!parent || parent.shape.prefab) return prefabType(shape, parent, options?.automaticValue);
    throw failure`make-struct-type: generative supertype disallowed for non-generative structure type\n  structure type name: '${shape.name}`;
  }
  if (!options) return new StructType(shape, parent);
  const { machine, guard, automaticValue, properties } = options;
  if (guard && !(guard instanceof Procedure))
    throw argumentError("make-struct-type", "(or/c procedure? #f)", guard);
  const type: StructType = new StructType(shape, parent, {
    ...behaviorOf(machine, { shape, parent, type: () => type }, properties),
    guard: guard instanceof Procedure ? guard : undefined,
    automaticValue,
  });
  return type;
}

/** Like `structPrimitive`, but a constructor calls the guards and fills in the automatic fields. */
export function operationOn(type: StructType, name: string, operation: StructOperation): Primitive {
  const primitive = structPrimitive(name, type, operation);
  const isPlain = (each: StructType): boolean => !each.settings.guard && !each.shape.automatic;
  if (operation.role !== "make" || lineageOf(type).every(isPlain)) return primitive;
  const params = primitive.params.slice(0, givenCount(type));
  const run = (machine: Machine, ...given: Value[]): Task => makeGuarded(machine, type, given);
  return { ...primitive, protocol: "task", params, run, struct: undefined };
}

/** The values of a definition's variables, in the order of `variablesOf`. */
export function structValues(machine: Machine, { type, primitives }: StructParts): Value[] {
  return [type, ...primitives.map((primitive) => machine.procedureOf(primitive))];
}

function lineageOf(type: StructType | undefined): StructType[] {
  return type ? [type, ...lineageOf(type.parent)] : [];
}

/** How many of its fields its constructor is given. */
function givenCount(type: StructType): number {
  return lineageOf(type).reduce((count, { shape }) => count - (shape.automatic ?? 0), type.size);
}

function* makeGuarded(machine: Machine, type: StructType, fields: Value[]): Task {
  for (const each of lineageOf(type)) {
    if (!each.settings.guard) continue;
    const count = givenCount(each);
    const args = [...fields.slice(0, count), symbolNamed(type.shape.name)];
    const checked = resultsOf(yield machine.apply(each.settings.guard, args));
    if (checked.length !== count) throw failure`calling guard procedure: result arity mismatch;`;
    fields.splice(0, count, ...checked);
  }
  for (const { size, shape, settings } of lineageOf(type).reverse()) {
    const { automatic = 0 } = shape;
    const { automaticValue = false } = settings;
    fields.splice(size - automatic, 0, ...Array<Value>(automatic).fill(automaticValue));
  }
  return type.make(...fields);
}
