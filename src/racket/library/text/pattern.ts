/** The patterns of `format`, `printf` and `error`, in which a tag such as `~a` stands for a value. */
import type { Machine } from "../../runtime/machine.ts";
import { isExact, isNumber, numberToString } from "../../values/numbers/index.ts";
import { abridged } from "../../values/print/index.ts";
import { RacketError, says, type Voice, type Wording } from "../../values/problem.ts";
import { Char } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { concatenate } from "./building.ts";

/** A tag that takes a value. */
interface Tag {
  /** The value's text, unless it is not the kind that the tag `needs`. */
  readonly show: (voice: Voice, value: Value) => string | undefined;
  readonly needs?: string;
}

function inRadix(radix: number): Tag {
  return {
    show: (_voice, n) => (isNumber(n) && isExact(n) ? numberToString(n, radix) : undefined),
    needs: "exact integer",
  };
}

/** What each tag stands for: a value, or fixed text. */
const MEANINGS: ReadonlyMap<string, Tag | string> = new Map<string, Tag | string>([
  ["~a", { show: (voice, value) => voice.display(value) }],
  ["~s", { show: (voice, value) => voice.write(value) }],
  ["~v", { show: (voice, value) => voice.print(value) }],
  ["~e", { show: (voice, value) => voice.brief(value) }],
  ["~.a", { show: (voice, value) => abridged(voice.display(value)) }],
  ["~.s", { show: (voice, value) => abridged(voice.write(value)) }],
  ["~.v", { show: (voice, value) => voice.brief(value) }],
  ["~c", { show: (_voice, c) => (c instanceof Char ? c.text : undefined), needs: "character" }],
  ["~b", inRadix(2)],
  ["~o", inRadix(8)],
  ["~x", inRadix(16)],
  ["~~", "~"],
  ["~n", "\n"],
  ["~%", "\n"],
]);

/** Plain text; a tilde that skips white space, over at most one line break; or any other tag. */
const PIECE = /[^~]+|~(?=\s)[^\S\r\n]*(?:\r\n?|\n)?[^\S\r\n]*|~\.?.?/gsu;

/** `pattern` with its tags filled in from `args`. Errors are blamed on `who`. */
export function fillPattern(
  machine: Machine,
  who: string,
  pattern: string,
  args: readonly Value[],
): string {
  const refuse = (cause: Wording): RacketError =>
    new RacketError((voice) => `${who}: ${cause(voice)}${listArguments(voice, args)}`);
  const pieces = (pattern.match(PIECE) ?? []).map((piece) => {
    const meaning = meaningOf(piece);
    if (meaning !== undefined) return meaning;
    throw refuse(says`ill-formed pattern string\n  explanation: ${flawIn(piece)}`);
  });
  const wanted = pieces.filter((piece) => typeof piece !== "string").length;
  if (wanted !== args.length) {
    throw refuse(says`format string requires ${wanted} arguments, given ${args.length}`);
  }
  let next = 0;
  const texts = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const value = args[next++] as Value;
    const shown = piece.show(machine.voice, value);
    if (shown !== undefined) return shown;
    throw refuse(
      says`format string requires a ${piece.needs as string}, given something else\n  bad argument: ${value}`,
    );
  });
  return concatenate(machine, texts).text;
}

function meaningOf(piece: string): string | Tag | undefined {
  if (piece[0] !== "~") return piece;
  return MEANINGS.get(piece) ?? (/^~\s/.test(piece) ? "" : MEANINGS.get(piece.toLowerCase()));
}

function flawIn(tag: string): string {
  if (tag === "~") return "cannot end in `~`";
  if (tag.startsWith("~.")) return "tag `~.` not followed by `a`, `s`, or `v`";
  return `tag \`${tag}\` not allowed`;
}

/** The characters that the arguments in a message share equally. */
const LISTING_WIDTH = 256;
const MOST_LISTED = 50;

function listArguments(voice: Voice, args: readonly Value[]): string {
  if (args.length === 0 || args.length > MOST_LISTED) return "";
  const share = Math.round(LISTING_WIDTH / args.length);
  const shown = args.map((value) => abridged(voice.brief(value), share));
  return `; arguments were: ${shown.join(" ")}`;
}
