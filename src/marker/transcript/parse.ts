/** Splits a transcript into tests. Any text at all is a transcript, though it may have no test. */
import { withPlainLineEnds } from "../../racket/engine/saved.ts";
import { isCall, PROMPT, plainText } from "./notation.ts";

/** Interactions that start from a fresh instance of the module. */
export interface TranscriptTest {
  /** The number in its heading, as in "Test 3: ..." or "3. ...". */
  readonly number: number | undefined;
  /** The rest of its heading, on one line. It may be empty. */
  readonly description: string;
  /** Whether a line of asterisks comes between it and the test before. */
  readonly followsAsterisks: boolean;
  /** The line of the file, from 1, on which `lines` start, or else that of its heading. */
  readonly line: number;
  /** From its first interaction to its end. A numbered heading with nothing under it has none. */
  readonly lines: readonly string[];
}

const ASTERISKS = /^[\s;]*(?:\* ?){3}[\s*]*$/;
/** A heading may also stand within the line: `**** Test 2 ****`. */
const STARRED_HEADING = /^[\s;]*\*{3,}\s*\w/;
const BANNER = /^\s*Welcome to (?:DrRacket|DrScheme|Racket)\b/;
const BANNER_DETAIL = /^\s*(?:Language|Teachpacks?): /;
const TEST_NUMBER = /^(?:test(?: case)?|case) ?(?:no\.|number|#)? ?(\d+)\b/i;
const BARE_NUMBER = /^[#([]?(\d+)(?:[.:)\]]| -|$| (?=\p{Lu}))/u;

/** A test while its lines are being gathered. */
interface Draft {
  number: number | undefined;
  heading: string[];
  followsAsterisks: boolean;
  hasBanner: boolean;
  line: number;
  readonly lines: string[];
}

/** The tests in `text`. Lines of asterisks, "Test N" headings and Racket's banner separate them. */
export function parseTranscript(text: string): TranscriptTest[] {
  let draft = newDraft();
  const drafts = [draft];
  for (const [index, line] of plainText(withPlainLineEnds(text)).split("\n").entries()) {
    if (endsTest(line, draft)) {
      draft = newDraft();
      drafts.push(draft);
    }
    if (draft.lines.length > 0) draft.lines.push(line);
    else addOpeningLine(draft, line, index + 1);
  }
  return drafts.filter(isTest).map(({ number, heading, followsAsterisks, line, lines }) => ({
    number,
    description: heading.join(" "),
    followsAsterisks,
    line,
    lines,
  }));
}

/** Is there anything to check in `tests`? */
export function hasInteractions(tests: readonly TranscriptTest[]): boolean {
  return tests.some((test) => test.lines.length > 0);
}

function newDraft(): Draft {
  return {
    number: undefined,
    heading: [],
    followsAsterisks: false,
    hasBanner: false,
    line: 1,
    lines: [],
  };
}

function isTest({ lines, number, followsAsterisks }: Draft): boolean {
  return lines.length > 0 || (number !== undefined && followsAsterisks);
}

/** Does `line` belong to a later test than `draft`? */
function endsTest(line: string, draft: Draft): boolean {
  if (TEST_NUMBER.test(wordsOf(line))) return draft.lines.length > 0 || draft.number !== undefined;
  const isBoundary = ASTERISKS.test(line) || STARRED_HEADING.test(line) || BANNER.test(line);
  return isBoundary && draft.lines.length > 0;
}

/** Adds to a test that has no interaction yet. */
function addOpeningLine(draft: Draft, line: string, lineNumber: number): void {
  if (ASTERISKS.test(line) || STARRED_HEADING.test(line)) draft.followsAsterisks = true;
  if (startsInteractions(line)) {
    draft.line = lineNumber;
    draft.lines.push(line);
  } else if (BANNER.test(line) || BANNER_DETAIL.test(line)) {
    draft.hasBanner = true;
  } else {
    addHeadingLine(draft, wordsOf(line), lineNumber);
  }
}

function addHeadingLine(draft: Draft, words: string, lineNumber: number): void {
  // After DrRacket's banner, a bare number may be the program's output and not a test's number.
  const bareNumber = draft.hasBanner ? null : BARE_NUMBER.exec(words);
  const numbered = TEST_NUMBER.exec(words) ?? (draft.number === undefined ? bareNumber : null);
  if (numbered) {
    // What came before the number is the file's own heading.
    draft.heading = [];
    draft.number = Number(numbered[1]);
    draft.line = lineNumber;
  }
  const rest = words.slice(numbered?.[0].length).replace(/^[\s.:)\]-]*(?:description: ?)?/i, "");
  if (/[\p{L}\d]/u.test(rest)) draft.heading.push(rest);
}

function startsInteractions(line: string): boolean {
  if (PROMPT.test(line)) return line.replace(PROMPT, "").trim() !== "";
  return isCall(line) && !BARE_NUMBER.test(wordsOf(line));
}

/** A line of a heading, without the semicolons, asterisks or rules that set it off. */
function wordsOf(line: string): string {
  const isDecoration = (word: string): boolean => /^[*=-]{2,}$|^$/.test(word);
  const words = line.replace(/^[\s;*=-]+|^#+ /, "").split(/\s+/);
  return words.filter((word) => !isDecoration(word)).join(" ");
}
