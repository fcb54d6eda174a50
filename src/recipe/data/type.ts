/** What data definitions describe. */
import type { Span } from "../../racket/engine/text.ts";

export type DataType =
  Literal | Atom | Named | Cons | Tuple | Instance | ListOf | Union | Successor;

/** What one predicate tells apart: `number` stands for `number?`. */
export type Family = "number" | "string" | "symbol" | "char" | "boolean" | "image";

/** Just one value. A constant is a name that the program defines. */
export interface Literal {
  readonly kind: "literal";
  readonly family: Family | "empty" | "constant";
  readonly code: string;
}

/** Built-in data with no parts, such as `Number`. */
export interface Atom {
  readonly kind: "atom";
  readonly name: string;
  readonly family: Family;
  readonly interval?: Interval;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
  readonly hasLow: boolean;
  readonly hasHigh: boolean;
}

/** Another data definition, or else a name that says nothing of its values, such as `X` or `Any`. */
export interface Named {
  readonly kind: "named";
  readonly name: string;
  readonly heading: Heading | undefined;
}

export interface Cons {
  readonly kind: "cons";
  readonly first: DataType;
  readonly rest: DataType;
}

/** `(list String Number)` */
export interface Tuple {
  readonly kind: "tuple";
  readonly items: readonly DataType[];
}

/** `(make-bullet Posn PosInt Direction PosInt)` */
export interface Instance {
  readonly kind: "instance";
  readonly structure: string;
  readonly fields: readonly { readonly name: string; readonly type: DataType }[];
}

export interface ListOf {
  readonly kind: "list-of";
  readonly element: DataType;
  readonly canBeEmpty: boolean;
}

export interface Union {
  readonly kind: "union";
  readonly options: readonly DataType[];
}

/** `(add1 Nat)` */
export interface Successor {
  readonly kind: "successor";
  readonly of: DataType;
}

/** The start of a data definition: `A ListOfRings (LoR) is`. */
export interface Heading {
  /** As a signature would have it: `Bullet` or `[Tree X]`. */
  readonly title: string;
  /** Its name, then any abbreviation. */
  readonly names: readonly [string, ...string[]];
  readonly parameters: readonly string[];
  readonly span: Span;
}

/** Why a data definition has no template. */
export class Unreadable {
  constructor(
    readonly message: string,
    /** The form that was expected. */
    readonly hint: string,
    /** The line at fault, if it is not the definition's first. */
    readonly span?: Span,
  ) {}
}

export const EMPTY: Literal = { kind: "literal", family: "empty", code: "'()" };

export interface Part {
  readonly selector: string;
  readonly type: DataType;
}

/** The parts of a pair or a structure. Other types have none. */
export function partsOf(type: DataType): Part[] {
  if (type.kind === "cons") {
    return [
      { selector: "first", type: type.first },
      { selector: "rest", type: type.rest },
    ];
  }
  if (type.kind !== "instance") return [];
  return type.fields.map((field) => ({
    selector: `${type.structure}-${field.name}`,
    type: field.type,
  }));
}

/** The two ways to make one of `list`, where `self` stands for a shorter one. */
export function optionsOfList(list: ListOf, self: DataType = list): DataType[] {
  const shortest: DataType = list.canBeEmpty
    ? EMPTY
    : { kind: "cons", first: list.element, rest: EMPTY };
  return [shortest, { kind: "cons", first: list.element, rest: self }];
}

/** `type` as a data definition would write it. */
export function titleOf(type: DataType): string {
  const all = (types: readonly DataType[]): string =>
    types.map((each) => ` ${titleOf(each)}`).join("");
  switch (type.kind) {
    case "literal":
      return type.code;
    case "atom":
    case "named":
      return type.name;
    case "cons":
      return `(cons${all([type.first, type.rest])})`;
    case "tuple":
      return `(list${all(type.items)})`;
    case "instance":
      return `(make-${type.structure}${all(type.fields.map((field) => field.type))})`;
    case "list-of":
      return `[${type.canBeEmpty ? "" : "NE"}List-of ${titleOf(type.element)}]`;
    case "union":
      return `(anyof${all(type.options)})`;
    case "successor":
      return `(add1 ${titleOf(type.of)})`;
  }
}
