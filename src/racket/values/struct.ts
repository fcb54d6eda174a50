import { anything, type Contract, contract } from "./contract.ts";
import type { Primitive } from "./primitive.ts";
import { Procedure, type Result, type Signature } from "./procedure.ts";
import type { StructProperty } from "./property.ts";
import { Opaque, type Value, VOID } from "./value.ts";

/** What a structure definition says about its type. */
export interface StructShape {
  readonly name: string;
  /** Its own fields, without those of its parent. */
  readonly fields: readonly string[];
  /** Whether printing and `equal?` look inside. */
  readonly transparent: boolean;
  /** Whether it prints as a literal, `#s(name field ...)`. */
  readonly prefab?: boolean;
  /** How many of its last fields the constructor fills in by itself. */
  readonly automatic?: number;
  /** The indexes of those of its own fields that can be set. */
  readonly mutable?: readonly number[];
  /** Whether its instances are the objects of a class. */
  readonly isClass?: boolean;
}

/** What the options of a structure definition come to when it runs. */
export interface StructSettings {
  readonly guard?: Procedure;
  readonly automaticValue?: Value;
  readonly equality?: { areEqual(a: Struct, b: Struct): boolean; codeOf(struct: Struct): Value };
  /** `mode` is as Racket passes it: #f to display, #t to write, and a quote depth to print. */
  readonly write?: (struct: Struct, mode: boolean | number) => string;
  /** Set if an instance is also a procedure. */
  readonly signatureOf?: (struct: Struct) => Signature;
  readonly properties?: ReadonlyMap<StructProperty, Value>;
}

type Layout = new (type: StructType, ...fields: Value[]) => Struct;

export class StructType extends Opaque {
  /** Counts inherited fields too; they come first. */
  readonly size: number;
  /** Whether it and all its ancestors are transparent, so that `equal?` compares fields. */
  readonly isTransparent: boolean;
  /** Its own or an inherited way to compare instances, which then counts instead. */
  readonly equality: StructSettings["equality"];
  /** Whether it is any type's parent. If not, `has` need not be asked. */
  isExtended = false;
  private madeLayout: Layout | undefined = undefined;

  constructor(
    readonly shape: StructShape,
    readonly parent?: StructType,
    readonly settings: StructSettings = {},
  ) {
    super(`struct-type:${shape.name}`);
    this.size = (parent?.size ?? 0) + shape.fields.length;
    this.isTransparent = shape.transparent && (parent?.isTransparent ?? true);
    this.equality = settings.equality ?? parent?.equality;
    if (parent) parent.isExtended = true;
  }

  /** The class of its instances. It is found at first need, since most built-in types go unused. */
  get Layout(): Layout {
    this.madeLayout ??= layoutWith(slotCountOf(this), this.signatureOf !== undefined);
    return this.madeLayout;
  }

  make(...fields: Value[]): Struct {
    return new this.Layout(this, ...fields);
  }

  /** How it or its nearest ancestor prints instances, if that is in a way of its own. */
  get customWrite(): StructSettings["write"] {
    return this.settings.write ?? this.parent?.customWrite;
  }

  get signatureOf(): StructSettings["signatureOf"] {
    return this.settings.signatureOf ?? this.parent?.signatureOf;
  }

  /** Its own or an inherited value for `property`, if it has one. */
  property(property: StructProperty): Value | undefined {
    const own = this.settings.properties?.get(property);
    return own === undefined ? this.parent?.property(property) : own;
  }

  has(value: Value): value is Struct {
    if (!isStruct(value)) return false;
    let type: StructType | undefined = value.type;
    while (type !== undefined && type !== this) type = type.parent;
    return type === this;
  }
}

/**
 * Types of about one size share a class, and an instance names its type in a field. V8 tells up to
 * four classes apart quickly, so this keeps a `cond` or a `match` on many types fast.
 */
export function slotCountOf({ size }: StructType): number {
  return size <= 3 ? Math.max(2, size) : size + (size % 2);
}

const layouts = new Map<number, Layout>();
const callableLayouts = new Map<number, Layout>();

