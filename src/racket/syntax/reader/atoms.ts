/** The data that take one token each: names, numbers, strings and the like. */
import { BadNumber, parseNumber } from "../../values/numbers/index.ts";
import { Problem, SourceError, unsupported } from "../../values/problem.ts";
import { type Span, textOf } from "../../values/span.ts";
import { Keyword } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import type { Datum } from "../datum.ts";
import { characterValue } from "./characters.ts";
import type { RichSource } from "./embedded.ts";
import { ReadError, UnfinishedText } from "./error.ts";
import type { Token } from "./lexer.ts";
import { badBoolean, badNumber, badSharp, misplacedLanguage } from "./sharp-errors.ts";
import { hereStringValue, stringValue } from "./strings.ts";

/** The settings that bear on a single token. */
export interface Spelling {
  readonly decimalsExact: boolean;
  readonly foldsCase: boolean;
}

const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ["#t", true],
  ["#T", true],
  ["#true", true],
  ["#f", false],
  ["#F", false],
  ["#false", false],
]);

/** A part of a name: between bars, under a backslash, or plain. */
const NAME_PART = /\|([^|]*)\||\\(.)|[^|\\]+/gs;

/** The datum that `token` makes on its own. */
export function atomOf(token: Token, source: RichSource, spelling: Spelling): Datum {
  const span = { source, start: token.start, end: token.end };
  if (token.kind !== "atom") {
    return { kind: "literal", value: literalValue(token, span, spelling), span };
  }
  // A number starts with a digit or with one of `#+-.`, none of which sorts after "9".
  const value = source.text.charAt(token.start) <= "9" ? numberAt(span, spelling) : undefined;
  if (value !== undefined) return { kind: "literal", value, span };
  return { kind: "identifier", name: nameAt(span, token, spelling), span };
}

function literalValue(token: Token, span: Span, spelling: Spelling): Value {
  switch (token.kind) {
    case "string":
      return stringValue(span, token.unclosed);
    case "here-string":
      return hereStringValue(span, token.unclosed);
    case "character":
      return characterValue(span);
    case "keyword":
      return new Keyword(nameAt(span, token, spelling).slice("#:".length));
    case "boolean": {
      const value = BOOLEANS.get(textOf(span));
      if (value === undefined) throw badBoolean(span);
      return value;
    }
    case "embedded":
      return locating(span, () => embeddedValue(span));
    case "language":
      throw misplacedLanguage(span);
    default:
      throw badSharp(span);
  }
}

function numberAt(span: Span, spelling: Spelling): Value | undefined {
  const text = textOf(span);
  if (text.startsWith("#%")) return undefined;
  const number = locating(span, () => parseNumber(text, spelling));
  if (number instanceof BadNumber) throw new ReadError(number.message, span);
  if (number === undefined && text.startsWith("#")) throw badNumber(span);
  return number;
}

function nameAt(span: Span, { kind, unclosed }: Token, { foldsCase }: Spelling): string {
  const text = textOf(span);
  if (!foldsCase && !/[|\\]/.test(text)) return text;
  if (unclosed) {
    const [opener] = text.replace(NAME_PART, "");
    const noun = kind === "keyword" ? "keyword" : "symbol";
    throw new UnfinishedText(`end-of-file following \`${opener}\` in ${noun}`, span);
  }
  return text.replace(
    NAME_PART,
    (plain, barred?: string, escaped?: string) =>
      barred ?? escaped ?? (foldsCase ? plain.toLowerCase() : plain),
  );
}

function embeddedValue(span: Span & { readonly source: RichSource }): Value {
  const embedded = span.source.embedded?.get(span.start);
  if (embedded?.kind === "value") return embedded.value(span);
  if (embedded?.kind === "unsupported") throw unsupported(embedded.feature, span);
  throw new SourceError("read-syntax: found the place of a picture, but no picture", span).withHint(
    "Copying a program as plain text leaves its pictures behind. Insert the picture again.",
  );
}

/** The result of `compute`. A problem that it throws with no place is put at `span`. */
function locating<T>(span: Span, compute: () => T): T {
  try {
    return compute();
  } catch (problem) {
    if (problem instanceof Problem) problem.span ??= span;
    throw problem;
  }
}
