/** Reads the patterns of `syntax-case`. Those of `syntax-parse` add to these. */
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { isSameBinder, type Scope } from "../../syntax/scope.ts";
import { SourceError } from "../../values/problem.ts";
import { closed } from "./expansion.ts";
import type { Capture, Choice, Pattern } from "./pattern.ts";
import { listLike } from "./syntax-object.ts";

export class PatternReader {
  /** The variable of each slot. */
  readonly captures: Capture[] = [];
  /** The slots of the variables in the order that they are met, some perhaps more than once. */
  protected readonly met: number[] = [];
  /** How many ellipses are around the part that is being read. */
  protected depth = 0;
  /** The variables before this slot belong to earlier patterns, so their names may be used again. */
  protected firstSlot = 0;
  private isEscaped = false;

  constructor(
    protected readonly scope: Scope,
    /** The name of the form that the pattern is in. */
    protected readonly who: string,
    private readonly literals: readonly Identifier[] = [],
  ) {}

  read(datum: Datum): Pattern {
    if (datum.kind === "identifier") return this.readName(datum);
    if (datum.kind === "list") return this.readList(datum);
    if (!datum.items) return { kind: "datum", value: datum.value };
    return { kind: "vector", parts: this.readItems(datum.items) };
  }

  protected readName(name: Identifier): Pattern {
    if (this.literals.some((literal) => isSameBinder(literal, name))) return this.literal(name);
    if (this.isEllipsis(name)) throw this.error("misplaced ellipsis in pattern", name);
    if (this.scope.builtInName(name) === "_") return { kind: "any" };
    return { kind: "any", slot: this.capture(name) };
  }

  protected readList(list: ListDatum): Pattern {
    const [first, escaped] = list.items;
    if (escaped && list.items.length === 2 && this.isEllipsis(first)) {
      this.isEscaped = true;
      const pattern = this.read(escaped);
      this.isEscaped = false;
      return pattern;
    }
    const end = this.endOfItems(list);
    const rest = listLike(list, list.items.slice(end), list.tail);
    const parts = this.readItems(list.items.slice(0, end));
    const isProper = end === list.items.length && !list.tail;
    return { kind: "list", parts, tail: isProper ? undefined : this.read(rest) };
  }

  /** How many items of `list` are patterns for items, and not part of one for its tail. */
  protected endOfItems({ items }: ListDatum): number {
    const [, second] = items.filter((item) => this.isEllipsis(item));
    if (second) throw this.error("misplaced ellipsis in pattern (follows other ellipsis)", second);
    return items.length;
  }

  protected readItems(items: readonly Datum[]): Pattern[] {
    const parts: Pattern[] = [];
    for (let at = 0; at < items.length; at++) {
      const item = items[at] as Datum;
      const fewest = this.repetitionsFor(items[at + 1]);
      if (fewest === undefined) {
        parts.push(this.read(item));
      } else {
        parts.push({ kind: "repetition", choices: this.readChoices(item), fewest });
        at++;
      }
    }
    return parts;
  }

  /** The fewest repetitions that `datum` asks for, if it is an ellipsis. */
  protected repetitionsFor(datum: Datum | undefined): number | undefined {
    return this.isEllipsis(datum) ? 0 : undefined;
  }

  protected readChoices(datum: Datum): Choice[] {
    this.depth++;
    const [pattern, slots] = this.withSlots(() => this.read(datum));
    this.depth--;
    return [{ pattern, slots, fewest: 0, most: Infinity }];
  }

  /** What `read` gives, and the slots of the variables that it meets. */
  protected withSlots<T>(read: () => T): [T, number[]] {
    const from = this.met.length;
    const result = read();
    return [result, [...new Set(this.met.slice(from))]];
  }

  protected literal(name: Identifier): Pattern {
    return { kind: "literal", name: closed(name, this.scope) as Identifier };
  }

  protected capture(name: Identifier, depth = 0): number {
    let slot = this.captures.findLastIndex((other) => isSameBinder(other.name, name));
    if (slot < this.firstSlot) slot = this.captures.push({ name, depth: this.depth + depth }) - 1;
    else this.checkRepeated(name, slot);
    this.met.push(slot);
    return slot;
  }

  protected checkRepeated(name: Identifier, _slot: number): void {
    throw this.error("variable used twice in pattern", name);
  }

  private isEllipsis(datum: Datum | undefined): boolean {
    if (this.isEscaped || this.scope.builtInName(datum) !== "...") return false;
    return !this.literals.some((literal) => isSameBinder(literal, datum as Identifier));
  }

  protected error(message: string, { span }: Datum): SourceError {
    return new SourceError(`${this.who}: ${message}`, span);
  }
}
