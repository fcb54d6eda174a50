/** Upper, lower and folded case, for strings and characters. */

import type { Entry } from "../../syntax/entry.ts";
import { charOf, isOneCharacter } from "../../values/text.ts";
import { text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { rebuilt } from "./building.ts";
import { charText } from "./contracts.ts";

function isAscii(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 0x7f) return false;
  return true;
}

/** `text` in the form that comparisons use when they ignore case: "Straße" becomes "strasse". */
export function foldText(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  // The dotless i is the one letter that a trip through upper case would turn into another.
  return text
    .replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase().toLowerCase())
    .replaceAll("ς", "σ");
}

/** An ASCII letter's lower case is this far after its upper case. */
const CASE_DISTANCE = 32;

export function foldCharacter(character: string): string {
  const code = character.charCodeAt(0);
  if (code <= 0x7f)
    return code >= 0x41 && code <= 0x5a ? String.fromCharCode(code + CASE_DISTANCE) : character;
  const folded = foldText(character);
  return isOneCharacter(folded) ? folded : character;
}

function upcaseCharacter(character: string): string {
  const upper = character.toUpperCase();
  return isOneCharacter(upper) ? upper : character;
}

/** The digraphs that have a case of their own for the start of a word. */
const TITLE_DIGRAPHS = "ǅǈǋǲ";

function titlecaseCharacter(character: string): string {
  if (isAscii(character)) return character.toUpperCase();
  const lower = character.toLowerCase();
  const digraph = Array.from(TITLE_DIGRAPHS).find((title) => title.toLowerCase() === lower);
  return digraph ?? upcaseCharacter(character);
}

function titlecaseText(text: string): string {
  return text.replace(
    /(\p{Cased})([\p{Cased}\p{Case_Ignorable}\p{N}]*)/gu,
    (_word, initial: string, others: string) => titlecaseCharacter(initial) + others.toLowerCase(),
  );
}

function onStrings(entry: Entry, convert: (text: string) => string): Export {
  return effect({
    ...entry,
    params: [text],
    run: (machine, given) => rebuilt(machine, given, convert),
  });
}

function onCharacters(entry: Entry, convert: (character: string) => string): Export {
  return primitive({ ...entry, params: [charText], run: (given) => charOf(convert(given)) });
}

export const casePrimitives = (): Export[] => [
  onStrings(
    {
      name: "string-upcase",
      in: EVERYWHERE,
      doc: "The string in upper case.",
      example: ['(string-upcase "Hello")', '"HELLO"'],
    },
    (given) => given.toUpperCase(),
  ),
  onStrings(
    {
      name: "string-downcase",
      in: EVERYWHERE,
      doc: "The string in lower case.",
      example: ['(string-downcase "Hello")', '"hello"'],
    },
    (given) => given.toLowerCase(),
  ),
  onStrings(
    {
      name: "string-titlecase",
      in: "racket/base",
      doc: "The string with each word's first letter in upper case, and the rest in lower.",
      example: ['(string-titlecase "a tall TALE")', '"A Tall Tale"'],
    },
    titlecaseText,
  ),
  onStrings(
    {
      name: "string-foldcase",
      in: "racket/base",
      doc: "The string as comparisons that ignore case see it.",
      example: ['(string-foldcase "Straße")', '"strasse"'],
    },
    foldText,
  ),
  onCharacters(
    {
      name: "char-upcase",
      in: EVERYWHERE,
      doc: "The character in upper case.",
      example: ["(char-upcase #\\a)", "#\\A"],
    },
    upcaseCharacter,
  ),
  onCharacters(
    {
      name: "char-downcase",
      in: EVERYWHERE,
      doc: "The character in lower case.",
      example: ["(char-downcase #\\A)", "#\\a"],
    },
    (given) => given.toLowerCase(),
  ),
  onCharacters(
    {
      name: "char-titlecase",
      in: "racket/base",
      doc: "The character as it is written at the start of a title.",
      example: ["(char-titlecase #\\a)", "#\\A"],
    },
    titlecaseCharacter,
  ),
  onCharacters(
    {
      name: "char-foldcase",
      in: "racket/base",
      doc: "The character as comparisons that ignore case see it.",
      example: ["(char-foldcase #\\A)", "#\\a"],
    },
    foldCharacter,
  ),
];
