/** Matches syntax against a pattern, in each way that it can be done. */
import type { Machine } from "../../runtime/machine.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { isEqual } from "../../values/equality.ts";
import { listFrom } from "../../values/list.ts";
import { symbolNamed } from "../../values/text.ts";
import { type Value, Vector } from "../../values/value.ts";
import { phaseOf } from "./expansion.ts";
import type { Choice, Pattern, Term } from "./pattern.ts";
import { isSameMeaning, listLike, restOf, Syntax } from "./syntax-object.ts";

/** Terms that stand side by side. */
export interface Row {
  readonly list: ListDatum;
  /** The positions that lead to it. Of two failures, the one that got further is reported. */
  readonly path: readonly number[];
  /** The innermost enclosing term that has a description for error messages. */
  readonly within?: Frame;
  /** Whether an ellipsis is going through it. */
  readonly isRepeating?: boolean;
}

/** A term that is being matched as something that has a description, such as a syntax class. */
export interface Frame {
  readonly description: string;
  readonly isOpaque: boolean;
  readonly row: Row;
  readonly at: number;
}

/** Gives the position after each match in turn, with the slots filled for that match. */
export type Matches = Generator<number, void>;

/** Why a pattern does not match at some position. */
export type Mismatch = "term" | "too-few" | "too-many" | Complaint;

export interface Complaint {
  readonly message: string | undefined;
  /** By default, the term at that position. */
  readonly blamed?: Datum;
}

export function rowOf(term: Datum, path: readonly number[] = [], within?: Frame): Row {
  return { list: listLike(term, [term]) as ListDatum, path, within };
}

export class Matcher {
  protected readonly slots: Value[];

  constructor(
    protected readonly machine: Machine,
    size: number,
    private readonly isLiteral = (term: Identifier, literal: Identifier): boolean =>
      isSameMeaning(term, literal, phaseOf(machine)),
  ) {
    this.slots = new Array(size).fill(false);
  }

  /** The slots as they are now. */
  found(): Vector {
    return new Vector([...this.slots]);
  }

  *match(pattern: Pattern, row: Row, at: number): Matches {
    // Backtracking can take exponential time, so it spends fuel.
    if (--this.machine.fuel < 0) this.machine.endSlice();
    if (pattern.kind === "sequence") return yield* this.sequence(pattern.parts, row, at);
    if (pattern.kind === "repetition") return yield* this.repetition(pattern, row, at);
    const term = row.list.items[at];
    if (!term) return this.mismatch("too-few", row, at, pattern);
    if (pattern.kind === "list" || pattern.kind === "vector") {
      for (const _ of this.compound(pattern, term, row, at)) yield at + 1;
    } else if (this.fits(pattern as Term, term)) {
      yield at + 1;
    } else {
      this.mismatch("term", row, at, pattern);
    }
  }

  /** Hears of each failure, for the sake of an error message. */
  protected mismatch(_why: Mismatch, _row: Row, _at: number, _pattern?: Pattern): void {}

  protected fits(pattern: Term, term: Datum): boolean {
    switch (pattern.kind) {
      case "any":
        if (pattern.slot !== undefined) this.slots[pattern.slot] = new Syntax(term);
        return true;
      case "literal":
        return term.kind === "identifier" && this.isLiteral(term, pattern.name);
      case "datum":
        if (term.kind === "identifier") return symbolNamed(term.name) === pattern.value;
        return term.kind === "literal" && isEqual(term.value, pattern.value);
      default:
        return pattern.kind === "test" && pattern.test(term);
    }
  }

  private *compound(
    pattern: Term & { kind: "list" | "vector" },
    term: Datum,
    outer: Row,
    at: number,
  ): Matches {
    const { kind, parts, tail } = pattern;
    const list = listIn(kind, term, tail !== undefined);
    if (!list) return this.mismatch("term", outer, at, pattern);
    const row = { list, path: [...outer.path, at], within: outer.within };
    for (const end of this.sequence(parts, row, 0, !tail)) {
      if (tail) {
        const rest = rowOf(restOf(list, end), [...row.path, end], row.within);
        yield* this.match(tail, rest, 0);
      } else if (end === list.items.length && !list.tail) yield end;
      else this.mismatch("too-many", row, end);
    }
  }

