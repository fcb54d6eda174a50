/** Of all the ways in which `syntax-parse` failed to match, it reports those that got furthest. */
import type { Datum } from "../../../syntax/datum.ts";
import { styleFor } from "../../../syntax/saved/index.ts";
import { voiceOf } from "../../../values/print/index.ts";
import { nameOf } from "../../../values/text.ts";
import type { Frame, Mismatch, Row } from "../matcher.ts";
import type { Pattern } from "../pattern.ts";

export interface Failure {
  readonly why: Mismatch;
  readonly row: Row;
  readonly at: number;
  readonly pattern: Pattern | undefined;
}

/** What was expected of a term. Those with the same `lead` are listed together. */
interface Expectation {
  readonly lead?: keyof typeof LISTS;
  readonly text: string;
  readonly blamed: Datum;
}

const MORE = "expected more terms";

/** The words before one thing, and before several. */
const LISTS = {
  identifier: ["expected the identifier", "expected one of these identifiers:"],
  symbol: ["expected the literal symbol", "expected one of these literal symbols:"],
  literal: ["expected the literal", "expected one of these literals:"],
  more: [`${MORE} starting with`, `${MORE} starting with`],
} as const;

export class Failures {
  private furthest: Failure[] = [];
  private progress: readonly number[] = [];

  add(failure: Failure): void {
    const { why, row, at } = failure;
    // Failing inside a term counts as more progress than finding the list too short or too long
    // there.
    const progress =
      why === "term" || typeof why === "object" ? [...row.path, at, 0] : [...row.path, at];
    const order = compare(progress, this.progress);
    if (order > 0) [this.furthest, this.progress] = [[], progress];
    if (order >= 0) this.furthest.push(failure);
  }

  /** The message, and the part of the syntax that it is about. */
  report(): [string, Datum | undefined] {
    const { furthest } = this;
    // If a failure has no message of its own, the description around it is reported for all inside
    // it.
    const speaking = furthest.flatMap((each) =>
      expectationOf(each) ? [] : (each.row.within ?? []),
    );
    const expectations = furthest.flatMap((failure) => {
      const frame = framesOf(failure.row).find((each) => each.isOpaque || speaking.includes(each));
      return (frame ? expectedOf(frame) : expectationOf(failure)) ?? [];
    });
    const [first] = expectations;
    if (!first) return ["bad syntax", undefined];
    const shortLists = new Set(
      furthest.flatMap(({ why, row }) => (why === "too-few" ? [row.path] : [])),
    );
    const isVague = shortLists.size > 1 && new Set(expectations.map(({ text }) => text)).size > 1;
    return [isVague ? MORE : wordsFor(expectations), first.blamed];
  }
}

function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((step, index) => step !== b[index]);
  if (at === -1 || at >= b.length) return a.length - b.length;
  return (a[at] as number) - (b[at] as number);
}

/** Outermost first. */
function framesOf({ within }: Row): Frame[] {
  const frames: Frame[] = [];
  for (let frame = within; frame; frame = frame.row.within) frames.push(frame);
  return frames.reverse();
}

function termAt({ list }: Row, at: number): Datum {
  return list.items[at] ?? list;
}

function expectedOf({ description, row, at }: Frame): Expectation {
  return { text: `expected ${description}`, blamed: termAt(row, at) };
}

function expectationOf({ why, row, at, pattern }: Failure): Expectation | undefined {
  const blamed = termAt(row, at);
  if (typeof why === "object")
    return why.message ? { text: why.message, blamed: why.blamed ?? blamed } : undefined;
  if (why === "too-many" && row.list.items[at]) return { text: "unexpected term", blamed };
  const isEmpty = pattern?.kind === "list" && pattern.parts.length === 0 && !pattern.tail;
  if (why === "too-many" || (why === "term" && isEmpty))
    return { lead: "literal", text: "()", blamed };
  const literal = pattern && literalIn(pattern);
  if (why === "term") return literal && { ...literal, blamed };
  if (row.list.tail) return undefined;
  if (literal) {
    const text = `${LISTS[literal.lead][0].replace("expected ", "")} ${literal.text}`;
    return { lead: "more", text, blamed };
  }
  const text =
    pattern?.kind === "any" ? "any term" : pattern?.kind === "described" && pattern.description;
  if (text) return { lead: "more", text, blamed };
  return row.isRepeating ? undefined : { text: MORE, blamed };
}

function literalIn(pattern: Pattern): { lead: keyof typeof LISTS; text: string } | undefined {
  if (pattern.kind === "literal") return { lead: "identifier", text: `\`${pattern.name.name}'` };
  if (pattern.kind !== "datum") return undefined;
  const { value } = pattern;
  if (typeof value === "symbol") return { lead: "symbol", text: `\`${nameOf(value)}'` };
  return { lead: "literal", text: voiceOf(styleFor("racket")).write(value) };
}

function wordsFor(expectations: readonly Expectation[]): string {
  const groups = new Map<string, Set<string>>();
  for (const { lead, text } of expectations)
    groups.set(lead ?? text, (groups.get(lead ?? text) ?? new Set<string>()).add(text));
  if (groups.has("more")) groups.delete(MORE);
  const isListed = ([lead]: [string, unknown]): number => Number(Object.hasOwn(LISTS, lead));
  const phrases = [...groups]
    .sort((a, b) => isListed(a) - isListed(b))
    .map(([lead, texts]) => {
      if (texts.has(lead)) return lead;
      return `${LISTS[lead as keyof typeof LISTS][texts.size > 1 ? 1 : 0]} ${listed([...texts])}`;
    });
  return listed(phrases, ";");
}

function listed(items: readonly string[], separator = ","): string {
  if (items.length <= 2) return items.join(" or ");
  return `${items.slice(0, -1).join(`${separator} `)}${separator} or ${items.at(-1)}`;
}
