/** Classes, interfaces and objects, while a program runs. An object is a structure. */
import type { Machine } from "../../runtime/machine.ts";
import type { Listed } from "../../runtime/properties.ts";
import { RacketError, says, type Wording } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import { isStruct, type Struct, StructType } from "../../values/struct.ts";
import { nameOf } from "../../values/text.ts";
import { Opaque, type Value } from "../../values/value.ts";

/** The property of an object that holds one of its fields. */
export type Slot = `f${number}`;

/** What a subclass may do to a method. */
export type Openness = "override" | "augment" | "final";

export interface Method {
  /** `send` calls the first. Each of the others is what `inner` calls in the one before it. */
  readonly chain: readonly (Procedure | undefined)[];
  readonly openTo: Openness;
  readonly isAbstract: boolean;
}

/** How a class takes its initialization arguments. */
export interface Inits {
  readonly names: readonly symbol[];
  /** What becomes of those by position that it has no name for. By default they go to the superclass. */
  readonly rest?: "collected" | "refused";
}

/** The structure type of the objects of one class. Compiled code reads its two tables directly. */
export class ObjectType extends StructType {
  readonly methods: Record<symbol, Procedure | undefined> = {};
  /** The public fields. */
  readonly fields: Record<symbol, Slot | undefined> = {};
  declare owner: Class;
}

export interface Instance extends Struct {
  readonly type: ObjectType;
}

export function isObject(value: Value): value is Instance {
  return isStruct(value) && value.type instanceof ObjectType;
}

/** `kind`, with the name if there is one, as in "class:ball%". */
export function titled(kind: string, name: string | undefined): string {
  return name === undefined ? kind : `${kind}:${name}`;
}

/** Structure properties, with values that may depend on the run. */
export type Properties = (machine: Machine) => readonly Listed[];

export class Interface extends Opaque {
  /** Itself, and all that it extends. */
  readonly lineage: ReadonlySet<Interface>;
  readonly methods: ReadonlySet<symbol>;

  constructor(
    readonly name: string | undefined,
    parents: readonly Interface[],
    ownMethods: readonly symbol[],
    /** What it gives to the classes that implement it. */
    readonly properties?: Properties,
  ) {
    super(titled("interface", name));
    this.lineage = new Set([this, ...parents.flatMap(({ lineage }) => [...lineage])]);
    this.methods = new Set([...parents.flatMap(({ methods }) => [...methods]), ...ownMethods]);
  }
}

export class Class extends Opaque {
  readonly methods: Map<symbol, Method>;
  /** The names of the methods that still lack a body. */
  abstracts: readonly symbol[] = [];
  /** Takes an object and its `Initialization`. Only object% has none. */
  initializer: Procedure | undefined;

  constructor(
    readonly name: string | undefined,
    readonly parent: Class | undefined,
    readonly objectType: ObjectType,
    /** Its own interface, which extends every other that it implements. */
    readonly implemented: Interface,
    readonly inits: Inits,
  ) {
    super(titled("class", name));
    this.methods = new Map(parent?.methods);
    objectType.owner = this;
  }

  /** The names of its public fields, inherited ones first. */
  get fieldNames(): symbol[] {
    return Object.getOwnPropertySymbols(this.objectType.fields);
  }
}

/** The root of all classes. */
export const OBJECT: Class = new Class(
  "object%",
  undefined,
  new ObjectType({ name: "object", fields: [], transparent: true, isClass: true }),
  new Interface("object%", [], []),
  { names: [] },
);

/** A line of an error. A string stands as it is, and one that is absent leaves the line out. */
export type Detail = readonly [label: string, shown: Value | string | Wording | undefined];

export function named(label: string, name: symbol): Detail {
  return [label, nameOf(name)];
}

/** An error about classes or objects, laid out as Racket does it. */
export function objectError(headline: string, ...details: Detail[]): RacketError {
  const lines = details.flatMap(([label, shown]): Wording[] => {
    if (shown === undefined) return [];
    if (typeof shown !== "function") return [says`\n  ${label}: ${shown}`];
    return [(voice) => `\n  ${label}:${shown(voice)}`];
  });
  return new RacketError(
    (voice) => headline + lines.map((line) => line(voice)).join(""),
    "exn:fail:object",
  );
}