/** Its code is generated so that an instance is one object, with its fields inside it. */
function layoutWith(count: number, isCallable: boolean): Layout {
  const made = isCallable ? callableLayouts : layouts;
  let layout = made.get(count);
  if (layout === undefined) {
    const slots = Array.from({ length: count }, (_, index) => slotName(index));
    const stores = ["type", ...slots].map((slot) => `this.${slot} = ${slot};`);
    const listed = (size: number): string => `[${slots.slice(0, size).map((s) => `this.${s}`)}]`;
    const sizes = [count, count - 1].map((n) => `this.type.size === ${n} ? ${listed(n)} : `);
    layout = new Function("type", ...slots, stores.join("")) as Layout;
    layout.prototype = Object.create((isCallable ? CallableStruct : Struct).prototype, {
      fields: { value: new Function(`return ${sizes.join("")} [];`) },
    });
    made.set(count, layout);
  }
  return layout;
}

/** The property that holds field `index`. A student's field names never become JavaScript. */
export function slotName(index: number): `f${number}` {
  return `f${index}`;
}

export abstract class Struct {
  declare readonly type: StructType;
  [slot: `f${number}`]: Value;

  field(index: number): Value {
    return this[slotName(index)] as Value;
  }

  /** A new array. Each layout has its own code for this, since `equal?` leans on it. */
  abstract fields(): Value[];
}

/** An instance that is a procedure too. It has all the members of a `Struct`, but not its prototype. */
class CallableStruct {
  declare readonly type: StructType;
  declare private ownSignature: Signature | undefined;

  get mask(): number {
    return 0;
  }

  get signature(): Signature {
    this.ownSignature ??= this.type.signatureOf?.(this as never);
    return this.ownSignature as Signature;
  }

  code(...args: Value[]): Result {
    return this.signature.general?.(args) as Result;
  }

  field(index: number): Value {
    return Struct.prototype.field.call(this, index);
  }
}
Object.setPrototypeOf(CallableStruct.prototype, Procedure.prototype);

export function isStruct(value: unknown): value is Struct {
  return value instanceof Struct || value instanceof CallableStruct;
}

/** The value that the type of `value` has for `property`, if it is a structure whose type has one. */
export function propertyOf(value: Value, property: StructProperty): Value | undefined {
  return isStruct(value) ? value.type.property(property) : undefined;
}

/**
 * One of the procedures that a structure definition makes. `field` counts own fields only,
 * and `name` is what it calls itself, if that is not what its variable is called.
 */
export type StructOperation =
  | { readonly role: "make" | "test"; readonly name?: string }
  | { readonly role: "get" | "set"; readonly field: number };

export function instanceOf(type: StructType): Contract<Struct> {
  return contract(`${type.shape.name}?`, (value) => type.has(value));
}

/** The property that holds own field `field` of `type`. */
export function slotOf(type: StructType, field: number): `f${number}` {
  return slotName((type.parent?.size ?? 0) + field);
}

/** The procedure called `name` that does `operation` on instances of `type`. */
export function structPrimitive(
  name: string,
  type: StructType,
  operation: StructOperation,
): Primitive {
  const behavior = structBehavior(type, operation);
  return { kind: "primitive", name, protocol: "pure", struct: { type, operation }, ...behavior };
}

function structBehavior(
  type: StructType,
  operation: StructOperation,
): Pick<Primitive, "params" | "run" | "mutates"> {
  switch (operation.role) {
    case "make": {
      const params = Array.from({ length: type.size }, () => anything);
      return { params, run: (...values: Value[]) => type.make(...values) };
    }
    case "test":
      return { params: [anything], run: (value: Value) => type.has(value) };
    case "get": {
      const slot = slotOf(type, operation.field);
      return { params: [instanceOf(type)], run: (struct: Struct) => struct[slot] };
    }
    case "set": {
      const slot = slotOf(type, operation.field);
      const run = (struct: Struct, value: Value): Value => {
        struct[slot] = value;
        return VOID;
      };
      return { params: [instanceOf(type), anything], run, mutates: true };
    }
  }
}

/** The structure that the teaching languages start with. */
export const POSN: StructType = new StructType({
  name: "posn",
  fields: ["x", "y"],
  transparent: true,
});
