/** What a type's values look like from outside, which is all that a `cond` can ask about. */
import { POSITIVE } from "../data/built-in.ts";
import type { Definitions } from "../data/definitions.ts";
import {
  type Atom,
  type Cons,
  type DataType,
  EMPTY,
  type Instance,
  type Interval,
  type Literal,
  type Named,
  optionsOfList,
  Unreadable,
} from "../data/type.ts";

/** One way to make a value. A `Named` case stands for values that nothing is known about. */
export type Case = Literal | Atom | Cons | Instance | Named;

/** A type that leads to more types than this counts as unknown. */
const MOST_FOLLOWED = 500;

/** The cases of `type`, with names followed to their definitions. */
export function casesOf(type: DataType, definitions: Definitions): Case[] {
  const cases: Case[] = [];
  const types = new Set([type]);
  const follow = (others: readonly DataType[]): void => {
    for (const other of others) types.add(other);
  };
  for (const each of types) {
    if (types.size > MOST_FOLLOWED) return [{ kind: "named", name: "Any", heading: undefined }];
    const body = each.kind === "named" && each.heading && definitions.get(each.heading);
    if (body && !(body instanceof Unreadable)) follow([body]);
    else if (each.kind === "union") follow(each.options);
    else if (each.kind === "list-of") follow(optionsOfList(each));
    else if (each.kind === "tuple") follow([each.items.reduceRight(consOnto, EMPTY)]);
    else if (each.kind !== "successor") cases.push(each);
    else cases.push({ kind: "atom", name: "Natural", family: "number", interval: POSITIVE });
  }
  return cases;
}

function consOnto(rest: DataType, first: DataType): DataType {
  return { kind: "cons", first, rest };
}

/** The predicate that is true of `each`, if one is known. */
export function predicateOf(each: Case): string | undefined {
  if (each.kind === "named") return undefined;
  if (each.kind === "cons") return "cons?";
  if (each.kind === "instance") return `${each.structure}?`;
  return each.family === "constant" ? undefined : `${each.family}?`;
}

export interface Part {
  readonly selector: string;
  readonly type: DataType;
}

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

/** Might one value belong to both cases? With `definitions`, their parts are compared too. */
export function overlap(a: Case, b: Case, definitions?: Definitions): boolean {
  if (a.kind === "named" || b.kind === "named") return true;
  if (predicateOf(a) !== predicateOf(b)) return false;
  if (a.kind === "literal" && b.kind === "literal") return a.code === b.code;
  const [one, other] = [intervalOf(a), intervalOf(b)];
  if (one && other) return !endsBefore(one, other) && !endsBefore(other, one);
  if (definitions === undefined) return true;
  const others = partsOf(b);
  return partsOf(a).every(({ type }, index) =>
    partsOverlap(type, (others[index] as Part).type, definitions),
  );
}

/** Like `overlap`, for parts. It goes only as deep as they are written out, so it always ends. */
export function partsOverlap(a: DataType, b: DataType, definitions: Definitions): boolean {
  const deeper = isWrittenOut(a) && isWrittenOut(b) ? definitions : undefined;
  const others = casesOf(b, definitions);
  return casesOf(a, definitions).some((one) => others.some((other) => overlap(one, other, deeper)));
}

export function isWrittenOut({ kind }: DataType): boolean {
  return kind === "cons" || kind === "tuple" || kind === "instance";
}

function intervalOf(each: Case): Interval | undefined {
  if (each.kind === "atom") return each.interval;
  const value = each.kind === "literal" ? Number(each.code) : Number.NaN;
  return Number.isNaN(value) ? undefined : { low: value, high: value, hasLow: true, hasHigh: true };
}

function endsBefore(a: Interval, b: Interval): boolean {
  return a.high < b.low || (a.high === b.low && !(a.hasHigh && b.hasLow));
}
