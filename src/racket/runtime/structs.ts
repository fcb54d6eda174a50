/** What a structure definition makes when it runs. */
import type { StructDefinition } from "../syntax/tree.ts";
import { argumentError } from "../values/contract.ts";
import { StringOutputPort } from "../values/port.ts";
import type { Primitive } from "../values/primitive.ts";
import { failure } from "../values/problem.ts";
import { Procedure } from "../values/procedure.ts";
import { type StructSettings, StructType, structPrimitive } from "../values/struct.ts";
import { symbolNamed } from "../values/text.ts";
import { resultsOf, type Value, Vector } from "../values/value.ts";
import type { Machine, Task } from "./machine.ts";

/** A new structure type, and the procedures that its definition lists. */
export interface StructParts {
  readonly type: StructType;
  readonly primitives: readonly Primitive[];
}

/** `options` are the values of the definition's guard and settings, in the run of `machine`. */
export function structParts(
  definition: StructDefinition,
  parent?: Value,
  ...options: [] | [guard: Value | undefined, settings: Value | undefined, machine: Machine]
): StructParts {
  const settings = options.length === 0 ? {} : settingsOf(...options);
  const type = new StructType(definition.shape, parent as StructType | undefined, settings);
  const lineage = lineageOf(type);
  const isPlain = lineage.every((each) => !each.settings.guard && !each.shape.automatic);
  const primitives = definition.procedures.map(({ variable, operation }): Primitive => {
    const name = ("name" in operation && operation.name) || variable.name;
    const primitive = structPrimitive(name, type, operation);
    if (operation.role !== "make" || isPlain) return primitive;
    const params = primitive.params.slice(0, givenCount(type));
    const run = (machine: Machine, ...given: Value[]): Task => makeGuarded(machine, type, given);
    return { ...primitive, protocol: "task", params, run, struct: undefined };
  });
  return { type, primitives };
}

function settingsOf(
  guard: Value | undefined,
  more: Value | undefined,
  machine: Machine,
): StructSettings {
  if (guard && !(guard instanceof Procedure)) {
    throw argumentError("make-struct-type", "(or/c procedure? #f)", guard);
  }
  const [automaticValue, writer, comparer, hasher] = more instanceof Vector ? more.items : [];
  const call = (f: Value | undefined, ...args: Value[]): Value =>
    machine.runAtOnce(() => machine.apply(f as Value, args));
  const write: StructSettings["write"] = (struct, mode) => {
    const port = new StringOutputPort();
    call(writer, struct, port, mode);
    return port.text;
  };
  const equality: StructSettings["equality"] = {
    areEqual: (a, b) => call(comparer, a, b) !== false,
    codeOf: (struct) => call(hasher, struct),
  };
  return {
    guard: guard instanceof Procedure ? guard : undefined,
    automaticValue,
    write: writer ? write : undefined,
    equality: comparer ? equality : undefined,
  };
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
