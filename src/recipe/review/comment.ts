/** What one paragraph of comments holds, as far as the design recipe goes. */
import type { CommentLine, Paragraph } from "../comments.ts";
import { startsDefinition } from "../data/headings.ts";
import { isTypeName, type Signature, signaturesIn } from "./signatures.ts";

export interface Comment {
  readonly start: number;
  readonly end: number;
  readonly signatures: readonly Signature[];
  /** Whether it has a sentence that could be a purpose statement. */
  readonly hasProse: boolean;
  /** Whether it says in words what a function takes and gives. */
  readonly tellsTypes: boolean;
  readonly saysTemplate: boolean;
  /** The functions whose names start one of its lines. It is about them, wherever it stands. */
  readonly subjects: ReadonlySet<string>;
}

const DRRACKET_HEADER =
  /^(?:The first three lines of this file|about the language level of this file)/;
const CODE = /^\((?:define|check-|@|cond|\.\.)|^\[/;
const LABEL =
  /^(?:examples?|tests?|templates?|stub|(?:design )?strategy|signature|contract|purpose(?: statement)?|definitions?)\b\s*:?/i;
/** What a file's first lines say of it and its author. */
const HEADING =
  /^(?:(?:homework|assignment|hw|lab|problem set|pset|project|week|cs[a-z]*)\W{0,2}\d|(?:names?|authors?|partners?|students?|date|due|file|course|e-?mail)\s*:|(?:written|created|made) by |this file )/i;
const ON_TEMPLATE =
  /^\W*(?:(?:use[sd]?|using|took|the|a) )?templates?(?: (?:for|from|of|rules)\b| ?:|$)/i;
const TITLE = /^(?:exercise|problem|question|part|ex\.?|q)\s*#?\d+\S*/i;
const TAKES = /\b(?:takes|consumes|accepts|given|inputs?)\b/i;
const GIVES = /\b(?:gives|produces|returns|outputs?)\b/i;
/** "area: ...", "area computes ..." or "(area shape) produces ..." */
const SUBJECT = /^([^\s:()]+)(?:\s*:|[\s;]+[\p{L}<>])|^\(([^\s:()]+)[^()]*\):? +\p{L}/u;

/** Reads `paragraph`, in a program that defines `functions`. Its lines in `code` say nothing. */
export function commentOf(
  paragraph: Paragraph,
  functions: ReadonlySet<string>,
  code: ReadonlySet<CommentLine>,
): Comment {
  const lines = paragraph.map((line) => (code.has(line) ? { ...line, text: "" } : line));
  const signatures = signaturesIn(lines, functions);
  const leading = lines.map(({ text }) => SUBJECT.exec(text)?.slice(1).join("") ?? "");
  const subjects = [...leading, ...signatures.flatMap(({ names }) => names)];
  return {
    start: lines[0]?.span.start ?? 0,
    end: lines.at(-1)?.span.end ?? 0,
    signatures,
    hasProse: hasProse(lines, signatures, (index) => functions.has(leading[index] ?? "")),
    tellsTypes: [TAKES, GIVES].every((words) => lines.some(({ text }) => words.test(text))),
    saysTemplate:
      signatures.at(-1)?.isOpenEnded || lines.some(({ text }) => /\btemplate\b/i.test(text)),
    subjects: new Set(subjects.filter((name) => functions.has(name))),
  };
}

/** A data definition, its interpretation and its template are no function's purpose. */
function hasProse(
  lines: Paragraph,
  signatures: readonly Signature[],
  namesFunction: (index: number) => boolean,
): boolean {
  const inSignature = new Set(signatures.flatMap((each) => each.lines));
  // Under a signature, "Template: from Ship" may come before the purpose.
  const signed = lines.findIndex((line) => inSignature.has(line));
  const isOnData = ({ text }: CommentLine, index: number): boolean =>
    (signed === -1 || index < signed) && (/^interp/i.test(text) || ON_TEMPLATE.test(text));
  let isAboutData = false;
  return lines.some((line, index) => {
    const isFreshStart = inSignature.has(line) || line.text === "" || namesFunction(index);
    isAboutData = !isFreshStart && (isAboutData || startsDefinition(line) || isOnData(line, index));
    return !isAboutData && (inSignature.has(line) ? isWordy(line.text) : isProse(line.text));
  });
}

/** A purpose can share its line with the signature, or hold an arrow itself. */
function isWordy(text: string): boolean {
  const words = text.replace(/\([^()]*\)/g, "").match(/(?<!\S)\p{Ll}+(?!\S)/gu) ?? [];
  return words.filter((word) => !isTypeName(word)).length >= 3;
}

function isProse(text: string): boolean {
  if (DRRACKET_HEADER.test(text) || CODE.test(text) || HEADING.test(text)) return false;
  if (ON_TEMPLATE.test(text)) return false;
  const sentence = text.replace(LABEL, "").replace(TITLE, "");
  // Two words, one with a full stop, or a few characters of a script that has no spaces.
  return /\p{L}{2}\P{L}+\p{L}|^\p{L}{3,}\.$|\p{Lo}{4}/u.test(sentence);
}
