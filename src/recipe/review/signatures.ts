/** Reads signatures in comments, in each course's spelling. */
import type { CommentLine, Paragraph } from "../comments.ts";
import { atomNamed } from "../data/built-in.ts";
import { isArrow, isOpen, type Phrase, phrasesOf, wordIn } from "../phrases.ts";

export interface Signature {
  /** The functions that it names before its colon, if any. */
  readonly names: readonly string[];
  /** What stands before its arrow. Absent if it is not written in the usual way. */
  readonly inputs: readonly Phrase[] | undefined;
  /** Whether its result is left open, as in `Bullet -> ???`. */
  readonly isTemplates: boolean;
  readonly lines: readonly [CommentLine, ...CommentLine[]];
}

const ARROW = /[-–—=]+ ?>|[→⟶⇒]/;
const LABEL = /^(?:\(@)?(?:signature|contract|sig|type)\b\s*:?\s*/i;
const NAMES = /^([^\s:,()[\]]+(?:(?:, ?| and )[^\s:,()[\]]+)*)(?: ?\([^()]*\))?\s*::?\s*/;
/** Lines that a signature may take. */
const LONGEST = 6;

/** The signatures in `paragraph`, where `isFunction` knows the names of the program's functions. */
export function signaturesIn(
  paragraph: Paragraph,
  isFunction: (name: string) => boolean,
): Signature[] {
  const signatures: Signature[] = [];
  let free = 0;
  for (const [index, line] of paragraph.entries()) {
    if (index < free || !hasArrow(line.text, isFunction)) continue;
    const lines = paragraph.slice(startOf(paragraph, index, free), index + 1) as [CommentLine];
    const next = paragraph[index + 1];
    if (next && /[>→]$/.test(line.text)) lines.push(next);
    const signature = readSignature(lines, isFunction);
    if (signature === undefined) continue;
    signatures.push(signature);
    free = index + 1;
  }
  return signatures;
}

/** The arrow in a name such as `string->list` does not count. */
function hasArrow(text: string, isFunction: (name: string) => boolean): boolean {
  return (
    (ARROW.test(text) &&
      text.split(/[\s:()]+/).some((word) => ARROW.test(word) && !isFunction(word))) ||
    / - > /.test(text)
  );
}

/** The line on which a signature starts, given one with an arrow. */
function startOf(paragraph: Paragraph, arrow: number, earliest: number): number {
  let start = arrow;
  while (start > Math.max(earliest, arrow - LONGEST) && !NAMES.test(paragraph[start]?.text ?? "")) {
    const above = paragraph[start - 1]?.text ?? "";
    const types = above.replace(NAMES, "");
    const isLabel = types === "" && /^\p{Lu}/u.test(above);
    const hasOnlyTypes = phrasesOf(types).every(
      (each) => each.kind === "group" || isTypeName(each.text),
    );
    if (
      above === "" ||
      isLabel ||
      /^\((?![A-Z]|list|anyof)/.test(above) ||
      !(hasOnlyTypes || isOpen(types))
    )
      break;
    start--;
  }
  return start;
}

function readSignature(
  lines: Signature["lines"],
  isFunction: (name: string) => boolean,
): Signature | undefined {
  const text = lines
    .map((line) => line.text)
    .join(" ")
    .replace(LABEL, "");
  const [first = ""] = text.split(/\s/, 1);
  const [prefix = "", named] = NAMES.exec(text) ?? (isFunction(first) ? [first, first] : []);
  const types = text.slice(prefix.length);
  if (/^examples?$/i.test(named ?? "") || isFunction(/^\(([^\s()]+)/.exec(types)?.[1] ?? ""))
    return undefined;
  const phrases = phrasesOf(types.replace(new RegExp(ARROW, "g"), " -> "));
  const arrow = phrases.findIndex(isArrow);
  const isPlain = arrow !== -1 && arrow === phrases.findLastIndex(isArrow);
  return {
    names: named?.split(/, ?| and /) ?? [],
    inputs: isPlain ? phrases.slice(0, arrow) : undefined,
    isTemplates: /[>→] ?(?:\?+|\.{3}|…)\s*$/.test(types),
    lines,
  };
}

/** Could `word` name a type? */
export function isTypeName(word: string): boolean {
  return /^\d*\p{Lu}/u.test(word) || atomNamed(word) !== undefined;
}

/**
 * How many arguments `signature` lists, unless it can be read as listing `arity` or is not clear.
 * "Natural Number" may be one type or two, and `[X Y]` may introduce type variables.
 */
export function wrongCount({ inputs }: Signature, arity: number): number | undefined {
  const types = inputs?.filter((each) => !/^[,*×x]$/.test(wordIn(each)));
  if (!types?.every((each) => each.kind === "group" || isTypeName(each.text))) return undefined;
  const [first] = types;
  const variables =
    first?.kind === "group" && first.items.every((each) => /^(?:\p{Lu}\w?|,)$/u.test(wordIn(each)))
      ? 1
      : 0;
  const doubtful = types.filter((each, index) => mayNotCount(each, types[index - 1])).length;
  const listed = types.length - variables;
  const inBrackets =
    types.length === 1 && first?.kind === "group" && isPlainList(first.items)
      ? first.items.filter((each) => wordIn(each) !== ",").length
      : 0;
  const fits = arity >= listed - doubtful && arity <= Math.max(types.length, inBrackets);
  return fits ? undefined : listed;
}

/** Are `items` several types, rather than one such as `[List-of X]` or `[X -> Y]`? */
function isPlainList(items: readonly Phrase[]): boolean {
  return !items.some(isArrow) && !/^(?:(?:ne-?)?list|anyof|maybe)|of$/i.test(wordIn(items[0]));
}

/** Might `phrase` be part of the type before it, a remark on it, or a way to say "nothing"? */
function mayNotCount(phrase: Phrase, before: Phrase | undefined): boolean {
  if (/^(?:void|none|nothing|unit)$/i.test(wordIn(phrase))) return true;
  if (
    /of$|^(?:maybe|natural|positive|negative|non-?negative|non-?empty|real)$/i.test(wordIn(before))
  ) {
    return !/^(?:natural|real)$/i.test(wordIn(before)) || /^num/i.test(wordIn(phrase));
  }
  return (
    phrase.kind === "group" &&
    (phrase.items.length < 2 ||
      (before !== undefined && isPlainList(phrase.items) && !isTypeName(wordIn(phrase.items[0]))))
  );
}
