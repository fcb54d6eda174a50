/** Which values a data definition admits. */
import { keyOf } from "../data/built-in.ts";
import { type Atom, type DataType, type Literal, type Named, partsOf } from "../data/type.ts";
import type { Case, Cases } from "../template/cases.ts";
import { type Answer, every, some } from "./answer.ts";
import type { Example } from "./example.ts";

export class Admission {
  private readonly answers = new Map<Example, Map<DataType, Answer>>();

  /** A name such as `Bullet` that has no readable definition stands for one of `structures`. */
  constructor(
    private readonly cases: Cases,
    private readonly structures: readonly string[],
  ) {}

  admits(type: DataType, example: Example): Answer {
    const known = this.answers.get(example) ?? new Map<DataType, Answer>();
    this.answers.set(example, known);
    if (!known.has(type))
      known.set(type, some(this.cases.of(type).map((each) => this.caseAdmits(each, example))));
    return known.get(type);
  }

  private caseAdmits(each: Case, example: Example): Answer {
    if (each.kind === "named") return this.nameAdmits(each, example);
    if (each.kind === "literal" && each.family === "constant") return undefined;
    if (example.kind === "literal") {
      if (each.kind === "literal") return isSame(each, example);
      return each.kind === "atom" && atomAdmits(each, example);
    }
    if (each.kind !== example.kind) return false;
    if (each.kind === "instance" && example.kind === "instance") {
      if (each.structure !== example.structure) return false;
      if (example.parts.length === 0) return true;
    }
    const parts = partsOf(each);
    return (
      parts.length === example.parts.length &&
      every(parts.map(({ type }, index) => this.admits(type, example.parts[index] as Example)))
    );
  }

  private nameAdmits({ name }: Named, example: Example): Answer {
    if (keyOf(name) === "any") return true;
    const structure = this.structures.find((each) => keyOf(each) === keyOf(name));
    if (structure === undefined) return undefined;
    return example.kind === "instance" && example.structure === structure;
  }
}

export function isSame(a: Literal, b: Literal): boolean {
  return (
    a.family === b.family &&
    (a.family === "number" ? numberIn(a) === numberIn(b) : a.code === b.code)
  );
}

export function numberIn({ code }: Literal): number {
  const [numerator, denominator = "1"] = code.split("/");
  return Number(numerator) / Number(denominator);
}

function atomAdmits({ name, family, interval }: Atom, literal: Literal): boolean {
  if (family !== literal.family) return false;
  if (/^1string$/i.test(name)) return [...literal.code].length === '"a"'.length;
  if (family !== "number") return true;
  const value = numberIn(literal);
  if (/int|nat|whole|^n\b/i.test(name) && !Number.isInteger(value)) return false;
  if (interval === undefined) return true;
  const { low, high, hasLow, hasHigh } = interval;
  return (
    (value > low || (hasLow && value === low)) && (value < high || (hasHigh && value === high))
  );
}
