/** What a `class` expression does when it runs: it checks its plan against the superclass. */
import type { Machine } from "../../runtime/machine.ts";
import { behaviorOf } from "../../runtime/properties.ts";
import { itemsOf, type List } from "../../values/list.ts";
import type { Primitive } from "../../values/primitive.ts";
import type { RacketError } from "../../values/problem.ts";
import { ANY_ARITY, generalProcedure, type Procedure } from "../../values/procedure.ts";
import { slotOf } from "../../values/struct.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, items, procedure } from "../contracts.ts";
import { control } from "../declare.ts";
import { Inspector, isSeenThrough } from "../properties/types.ts";
import {
  Class,
  type Detail,
  type Inits,
  Interface,
  named,
  OBJECT,
  ObjectType,
  type Openness,
  objectError,
  type Slot,
  titled,
} from "./model.ts";

/** What a clause such as `override` does to a method. */
export interface MethodKind {
  /**
   * What the superclass's method must allow: overriding or augmenting. It is absent for a new
   * method.
   */
  readonly needs?: Exclude<Openness, "final">;
  readonly openTo: Openness;
  readonly isAbstract?: true;
}

/** What the text of a class says about it. */
export interface Plan {
  readonly name: string | undefined;
  readonly inits: Inits;
  /** The name of each of its own fields, or `undefined` for a private one. */
  readonly fields: readonly (symbol | undefined)[];
  readonly inheritedFields: readonly symbol[];
  readonly methods: readonly { readonly name: symbol; readonly kind: MethodKind }[];
  readonly inheritedMethods: readonly symbol[];
}

/**
 * The primitive that makes the class. Its last argument is given the class, and the slots of its own
 * and its inherited fields. That gives a list: the initializer, and each method that has a body.
 */
export function classMaker(plan: Plan): Primitive {
  return control({
    name: "class*",
    params: [anything, items, anything, procedure],
    run(machine, parent, interfaces, inspector, build) {
      const made = derive(machine, plan, parent, interfaces, inspector);
      const { objectType } = made;
      const slots = [
        ...plan.fields.map((_, index) => slotOf(objectType, index)),
        ...plan.inheritedFields.map((name) => objectType.fields[name] as Slot),
      ];
      // Slots are not Racket values. The cast is safe, since no program can name the variables that
      // hold them.
      return machine.after(machine.apply(build, [made, ...(slots as never[])]), (built) => {
        const [initializer, ...bodies] = itemsOf(built as List) as Procedure[];
        made.initializer = initializer;
        addMethods(made, plan, bodies);
        return made;
      });
    },
  });
}

type Refuse = (problem: string, ...details: Detail[]) => RacketError;

/** The class, as yet without its own methods. */
function derive(
  machine: Machine,
  plan: Plan,
  parent: Value,
  given: readonly Value[],
  inspector: Value,
): Class {
  const base = parent instanceof Class && parent !== OBJECT ? parent.name : undefined;
  const name = plan.name ?? (base && `derived-from-${base}`);
  const refuse: Refuse = (problem, ...details) =>
    objectError(`class*: ${problem}`, ...details, ["class name", name]);
  if (!(parent instanceof Class))
    throw refuse("superclass expression result is not a class", ["result", parent]);
  const interfaces = given.map((each) => {
    if (each instanceof Interface) return each;
    throw refuse("interface expression result is not an interface", ["result", each]);
  });
  if (inspector !== false && !(inspector instanceof Inspector))
    throw refuse("class `inspect' result is not an inspector or #f", ["result", inspector]);
  checkMethods(plan, parent, refuse);
  checkFields(plan, parent, refuse);
  const own = plan.methods.map((method) => method.name);
  for (const wanted of interfaces) {
    const missing = [...wanted.methods].findLast(
      (method) => !parent.methods.has(method) && !own.includes(method),
    );
    if (missing === undefined) continue;
    throw objectError(
      "class*: missing interface-required method",
      named("method name", missing),
      ["class name", name],
      ["interface name", wanted.name],
    );
  }
  const type = typeOfObjects(machine, { ...plan, name }, parent, interfaces, inspector);
  const implemented = new Interface(name, [parent.implemented, ...interfaces], own);
  return new Class(name, parent, type, implemented, plan.inits);
}

function checkMethods(plan: Plan, parent: Class, refuse: Refuse): void {
  const lacking = (clause: string, name: symbol): RacketError =>
    refuse(
      `superclass does not provide an expected method for ${clause}`,
      named(`${clause} name`, name),
    );
  for (const { name, kind } of plan.methods) {
    const { openTo } = parent.methods.get(name) ?? {};
    if (openTo === kind.needs) continue;
    const details: Detail[] = [["superclass", parent], named("method name", name)];
    if (!kind.needs) throw refuse("superclass already contains method", ...details);
    if (!openTo) throw lacking(kind.needs, name);
    if (openTo === "final")
      throw refuse("cannot override or augment final method", named("method name", name));
    const problem =
      kind.needs === "override"
        ? "override, overment, inherit/super, or rename-super is not overrideable"
        : "augride, augment, inherit/inner, or rename-inner method is not augmentable";
    throw refuse(`superclass method for ${problem}`, ...details);
  }
  const absent = plan.inheritedMethods.find((name) => !parent.methods.has(name));
  if (absent) throw lacking("inherit", absent);
}

function checkFields(plan: Plan, parent: Class, refuse: Refuse): void {
  const { fields } = parent.objectType;
  const repeated = plan.fields.find((name) => name && fields[name]);
  const absent = plan.inheritedFields.find((name) => !fields[name]);
  const name = repeated ?? absent;
  if (name === undefined) return;
  const problem = `superclass ${repeated ? "already contains" : "does not provide"} field`;
  throw refuse(problem, ["superclass", parent], named("field name", name));
}

function typeOfObjects(
  machine: Machine,
  { name, fields }: Plan,
  { objectType: parent }: Class,
  interfaces: readonly Interface[],
  inspector: Value,
): ObjectType {
  const shape = {
    name: titled("object", name),
    fields: fields.map((field) => field?.description ?? ""),
    transparent: isSeenThrough(inspector),
    isClass: true,
  };
  const lineage = new Set(interfaces.flatMap((each) => [...each.lineage]));
  const properties = [...lineage].flatMap((each) => each.properties?.(machine) ?? []);
  const settings = behaviorOf(machine, { shape, parent, type: () => type }, properties);
  const type: ObjectType = new ObjectType(shape, parent, settings);
  Object.assign(type.fields, parent.fields);
  for (const [index, field] of fields.entries())
    if (field) type.fields[field] = slotOf(type, index);
  return type;
}

function addMethods(made: Class, plan: Plan, bodies: Procedure[]): void {
  const { methods, objectType } = made;
  for (const { name, kind } of plan.methods) {
    const { openTo, isAbstract = false } = kind;
    // Only `super` can reach an abstract method.
    const body = isAbstract
      ? generalProcedure({ name: undefined, arity: ANY_ARITY }, () => VOID)
      : bodies.shift();
    const chain = [...(methods.get(name)?.chain.slice(0, -1) ?? []), body];
    if (openTo === "augment") chain.push(undefined);
    methods.set(name, { chain, openTo, isAbstract });
  }
  for (const [name, { chain }] of methods) objectType.methods[name] = chain[0];
  made.abstracts = [...methods].flatMap(([name, { isAbstract }]) => (isAbstract ? name : []));
}
