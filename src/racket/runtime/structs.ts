/** What a structure definition makes when it runs. */
import type { StructDefinition } from "../syntax/tree.ts";
import { argumentError } from "../values/contract.ts";
import type { Primitive } from "../values/primitive.ts";
import { failure } from "../values/problem.ts";
import { Procedure } from "../values/procedure.ts";
import { StructType, structPrimitive } from "../values/struct.ts";
import { symbolNamed } from "../values/text.ts";
import { resultsOf, type Value } from "../values/value.ts";
import type { Machine, Task } from "./machine.ts";

/** A new structure type, and the procedures that its definition lists. */
export interface StructParts {
  readonly type: StructType;
  readonly primitives: readonly Primitive[];
}

export function structParts(
  definition: StructDefinition,
  parent?: Value,
  guard?: Value,
): StructParts {
  if (guard !== undefined && !(guard instanceof Procedure)) {
    throw argumentError("make-struct-type", "(or/c procedure? #f)", guard);
  }
  const type = new StructType(definition.shape, parent as StructType | undefined, guard);
  const isGuarded = lineageOf(type).some((each) => each.guard);
  const primitives = definition.procedures.map(({ variable, operation }): Primitive => {
    const primitive = structPrimitive(variable.name, type, operation);
    if (operation.role !== "make" || !isGuarded) return primitive;
    const run = (machine: Machine, ...fields: Value[]): Task => makeGuarded(machine, type, fields);
    return { ...primitive, protocol: "task", run, struct: undefined };
  });
  return { type, primitives };
}

/** The values of a definition's variables, in the order of `variablesOf`. */
export function structValues(machine: Machine, { type, primitives }: StructParts): Value[] {
  return [type, ...primitives.map((primitive) => machine.procedureOf(primitive))];
}

function lineageOf(type: StructType | undefined): StructType[] {
  return type ? [type, ...lineageOf(type.parent)] : [];
}

function* makeGuarded(machine: Machine, type: StructType, fields: Value[]): Task {
  for (const { guard, size } of lineageOf(type)) {
    if (!guard) continue;
    const args = [...fields.slice(0, size), symbolNamed(type.shape.name)];
    const checked = resultsOf(yield machine.apply(guard, args));
    if (checked.length !== size) throw failure`calling guard procedure: result arity mismatch;`;
    fields.splice(0, size, ...checked);
  }
  return new type.Instance(...fields);
}
