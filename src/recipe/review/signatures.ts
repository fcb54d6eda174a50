/** Reads signatures in comments, in each course's spelling. */
import type { CommentLine, Paragraph } from "../comments.ts";
import { atomNamed } from "../data/built-in.ts";
import { isArrow, isOpen, type Phrase, phrasesOf, wordIn } from "../phrases.ts";

export interface Signature {
  /** The functions that it names before its colon, if any. */
  readonly names: readonly string[];
  /** What stands before its arrow. Absent if it is not written in the usual way. */
  readonly inputs: readonly Phrase[] | undefined;
  /** Whether its result is left open, as a template's is: `Bullet -> ???` or `Bullet -> Any`. */
  readonly isOpenEnded: boolean;
  readonly lines: Lines;
}

type Lines = readonly [CommentLine, ...CommentLine[]];

const ARROW = /[-–—=] ?[>》]|[→⟶⇒]/;
const ARROWS = /(?<![-–—=])[-–—=]+ ?[>》]|[→⟶⇒]/g;
const LABEL = /^(?:\(@)?(?:signature|contract|sig|type)\b\s*:?\s*/i;
const NAMES = /^([^\s:,()[\]]+(?:(?:, ?| and )[^\s:,()[\]]+)*)(?: ?\([^()]*\))?\s*::?\s*/;
/** Lines that a signature may take. */
const MOST_LINES = 6;

/** The signatures in `paragraph`, in a program that defines `functions`. */
export function signaturesIn(paragraph: Paragraph, functions: ReadonlySet<string>): Signature[] {
  const signatures: Signature[] = [];
  let free = 0;
  for (const [index, line] of paragraph.entries()) {
    if (index < free) continue;
    const hasArrow = line.text
      .split(/(?<![-–—=])\s|[:()]/)
      .some((word) => ARROW.test(word) && !functions.has(word.trim()));
    if (!hasArrow && !listsTypes(line.text)) continue;
    const start = hasArrow ? startOf(paragraph, index, free) : index;
    const end = index + (/[>→]$/.test(line.text) ? 2 : 1);
    const signature = readSignature(
      [paragraph[start] ?? line, ...paragraph.slice(start + 1, end)],
      functions,
    );
    if (
      signature === undefined ||
      (!hasArrow && paragraph.slice(index + 1, index + MOST_LINES).some(goesOn))
    )
      continue;
    signatures.push(signature);
    free = end;
  }
  return signatures;
}

/** Could `line` be the rest of a signature that began above it? */
function goesOn({ text }: CommentLine): boolean {
  return ARROW.test(text) && !NAMES.test(text);
}

/** A signature with no arrow: "area: Shape Number", "Shape to Number", or "Input: a Shape". */
function listsTypes(text: string): boolean {
  if (/^(?:inputs?|signature|contract)\s*:\s*\S/i.test(text)) return true;
  const [, types] =
    /^[^\s\p{Lu}:][^\s:]*\s*:(.+)/u.exec(text) ?? /^(?=.* (?:to|[->]) )(.*)/.exec(text) ?? [];
  return (
    types !== undefined &&
    /\p{Lu}/u.test(types) &&
    hasOnlyTypes(types.replace(/ to |[:>]| - /g, " "))
  );
}

function hasOnlyTypes(text: string): boolean {
  return phrasesOf(text).every(
    (each) => each.kind === "group" || each.text === "," || isTypeName(each.text),
  );
}

/** The line on which a signature starts, given the one with its arrow. */
function startOf(paragraph: Paragraph, arrow: number, earliest: number): number {
  const textAt = (index: number): string => paragraph[index]?.text ?? "";
  for (let start = arrow; start >= Math.max(earliest, arrow - MOST_LINES); start--) {
    const text = textAt(start);
    const types = text.replace(NAMES, "");
    const isLabel = types === "" && !/^\p{Ll}/u.test(text);
    if (start < arrow && (isLabel || !(hasOnlyTypes(types) || isOpen(types)))) return start + 1;
    if (types !== text) return start;
  }
  return Math.max(earliest, arrow - MOST_LINES);
}

function readSignature(lines: Lines, functions: ReadonlySet<string>): Signature | undefined {
  const text = lines
    .map((line) => line.text)
    .join(" ")
    .replace(LABEL, "");
  const [first = ""] = text.split(/\s/, 1);
  const [prefix = "", named] = NAMES.exec(text) ?? (functions.has(first) ? [first, first] : []);
  const types = text.slice(prefix.length);
  const [, called = ""] = /^\(([^\s()]+)/.exec(types) ?? [];
  if (/^examples?$/i.test(named ?? "") || functions.has(called)) return undefined;
  const phrases = phrasesOf(types.replace(ARROWS, " -> "));
  const arrow = phrases.findIndex(isArrow);
  // With no name to mark its start, the line above the arrow may be a title rather than types.
  const hasClearStart = named !== undefined || ARROW.test(lines[0].text);
  // Someone whose result is a "Traffic Light" may give any input two words too.
  const hasLongNames = /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(
    phrases
      .slice(arrow + 1)
      .map(wordIn)
      .join(" "),
  );
  const isPlain =
    hasClearStart && !hasLongNames && arrow !== -1 && arrow === phrases.findLastIndex(isArrow);
  return {
    names: named?.split(/, ?| and /) ?? [],
    inputs: isPlain ? phrases.slice(0, arrow) : undefined,
    isOpenEnded: /[>→] ?(?:\?+|\.{3}|…|Any)$/.test(types),
    lines,
  };
}

/** Could `word` name a type? */
export function isTypeName(word: string): boolean {
  return /^\d*\p{Lu}/u.test(word) || atomNamed(word) !== undefined;
}
