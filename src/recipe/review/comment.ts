/** What one paragraph of comments holds, as far as the design recipe goes. */
import type { Paragraph } from "../comments.ts";
import { startsDefinition } from "../data/headings.ts";
import { isTypeName, type Signature, signaturesIn } from "./signatures.ts";

export interface Comment {
  readonly start: number;
  readonly end: number;
  readonly signatures: readonly Signature[];
  /** Whether it has a sentence that could be a purpose statement. */
  readonly hasProse: boolean;
  readonly saysTemplate: boolean;
  /** The functions whose names start one of its lines. It is about them, wherever it stands. */
  readonly subjects: ReadonlySet<string>;
}

const DRRACKET_HEADER =
  /^(?:The first three lines of this file|about the language level of this file)/;
const CODE = /^\((?:define|check-|@|cond|\.\.)|^\[/;
const LABEL =
  /^(?:examples?|tests?|templates?|stub|(?:design )?strategy|signature|contract|purpose(?: statement)?|definitions?)\b\s*:?/i;
const TITLE = /^(?:exercise|problem|question|part|ex\.?|q)\s*#?\d+\S*/i;
/** "area: ...", "area computes ..." or "(area shape) produces ..." */
const SUBJECT = /^([^\s:()]+)(?:\s*:|[\s;]+\p{L})|^\(([^\s:()]+)[^()]*\):? +\p{L}/u;

/** Reads `lines`, in a program that defines `functions`. */
export function commentOf(lines: Paragraph, functions: ReadonlySet<string>): Comment {
  const signatures = signaturesIn(lines, functions);
  const leading = lines.map(({ text }) => SUBJECT.exec(text)?.slice(1).join("") ?? "");
  const subjects = [...leading, ...signatures.flatMap(({ names }) => names)];
  return {
    start: lines[0]?.span.start ?? 0,
    end: lines.at(-1)?.span.end ?? 0,
    signatures,
    hasProse: hasProse(lines, signatures, (index) => functions.has(leading[index] ?? "")),
    saysTemplate:
      signatures.at(-1)?.isOpenEnded || lines.some(({ text }) => /\btemplate\b/i.test(text)),
    subjects: new Set(subjects.filter((name) => functions.has(name))),
  };
}

/** A data definition and its interpretation are no function's purpose. */
function hasProse(
  lines: Paragraph,
  signatures: readonly Signature[],
  namesFunction: (index: number) => boolean,
): boolean {
  const inSignature = new Set(signatures.flatMap((each) => each.lines));
  let isAboutData = false;
  return lines.some((line, index) => {
    const isFreshStart = inSignature.has(line) || line.text === "" || namesFunction(index);
    isAboutData = !isFreshStart && (isAboutData || startsDefinition(line));
    return !isAboutData && (inSignature.has(line) ? isWordy(line.text) : isProse(line.text));
  });
}

/** A purpose can share its line with the signature, or hold an arrow itself. */
function isWordy(text: string): boolean {
  const words = text.replace(/\([^()]*\)/g, "").match(/(?<!\S)\p{Ll}+(?!\S)/gu) ?? [];
  return words.filter((word) => !isTypeName(word)).length >= 3;
}

function isProse(text: string): boolean {
  if (DRRACKET_HEADER.test(text) || CODE.test(text)) return false;
  const sentence = text.replace(LABEL, "").replace(TITLE, "");
  // Two words, one with a full stop, or a few characters of a script that has no spaces.
  return /\p{L}{2}\P{L}+\p{L}|^\p{L}{3,}\.$|\p{Lo}{4}/u.test(sentence);
}
