/** Reads the options of a data definition: in a row, or each on a line of its own. */
import type { CommentLine } from "../comments.ts";
import { LONGEST_TYPE, type Phrase, phrasesOf, wordIn } from "../phrases.ts";
import { literalIn } from "./built-in.ts";
import { BULLET, COMPOUND } from "./headings.ts";
import { type DataType, Unreadable } from "./type.ts";
import type { TypeReader } from "./type-reader.ts";

/** The hint for options that cannot be read. */
export const OPTION_FORMS =
  'Write "A Name is one of:", then a line such as "- \'up" for each option.';

const SEPARATOR = /^(?:,|or|and|\|)$/i;
const REMARK = /^(?:which|where|represent)/;
/** The next part of the design recipe. An interpretation on one line may belong to one option. */
const SECTION = /^(?:examples?|templates?|requires|constraints?|interp\w*\W*$|\(define)/i;

/** Does `text` start with a literal, or with a type that has parts? */
export function startsWithValue(text: string): boolean {
  return COMPOUND.test(text) || literalIn(wordIn(phrasesOf(text)[0])) !== undefined;
}

/** The options among `lines`, which follow any on the definition's first line if it `hasBegun`. */
export function listedOptions(
  lines: readonly CommentLine[],
  reader: TypeReader,
  hasBegun = false,
): DataType[] {
  return optionLines(lines, hasBegun).flatMap(({ text, span }) => {
    try {
      return optionsIn(withoutBullet(text), reader);
    } catch (thrown) {
      throw thrown instanceof Unreadable
        ? new Unreadable(thrown.message, thrown.hint, span)
        : thrown;
    }
  });
}

/** Leaves out the remarks between the options, and the prose after them. */
function optionLines(lines: readonly CommentLine[], hasBegun: boolean): CommentLine[] {
  const found: CommentLine[] = [];
  let isInProse = false;
  for (const line of lines.filter(({ text }) => /[\p{L}\d"(.]/u.test(text))) {
    const [first] = found;
    if (SECTION.test(line.text)) break;
    if ((first === undefined && !hasBegun) || isOption(line, first ?? line, isInProse)) {
      found.push(line);
      isInProse = false;
    } else {
      isInProse ||= line.indent <= (first ?? line).indent && !line.text.startsWith("(");
    }
  }
  return found;
}

/** Is `line` another option like `first`? Once prose has begun, only one that is plainly so. */
function isOption({ text, indent }: CommentLine, first: CommentLine, isInProse: boolean): boolean {
  const option = withoutBullet(text);
  const [, after] = phrasesOf(option.replace(/^an? /i, ""));
  const isAlone = !/^\p{L}/u.test(wordIn(after)) || wordIn(after) === "or";
  const isPlain =
    isAlone && (startsWithValue(option) || /^(?:an? )?(?:[\p{Lu}[]|\d+\p{L})/u.test(option));
  if (BULLET.test(text))
    return isInProse || indent > first.indent + 2 ? isPlain && wordIn(after) !== ":" : true;
  if (isInProse) return false;
  if (BULLET.test(first.text)) return startsWithValue(option) && after === undefined;
  if (startsWithValue(option)) return !/^(?:is|represents|means)$/.test(wordIn(after));
  return /^(?:an? )?(?:[\w-]+|\[.*\])(?:,? or|,)?$/i.test(option);
}

function withoutBullet(text: string): string {
  return text.replace(BULLET, "").replace(/^(?:or|and) /i, "");
}

/** Reads "'up, 'down or 'left". What follows the last option is a remark. */
export function optionsIn(text: string, reader: TypeReader, isSeries = false): DataType[] {
  if (text.length > LONGEST_TYPE) {
    throw new Unreadable(`a line is longer than ${LONGEST_TYPE} characters`, OPTION_FORMS);
  }
  const options: DataType[] = [];
  let phrases: readonly Phrase[] = phrasesOf(text);
  for (;;) {
    const { type, rest } = reader.leading(phrases);
    options.push(type);
    const start = rest.findIndex((phrase) => !SEPARATOR.test(wordIn(phrase)));
    if (start === -1) return options;
    phrases = rest.slice(start);
    if (
      /^(?:\.{2,}|…|etc|to|through)$/.test(wordIn(phrases[0])) &&
      (start > 0 || type.kind === "literal")
    ) {
      throw new Unreadable("some options are left out", OPTION_FORMS);
    }
    if (!goesOn(type, rest.slice(0, start).map(wordIn), phrases, isSeries)) return options;
  }
}

/** Does another option start `phrases`, after the option `last` and the `separators`? */
function goesOn(
  last: DataType,
  separators: readonly string[],
  phrases: readonly Phrase[],
  isSeries: boolean,
): boolean {
  const [next = "", after = ""] = phrases
    .slice(/^an?$/.test(wordIn(phrases[0])) ? 1 : 0)
    .map(wordIn);
  if (separators.some((word) => /^(?:or|\|)$/i.test(word))) return true;
  if (last.kind === "literal" && literalIn(next)?.family === last.family) return true;
  if (separators.length === 0) return isSeries && /^\p{Lu}/u.test(next);
  return isSeries ? !REMARK.test(next) : !/^\p{Ll}/u.test(next) && /^(?:,|or)$/.test(after);
}
