/** Reads what follows "A Name is". */
import type { CommentLine } from "../comments.ts";
import { isOpen, LONGEST_TYPE, type Phrase, phrasesOf, wordIn } from "../phrases.ts";
import { literalIn } from "./built-in.ts";
import { ONE_OF, type Passage } from "./headings.ts";
import { type DataType, Unreadable } from "./type.ts";
import type { TypeReader } from "./type-reader.ts";

/** Each option is compared with every other, so there is a limit. */
export const MOST_OPTIONS = 300;

const LIST_OPTIONS = 'Write "A Name is one of:", then a line such as "- \'up" for each option.';

/** A dash that touches a digit is a minus sign. */
const BULLET = /^(?:[-–—]{2,}|[-+](?!\d)|[–—*•·|]|\d+[.)](?=\s))\s*/;
const SEPARATOR = /^(?:,|or|and|\|)$/i;
const COMPOUND = /^(?:an? )?[([]\s*(?:make-|cons\s|list)/i;

/** The type that `passage` describes. Throws `Unreadable` if that is not clear. */
export function readBody({ opening, lines }: Passage, reader: TypeReader): DataType {
  const [first, ...others] = joinOpenLines(opening, lines);
  const [oneOf] = ONE_OF.exec(first.text) ?? [];
  const text = first.text.slice(oneOf?.length ?? 0).replace(/^\s*:?\s*/, "");
  const next = others.find((line) => line.text !== "")?.text ?? "";
  const isIntroduction = /^(?:an?|(?:an? )?struct(?:ure)?\W*|)$/i.test(text) || text.endsWith(":");
  if (oneOf !== undefined) {
    const isInline =
      !isIntroduction && (BULLET.test(text) || !BULLET.test(next) || startsWithValue(text));
    return unionOf(isInline ? optionsFrom(text, others, reader) : listedOptions(others, reader));
  }
  if (!isIntroduction || (/[([]/.test(text) && !BULLET.test(next))) return oneOrMore(text, reader);
  const isListed =
    text === "" ||
    COMPOUND.test(next.replace(BULLET, "")) ||
    startsWithValue(next.replace(BULLET, ""));
  return isListed ? oneOfListed(listedOptions(others, reader)) : oneOrMore(text, reader);
}

type Line = Pick<CommentLine, "text" | "indent"> & Partial<Pick<CommentLine, "span">>;

/** A type may go on for several lines, until its brackets close. */
function joinOpenLines(opening: string, lines: readonly CommentLine[]): [Line, ...Line[]] {
  const joined: [Line, ...Line[]] = [{ text: opening, indent: 0 }];
  for (const line of lines) {
    const last = joined.at(-1) as Line;
    const goesOn = last.text.length < LONGEST_TYPE && !BULLET.test(line.text) && isOpen(last.text);
    if (goesOn) joined[joined.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}

function startsWithValue(text: string): boolean {
  return COMPOUND.test(text) || literalIn(wordIn(phrasesOf(text)[0])) !== undefined;
}

function oneOrMore(text: string, reader: TypeReader): DataType {
  return oneOfListed(optionsIn(text, reader));
}

function oneOfListed(options: readonly DataType[]): DataType {
  return options.length === 1 ? (options[0] as DataType) : unionOf(options);
}

function unionOf(options: readonly DataType[]): DataType {
  if (options.length === 0) throw new Unreadable("no options follow", LIST_OPTIONS);
  if (options.length > MOST_OPTIONS) {
    throw new Unreadable(
      `it has more than ${MOST_OPTIONS} options`,
      "Split it into several definitions.",
    );
  }
  return { kind: "union", options };
}

/** Options that start on the definition's first line, and may go on below it. */
function optionsFrom(text: string, lines: readonly Line[], reader: TypeReader): DataType[] {
  const first = optionsIn(text.replace(BULLET, ""), reader, true);
  return [...first, ...listedOptions(lines, reader, true)];
}

/** The options that stand on lines of their own. The prose after them is left alone. */
function listedOptions(lines: readonly Line[], reader: TypeReader, hasBegun = false): DataType[] {
  const options: DataType[] = [];
  let bulletIndent: number | undefined;
  for (const { text, indent, span } of lines) {
    const isFirst = options.length === 0 && !hasBegun;
    if (text === "" && isFirst) continue;
    const hasBullet = BULLET.test(text) && /[^-–—*\s]/.test(text);
    const option = text.replace(BULLET, "").replace(/^(?:or|and) /i, "");
    if (!hasBullet && !isFirst && !isBareOption(option, bulletIndent !== undefined)) {
      // An option's remark may run on below it.
      if (bulletIndent !== undefined && indent > bulletIndent && !/^(?:interp|where|$)/i.test(text))
        continue;
      break;
    }
    if (hasBullet && indent > (bulletIndent ?? indent) + 2 && !startsWithValue(option)) continue;
    if (hasBullet) bulletIndent ??= indent;
    try {
      options.push(...optionsIn(option, reader));
    } catch (thrown) {
      throw thrown instanceof Unreadable
        ? new Unreadable(thrown.message, thrown.hint, span)
        : thrown;
    }
  }
  return options;
}

/** Is `text` an option, although it has no bullet? */
function isBareOption(text: string, othersHaveBullets: boolean): boolean {
  const [, second] = phrasesOf(text);
  if (othersHaveBullets) return startsWithValue(text) && second === undefined;
  if (startsWithValue(text)) return !/^(?:is|represents|means)$/.test(wordIn(second));
  return (
    /^(?:an? )?(?:[\w-]+|\[.*\])(?:,? or|,)?$/i.test(text) &&
    !/^(?:interp|templ|example)/i.test(text)
  );
}

/** Reads "'up, 'down or 'left". What follows the last option is a remark. */
function optionsIn(text: string, reader: TypeReader, isSeries = false): DataType[] {
  if (text.length > LONGEST_TYPE) {
    throw new Unreadable(`a line is longer than ${LONGEST_TYPE} characters`, LIST_OPTIONS);
  }
  const options: DataType[] = [];
  let phrases: readonly Phrase[] = phrasesOf(text);
  do {
    const { type, rest } = reader.leading(phrases);
    options.push(type);
    const start = rest.findIndex((phrase) => !SEPARATOR.test(wordIn(phrase)));
    const separators = rest.slice(0, Math.max(start, 0)).map(wordIn);
    phrases = start === -1 ? [] : rest.slice(start);
    const isValue =
      type.kind === "literal" && literalIn(wordIn(phrases[0]))?.family === type.family;
    const isOption =
      isValue ||
      separators.some((word) => /^(?:or|\|)$/i.test(word)) ||
      (isSeries && separators.length > 0 && !/^(?:which|where|represent)/.test(wordIn(phrases[0])));
    if (/^\.{2,}$|^…$/.test(wordIn(phrases[0])))
      throw new Unreadable("some options are left out", LIST_OPTIONS);
    if (!isOption) break;
  } while (phrases.length > 0);
  return options;
}
