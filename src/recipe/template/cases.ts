/** What a type's values look like from outside, which is all that a `cond` can ask about. */

import type { Definitions } from "../data/definitions.ts";
import { POSITIVE } from "../data/intervals.ts";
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
  type Part,
  partsOf,
  Unreadable,
} from "../data/type.ts";

/** One way to make a value. A `Named` case stands for values that nothing is known about. */
export type Case = Literal | Atom | Cons | Instance | Named;

/** A type that leads to more types than this counts as unknown. */
const MOST_FOLLOWED = 500;

/** The cases of one file's types, and how they compare. Each answer is worked out once. */
export class Cases {
  private readonly found = new Map<DataType, readonly Case[]>();
  private readonly compared = new Map<DataType, Map<DataType, boolean>>();

  constructor(private readonly definitions: Definitions) {}

  /** The cases of `type`, with names followed to their definitions. */
  of(type: DataType): readonly Case[] {
    const cases = this.found.get(type) ?? this.follow(type);
    this.found.set(type, cases);
    return cases;
  }

  /**
   * Would the predicate for `type` also accept a value of `rival`? It looks inside a type only as
   * deep as the definition spells it out, so the recursion ends even for recursive types.
   */
  claims(type: DataType, rival: DataType, looksInside = isWrittenOut(type)): boolean {
    const compare = (): boolean =>
      this.of(type).some((a) => this.of(rival).some((b) => this.caseClaims(a, b, looksInside)));
    if (!isWrittenOut(type)) return compare();
    const answers = this.compared.get(type) ?? new Map<DataType, boolean>();
    const answer = answers.get(rival) ?? compare();
    this.compared.set(type, answers.set(rival, answer));
    return answer;
  }

  private caseClaims(a: Case, b: Case, looksInside: boolean): boolean {
    if (a.kind === "named") return true;
    if (a.kind === "literal") return b.kind === "literal" && a.code === b.code;
    // A type variable is taken to be none of the types beside it. Any other name may be anything.
    if (b.kind === "named") return b.name.length > 1;
    if (predicateOf(a) !== predicateOf(b)) return false;
    const [one, other] = [intervalOf(a), intervalOf(b)];
    if (one && other) return !endsBefore(one, other) && !endsBefore(other, one);
    const others = partsOf(b);
    return (
      !looksInside ||
      partsOf(a).every(({ type }, index) => this.claims(type, (others[index] as Part).type))
    );
  }

  private follow(type: DataType): Case[] {
    const cases: Case[] = [];
    const types = new Set([type]);
    for (const each of types) {
      if (types.size > MOST_FOLLOWED) return [{ kind: "named", name: "Any", heading: undefined }];
      const others = this.unfold(each);
      if (others === undefined) cases.push(each as Case);
      for (const other of others ?? []) types.add(other);
    }
    return cases;
  }

  /** The types that `type` stands for, unless it is a case itself. */
  private unfold(type: DataType): readonly DataType[] | undefined {
    switch (type.kind) {
      case "named": {
        const body = type.heading && this.definitions.get(type.heading);
        return body === undefined || body instanceof Unreadable ? undefined : [body];
      }
      case "union":
        return type.options;
      case "list-of":
        return optionsOfList(type);
      case "tuple":
        return [type.items.reduceRight((rest, first) => ({ kind: "cons", first, rest }), EMPTY)];
      case "successor":
        return [{ kind: "atom", name: "Natural", family: "number", interval: POSITIVE }];
      default:
        return undefined;
    }
  }
}

/** The predicate that is true of `each`, if one is known. */
export function predicateOf(each: Case): string | undefined {
  if (each.kind === "named") return undefined;
  if (each.kind === "cons") return "cons?";
  if (each.kind === "instance") return `${each.structure}?`;
  return each.family === "constant" ? undefined : `${each.family}?`;
}

/** Are the parts of `type` given where it is mentioned, rather than in a definition of its own? */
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
