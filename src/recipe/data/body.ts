/** Reads what follows "A Name is". */
import type { CommentLine } from "../comments.ts";
import { isOpen, LONGEST_TYPE } from "../phrases.ts";
import { BULLET, ONE_OF, type Passage } from "./headings.ts";
import { listedOptions, OPTION_FORMS, optionsIn, startsWithValue } from "./options.ts";
import { isPlaceholder, withPlaceholdersFilled } from "./placeholders.ts";
import { type DataType, partsOf, Unreadable } from "./type.ts";
import { TYPE_FORMS, type TypeReader } from "./type-reader.ts";

/** Each option is compared with every other, so there is a limit. */
const MOST_OPTIONS = 150;

/** Words that say nothing more than the type after them does. */
const PREAMBLE = /^ ?(?:an? struct(?:ure)?\b[ .]?)?:? ?/i;

/** The type that `passage` describes. Throws `Unreadable` if that is not clear. */
export function readBody(passage: Passage, reader: TypeReader): DataType {
  const { heading, opening, lines } = passage;
  const [first, ...others] = joinOpenLines({ text: opening, indent: 0, span: heading.span }, lines);
  const [oneOf] = ONE_OF.exec(first.text) ?? [];
  const text = first.text.slice(oneOf?.length ?? 0).replace(PREAMBLE, "");
  const read = oneOf === undefined ? plainOptions : announcedOptions;
  const options = read(text, others, reader).filter(
    (option, index, all) => !restates(option, all.slice(0, Math.min(index, MOST_OPTIONS))),
  );
  const [only, second] = options;
  if (only === undefined)
    throw new Unreadable("it does not say what it is", oneOf ? OPTION_FORMS : TYPE_FORMS);
  // One course writes "one of" even for a single structure.
  if (oneOf !== undefined && second === undefined && only.kind !== "instance") {
    throw new Unreadable('"one of" is followed by only one option', OPTION_FORMS);
  }
  if (options.length > MOST_OPTIONS) {
    throw new Unreadable(
      `it has more than ${MOST_OPTIONS} options`,
      "Split it into several definitions.",
    );
  }
  const filled = (option: DataType): DataType => withPlaceholdersFilled(option, passage, reader);
  return second === undefined ? filled(only) : { kind: "union", options: options.map(filled) };
}

/** The options after "one of", where `text` is the rest of that line. */
function announcedOptions(
  text: string,
  lines: readonly CommentLine[],
  reader: TypeReader,
): DataType[] {
  const isRemark =
    text === "" ||
    text.endsWith(":") ||
    (BULLET.test(firstText(lines)) && !BULLET.test(text) && !startsWithValue(text));
  if (isRemark) return listedOptions(lines, reader);
  return [
    ...optionsIn(text.replace(BULLET, ""), reader, true),
    ...listedOptions(lines, reader, true),
  ];
}

/** "A Pair is a list of two items:" leaves the type to the lines below. */
function plainOptions(text: string, lines: readonly CommentLine[], reader: TypeReader): DataType[] {
  const introducesValue =
    /^[^([]*:$/.test(text) && startsWithValue(firstText(lines).replace(BULLET, ""));
  const isBelow = /^(?:an?)?:?$/i.test(text) || introducesValue;
  return isBelow ? listedOptions(lines, reader) : optionsIn(text, reader);
}

/** An interpretation repeats an option with names for its parts, as in `(make-ship x speed)`. */
function restates(option: DataType, earlier: readonly DataType[]): boolean {
  const parts = partsOf(option);
  const hasOnlyNames = parts.every(({ type }) => isPlaceholder(type));
  const isAlike = (other: DataType): boolean => partsOf(other)[0]?.selector === parts[0]?.selector;
  return parts.length > 0 && hasOnlyNames && earlier.some(isAlike);
}

function firstText(lines: readonly CommentLine[]): string {
  return lines.find(({ text }) => text !== "")?.text ?? "";
}

/** A type may go on for several lines, until its brackets close. */
function joinOpenLines(
  first: CommentLine,
  lines: readonly CommentLine[],
): [CommentLine, ...CommentLine[]] {
  const joined: [CommentLine, ...CommentLine[]] = [first];
  for (const line of lines) {
    const last = joined.at(-1) as CommentLine;
    const goesOn = last.text.length < LONGEST_TYPE && !BULLET.test(line.text) && isOpen(last.text);
    if (goesOn) joined[joined.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}
