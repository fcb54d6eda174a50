/** Translates the sets of characters in Racket's patterns: `[a-z]`, `\d`, `[[:alpha:]]`, `\p{Lu}`. */
import { isOneCharacter } from "../text.ts";
import { BadPattern, type Cursor } from "./cursor.ts";

/** Racket's named classes are all ASCII, even where JavaScript's are not. */
const ESCAPED_CLASSES: Readonly<Record<string, string>> = {
  d: "0-9",
  D: "\\D",
  w: "\\w",
  W: "\\W",
  s: " \\t\\n\\f\\r",
  S: "\\0-\\x08\\v\\x0e-\\x1f!-\\u{10ffff}",
};

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alpha: "a-zA-Z",
  upper: "A-Z",
  lower: "a-z",
  digit: "0-9",
  xdigit: "0-9a-fA-F",
  alnum: "a-zA-Z0-9",
  word: "\\w",
  blank: " \\t",
  space: " \\t\\n\\f\\r",
  graph: "!-~",
  print: "\\t -~",
  cntrl: "\\0-\\x1f",
  ascii: "\\0-\\x7f",
};

const POSIX_CLASS = new RegExp(`\\[:(${Object.keys(POSIX_CLASSES).join("|")}):\\]`, "y");
const PROPERTY = /^(L[lutmo&]?|N[dlo]?|P[seifcdo]?|M[nce]?|S[ckmo]?|Z[lps]?|C[cfsno]?|\.)$/;
/** No later character has a case. */
const LAST_CASED = 0x1e943;

/** A pattern that matches just `text`. It is safe within square brackets too. */
export function literally(text: string): string {
  return text.replace(/\W/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** The other cases of the characters from `low` to `high`, for use within square brackets. */
export function otherCases(low: string, high: string = low): string {
  const others: string[] = [];
  const last = Math.min(high.codePointAt(0) as number, LAST_CASED);
  for (let code = low.codePointAt(0) as number; code <= last; code++) {
    const character = String.fromCodePoint(code);
    for (const other of [character.toUpperCase(), character.toLowerCase()]) {
      if (other !== character && isOneCharacter(other)) others.push(literally(other));
    }
  }
  return others.join("");
}

/** The class, such as that of `\d`, which follows a backslash, for use within square brackets. */
export function escapedClass(cursor: Cursor): string | undefined {
  const letter = cursor.match(/[dws]/iy)?.[0];
  return letter && ESCAPED_CLASSES[letter];
}

/** The character that follows a backslash in `#px` notation, and stands for itself. */
export function escapedCharacter(cursor: Cursor): string {
  if (cursor.match(/[a-z]/iy)) throw new BadPattern("illegal alphabetic escape");
  return cursor.next() || "\0";
}

/** The property that follows `\p` or `\P`. */
export function property(cursor: Cursor, letter: string): string {
  if (!cursor.skip("{")) throw new BadPattern(`expected \`{\` after \`\\${letter}\``);
  const [, caret, name] = cursor.match(/(\^?)([^}]*)\}/y) ?? [];
  if (name === undefined) throw new BadPattern(`missing \`}\` to close \`\\${letter}{\``);
  if (!PROPERTY.test(name)) {
    throw new BadPattern(`unrecognized property name in \`\\${letter}{}\`: \`${name}\``);
  }
  const members = { "L&": "\\p{LC}\\p{Lm}", ".": "\\p{Any}" }[name] ?? `\\p{${name}}`;
  return (letter === "P") === (caret === "^") ? `[${members}]` : `[^${members}]`;
}

/** The set whose opening bracket the cursor has just passed. */
export function bracketedSet(cursor: Cursor, isPerl: boolean, ignoresCase: boolean): string {
  const opening = cursor.skip("^") ? "[^" : "[";
  let members = "";
  while (members === "" || !cursor.skip("]")) {
    if (members !== "" && cursor.sees("-") && !cursor.sees("-]")) throw misplacedHyphen();
    members += (isPerl && namedClass(cursor)) || range(cursor, isPerl, ignoresCase);
  }
  return `${opening}${members}]`;
}

function namedClass(cursor: Cursor): string | undefined {
  const letter = cursor.match(/\\([dws])/iy)?.[1];
  return letter ? ESCAPED_CLASSES[letter] : POSIX_CLASSES[cursor.match(POSIX_CLASS)?.[1] ?? ""];
}

function range(cursor: Cursor, isPerl: boolean, ignoresCase: boolean): string {
  const low = member(cursor, isPerl);
  const isRange = !cursor.sees("-]") && cursor.skip("-");
  if (isRange && (cursor.sees("-") || (isPerl && cursor.match(/\\[a-z]/iy)))) {
    throw misplacedHyphen();
  }
  const high = isRange ? member(cursor, isPerl) : low;
  if ((high.codePointAt(0) as number) < (low.codePointAt(0) as number)) {
    throw new BadPattern("invalid range within square brackets in pattern");
  }
  return `${literally(low)}-${literally(high)}${ignoresCase ? otherCases(low, high) : ""}`;
}

function member(cursor: Cursor, isPerl: boolean): string {
  const character = cursor.next();
  if (character === "") throw new BadPattern("missing closing square bracket in pattern");
  if (!isPerl || character !== "\\") return character;
  if (cursor.peek() !== "") return escapedCharacter(cursor);
  throw new BadPattern("escaping backslash at end pattern (within square brackets)");
}

function misplacedHyphen(): BadPattern {
  return new BadPattern("misplaced hyphen within square brackets in pattern");
}