  /**
   * Matches `parts` from `at`. If they must end the row, a final repetition takes all that is left,
   * with no backtracking.
   */
  private *sequence(parts: readonly Pattern[], row: Row, at: number, endsRow = false): Matches {
    const start = (index: number, from: number): Matches => {
      const part = parts[index] as Pattern;
      const isFinal = endsRow && index === parts.length - 1 && part.kind === "repetition";
      return isFinal ? this.repetition(part, row, from, true) : this.match(part, row, from);
    };
    if (parts.length === 0) return yield at;
    const trying = [start(0, at)];
    for (let last = trying.at(-1); last; last = trying.at(-1)) {
      const { done, value: end } = last.next();
      if (done) trying.pop();
      else if (trying.length < parts.length) trying.push(start(trying.length, end));
      else yield end;
    }
  }

  /** It takes as many terms as it can, and then gives them back one match at a time. */
  private *repetition(
    { choices, fewest }: Pattern & { kind: "repetition" },
    row: Row,
    start: number,
    endsRow = false,
  ): Matches {
    const { slots } = this;
    const turns: Turn[] = [];
    const taken = new Map(choices.map((choice): [Choice, Value[][]] => [choice, []]));
    const rowsOf = (choice: Choice): Value[][] => taken.get(choice) as Value[][];
    let [at, furthest] = [start, start];
    let trying = this.anyOf(choices, row, at);
    for (;;) {
      const { done, value } = trying.next();
      if (!done) {
        const [choice, end] = value;
        if (rowsOf(choice).length === choice.most) {
          this.mismatch({ message: choice.tooMany }, row, end);
        } else if (end > at) {
          rowsOf(choice).push(choice.slots.map((slot) => slots[slot] as Value));
          turns.push({ trying, choice, at });
          at = end;
          furthest = Math.max(furthest, end);
          trying = this.anyOf(choices, row, at);
        }
        continue;
      }
      const mayStop = turns.length >= fewest && (!endsRow || at === furthest);
      if (mayStop && choices.every((choice) => this.conclude(choice, rowsOf(choice), row, at)))
        yield at;
      const last = turns.pop();
      if (!last) return;
      ({ trying, at } = last);
      this.fill(last.choice.slots, rowsOf(last.choice).pop() as Value[]);
    }
  }

  private *anyOf(choices: readonly Choice[], row: Row, at: number): Turn["trying"] {
    const repeating = { list: row.list, path: row.path, within: row.within, isRepeating: true };
    for (const choice of choices)
      for (const end of this.match(choice.pattern, repeating, at)) yield [choice, end];
  }

  /** Fills the slots of `choice` from all of its matches, if those are enough. */
  private conclude(choice: Choice, rows: readonly Value[][], row: Row, at: number): boolean {
    const { slots, fewest, otherwise, tooFew } = choice;
    if (rows.length < fewest) {
      if (tooFew) this.mismatch({ message: tooFew }, row, at);
      return false;
    }
    const column = (index: number): Value => listFrom(rows.map((each) => each[index] as Value));
    this.fill(slots, otherwise ? (rows[0] ?? []) : slots.map((_, index) => column(index)));
    if (otherwise && rows.length === 0) this.match(otherwise, row, at).next();
    return true;
  }

  /** Any slot that `values` has nothing for gets #f. */
  protected fill(slots: readonly number[], values: readonly Value[]): void {
    for (const [index, slot] of slots.entries())
      this.slots[slot] = index < values.length ? (values[index] as Value) : false;
  }
}

interface Turn {
  /** The other ways of matching from `at`. */
  readonly trying: Generator<[Choice, number], void>;
  readonly choice: Choice;
  readonly at: number;
}

/** The terms inside `term`. Where a dotted tail is allowed, any other term is that tail alone. */
function listIn(kind: "list" | "vector", term: Datum, mayBeDotted: boolean): ListDatum | undefined {
  const { span, scopes } = term;
  if (kind === "vector")
    return term.kind === "literal" && term.items
      ? { kind: "list", items: term.items, span, scopes }
      : undefined;
  if (term.kind === "list") return term;
  return mayBeDotted ? { kind: "list", items: [], tail: term, span, scopes } : undefined;
}
