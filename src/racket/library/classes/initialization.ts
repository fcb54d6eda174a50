/** Making an object: each class takes its own arguments, and passes the others to its superclass. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError } from "../../values/contract.ts";
import { ABSENT } from "../../values/flexible.ts";
import { listFrom } from "../../values/list.ts";
import type { RacketError, Voice } from "../../values/problem.ts";
import type { Result } from "../../values/procedure.ts";
import { nameOf } from "../../values/text.ts";
import { Opaque, type Value, VOID } from "../../values/value.ts";
import { Class, type Instance, named, objectError } from "./model.ts";

/** One with no name is on its way to an `init-rest`. */
export interface Argument {
  readonly name: symbol | undefined;
  readonly value: Value;
}

/** The part that one class has in making one object. */
export class Initialization extends Opaque {
  private hasPassedOn = false;

  constructor(
    private readonly object: Instance,
    private readonly owner: Class,
    /** The value of each of the class's own arguments, if it was given. */
    private readonly values: readonly (Value | undefined)[],
    private readonly others: readonly Argument[],
  ) {
    super("initialization");
  }

  /** The class's argument at `index`, or else `ABSENT` if it is optional. */
  argument(index: number, isOptional: boolean): Value {
    const value = this.values[index];
    if (value !== undefined) return value;
    if (isOptional) return ABSENT;
    throw objectError(
      "instantiate: no argument for required init variable",
      named("init variable name", this.owner.inits.names[index] as symbol),
      ["instantiated class name", this.object.type.owner.name],
    );
  }

  rest(): Value {
    return listFrom(this.others.map(({ value }) => value));
  }

  /** Initializes the superclass's part. */
  passOn(machine: Machine, positional: readonly Value[], byName: readonly Argument[]): Result {
    const { object, owner, others } = this;
    if (this.hasPassedOn) {
      const problem = "instantiate: superclass already initialized by class initialization";
      throw objectError(problem, ["class name", owner.name]);
    }
    this.hasPassedOn = true;
    const passed = owner.inits.rest || others.length === 0 ? byName : [...byName, ...others];
    return initialize(machine, object, owner.parent as Class, positional, passed);
  }

  finish(): Value {
    if (this.hasPassedOn) return VOID;
    const problem = "instantiate: superclass initialization not invoked by initialization";
    throw objectError(problem, ["class name", this.owner.name]);
  }
}

export function instantiate(
  machine: Machine,
  given: Value,
  positional: readonly Value[],
  byName: readonly Argument[],
): Result {
  if (!(given instanceof Class)) throw argumentError("instantiate", "class?", given);
  if (given.abstracts.length > 0) {
    throw objectError(
      "instantiate: cannot instantiate class with abstract methods",
      ["class", given],
      ["abstract methods", () => given.abstracts.map((name) => `\n   ${nameOf(name)}`).join("")],
    );
  }
  // Its fields are undefined until their definitions run.
  const object = given.objectType.make() as Instance;
  return machine.after(initialize(machine, object, given, positional, byName), () => object);
}

function initialize(
  machine: Machine,
  object: Instance,
  owner: Class,
  positional: readonly Value[],
  byName: readonly Argument[],
): Result {
  const { names, rest } = owner.inits;
  const values: (Value | undefined)[] = [];
  const others: Argument[] = [];
  const all = positional.length === 0 ? byName : [...withNames(positional, owner), ...byName];
  for (const argument of all) {
    const index = argument.name ? names.indexOf(argument.name) : -1;
    if (index >= 0 && values[index] === undefined) values[index] = argument.value;
    else others.push(argument);
  }
  if ((rest || !owner.initializer) && others.some(({ name }) => name)) throw unused(object, others);
  if (!owner.initializer) return VOID;
  const initialization = new Initialization(object, owner, values, others);
  return machine.after(machine.apply(owner.initializer, [object, initialization]), () =>
    initialization.finish(),
  );
}

/** Arguments by position take the names of the class's own, and then those of its ancestors'. */
function withNames(positional: readonly Value[], owner: Class): Argument[] {
  const names = [...owner.inits.names];
  let last = owner;
  while (names.length < positional.length && !last.inits.rest && last.parent) {
    last = last.parent;
    names.push(...last.inits.names);
  }
  if (names.length >= positional.length || last.inits.rest === "collected")
    return positional.map((value, index) => ({ name: names[index], value }));
  throw objectError(
    "instantiate: too many initialization arguments",
    ["arguments", (voice) => positional.map((value) => ` ${voice.brief(value)}`).join("")],
    ["class name", owner.name],
  );
}

function unused(object: Instance, others: readonly Argument[]): RacketError {
  const listed = (voice: Voice): string =>
    others
      .map(({ name, value }) => (name ? `\n   [${nameOf(name)} ${voice.brief(value)}]` : ""))
      .join("");
  return objectError(
    "instantiate: unused initialization arguments",
    ["unused arguments", listed],
    ["instantiated class name", object.type.owner.name],
  );
}
