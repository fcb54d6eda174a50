/** Finds the comments that belong to each function. In doubt, a comment is taken to belong. */

import type { RichSource } from "../../racket/syntax/reader/index.ts";
import { type CommentLine, type Paragraph, paragraphsOf } from "../comments.ts";
import { startsDefinition } from "../data/headings.ts";
import { phrasesOf } from "../phrases.ts";
import type { DefinedFunction } from "./outline.ts";
import { isTypeName, type Signature, signaturesIn } from "./signatures.ts";

export interface Notes {
  readonly hasSignature: boolean;
  /** The one signature that is surely this function's. */
  readonly signature: Signature | undefined;
  readonly hasPurpose: boolean;
  /** Whether its comments call it a template. */
  readonly saysTemplate: boolean;
}

interface Comment {
  readonly lines: Paragraph;
  readonly signatures: readonly Signature[];
  readonly hasProse: boolean;
}

const HEADER = /^(?:The first three lines of this file|about the language level of this file)/;
const LABEL =
  /^(?:examples?|tests?|templates?|stub|strategy|design strategy|signature|contract|purpose(?: statement)?|definitions?)\b\s*:?/i;
const TITLE = /^(?:exercise|problem|question|part|ex\.?|q)\s*#?\d+\S*/i;

/** The notes on each of `functions`, which are in the order written. */
export function notesOn(
  functions: readonly DefinedFunction[],
  source: RichSource,
): Map<DefinedFunction, Notes> {
  const names = new Set(functions.map(({ name }) => name.name));
  const comments = paragraphsOf(source).map((lines) => commentOf(lines, names));
  const naming = commentsByName(comments, names);
  let next = 0;
  return new Map(
    functions.map((each, index) => {
      // A function's comments stand above it, perhaps with tests between, or else inside it.
      const from = next;
      const end = endOfLine(source.text, each.span.end, functions[index + 1]?.span.start);
      while ((comments[next]?.lines[0]?.span.start ?? end) < end) next++;
      const near = comments.slice(from, next);
      return [each, notesFrom(each, near, naming.get(each.name.name) ?? [], names)];
    }),
  );
}

function endOfLine(text: string, offset: number, limit = text.length): number {
  const length = text.slice(offset, limit).indexOf("\n");
  return length === -1 ? limit : offset + length;
}

function notesFrom(
  { name, span }: DefinedFunction,
  near: readonly Comment[],
  naming: readonly Comment[],
  names: ReadonlySet<string>,
): Notes {
  const nearby = near.flatMap(({ signatures }) => signatures);
  const named = naming
    .flatMap(({ signatures }) => signatures)
    .filter((each) => each.names.includes(name.name));
  const above = nearby.filter(
    ({ lines, isTemplates }) => lines[0].span.start < span.start && !isTemplates,
  );
  const unnamed =
    above.length === 1 ? above.filter((each) => !each.names.some((other) => names.has(other))) : [];
  const candidates = named.length > 0 ? named : unnamed;
  const lastAbove = near.findLast(({ lines }) => (lines[0]?.span.start ?? 0) < span.start);
  const all = [...near, ...naming];
  return {
    hasSignature:
      nearby.length + named.length > 0 ||
      all.some(({ lines }) => lines.some((line) => listsTypes(line, name.name))),
    signature: candidates.length === 1 ? candidates[0] : undefined,
    hasPurpose: all.some(({ hasProse }) => hasProse),
    saysTemplate:
      lastAbove?.signatures.at(-1)?.isTemplates ||
      (lastAbove?.lines.some(({ text }) => /\btemplate\b/i.test(text)) ?? false),
  };
}

/** A signature with no arrow: "area: Shape Number", "Shape to Number", or "Input: a Shape". */
function listsTypes({ text }: CommentLine, name: string): boolean {
  if (/^(?:inputs?|signature|contract)\s*:\s*\S/i.test(text)) return true;
  const types = text.startsWith(name)
    ? /^\s*:(.*)/.exec(text.slice(name.length))?.[1]
    : /^.* (?:to|[->]) .*/.exec(text)?.[0];
  return (
    types !== undefined &&
    phrasesOf(types).every(
      (each) => each.kind === "group" || /^(?:to|[->,])$/.test(each.text) || isTypeName(each.text),
    )
  );
}

function commentOf(lines: Paragraph, names: ReadonlySet<string>): Comment {
  const signatures = signaturesIn(lines, (name) => names.has(name));
  const formal = new Set(signatures.flatMap((each) => each.lines));
  let isAboutData = false;
  const hasProse = lines.some((line) => {
    if (formal.has(line) || line.text === "") isAboutData = false;
    else isAboutData ||= startsDefinition(line);
    // A purpose can share its line with the signature, or hold an arrow itself.
    return !isAboutData && (formal.has(line) ? lowerCaseWords(line.text) >= 4 : isProse(line.text));
  });
  return { lines, signatures, hasProse };
}

function lowerCaseWords(text: string): number {
  return text.replace(/\([^()]*\)/g, "").match(/(?<!\S)\p{Ll}+(?!\S)/gu)?.length ?? 0;
}

function isProse(text: string): boolean {
  if (HEADER.test(text) || /^\((?:define|check-|@|cond|\.\.)|^\[/.test(text)) return false;
  const words =
    text
      .replace(LABEL, "")
      .replace(TITLE, "")
      .match(/\p{L}{2,}/gu) ?? [];
  return words.length >= 2;
}

/** A comment that starts a line with a function's name is about it, wherever it stands. */
function commentsByName(
  comments: readonly Comment[],
  names: ReadonlySet<string>,
): Map<string, Comment[]> {
  const byName = new Map<string, Comment[]>();
  for (const comment of comments) {
    const leading = comment.lines.map(
      ({ text }) =>
        /^\(?([^\s:()]+)(?=\s*:)|^\(([^\s:()]+)[^()]*\):? \p{L}/u.exec(text)?.slice(1).join("") ??
        "",
    );
    const mentioned = new Set([...leading, ...comment.signatures.flatMap((each) => each.names)]);
    for (const name of mentioned) {
      if (names.has(name) && byName.get(name)?.push(comment) === undefined)
        byName.set(name, [comment]);
    }
  }
  return byName;
}
