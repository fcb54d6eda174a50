/** Characters, their codes and their classes. */
import { encodeUtf8 } from "../../values/bytes.ts";
import { contract } from "../../values/contract.ts";
import { Char, charWithCode, isCharacterCode, symbolNamed } from "../../values/text.ts";
import { anything, char } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { charText } from "./contracts.ts";

/** A kind of character, such as those for which `char-numeric?` holds. */
export interface CharacterClass {
  readonly name: string;
  readonly noun: string;
  readonly pattern: string;
  /** One of its characters, as written after `#\`. */
  readonly sample: string;
}

/** The classes that the teaching languages know, for strings as well as for characters. */
export const TEACHING_CLASSES: readonly CharacterClass[] = [
  { name: "alphabetic", noun: "a letter", pattern: "\\p{Alphabetic}", sample: "q" },
  { name: "numeric", noun: "a numeral", pattern: "\\p{N}", sample: "7" },
  { name: "whitespace", noun: "white space", pattern: "\\p{White_Space}", sample: "space" },
  { name: "upper-case", noun: "an upper-case letter", pattern: "\\p{Uppercase}", sample: "Q" },
  { name: "lower-case", noun: "a lower-case letter", pattern: "\\p{Lowercase}", sample: "q" },
];

const OTHER_CLASSES: readonly CharacterClass[] = [
  { name: "title-case", noun: "a title-case letter", pattern: "\\p{Lt}", sample: "ǅ" },
  { name: "punctuation", noun: "a punctuation mark", pattern: "\\p{P}", sample: "!" },
  { name: "symbolic", noun: "a sign, such as + or $", pattern: "\\p{S}", sample: "+" },
  { name: "graphic", noun: "visible", pattern: "[^\\p{Z}\\p{C}]", sample: "q" },
  { name: "blank", noun: "a space or a tab", pattern: "[\\t\\p{Zs}]", sample: "tab" },
  { name: "iso-control", noun: "a control character", pattern: "\\p{Cc}", sample: "nul" },
];

/** The test for a class. Its pattern is made at first need, as Unicode's tables take time to load. */
export function membership({ pattern }: CharacterClass): (character: string) => boolean {
  let compiled: RegExp | undefined;
  const asciiAnswers = new Array<boolean>(128);
  const test = (character: string): boolean => {
    compiled ??= new RegExp(pattern, "u");
    return compiled.test(character);
  };
  return (character) => {
    const code = character.charCodeAt(0);
    if (code >= 128) return test(character);
    asciiAnswers[code] ??= test(character);
    return asciiAnswers[code];
  };
}

const GENERAL_CATEGORIES =
  "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Ps Pe Pi Pf Pd Pc Po Sc Sm Sk So Zs Zp Zl Cc Cf Co";

function generalCategory(character: string): symbol {
  const category = GENERAL_CATEGORIES.split(" ").find((name) =>
    new RegExp(`\\p{${name}}`, "u").test(character),
  );
  return symbolNamed((category ?? "Cn").toLowerCase());
}

function classTest(characters: CharacterClass, libraries: Export["in"], yes: string): Export {
  const { name, noun, sample } = characters;
  return primitive({
    name: `char-${name}?`,
    in: libraries,
    doc: `Is the character ${noun}?`,
    example: [`(char-${name}? #\\${sample})`, yes],
    params: [charText],
    run: membership(characters),
  });
}

export const characterPrimitives = (): Export[] => [
  primitive({
    name: "char?",
    in: EVERYWHERE,
    doc: "Is the value a character?",
    example: ["(char? #\\a)", "#true"],
    params: [anything],
    run: (value) => value instanceof Char,
  }),
  primitive({
    name: "char->integer",
    in: EVERYWHERE,
    doc: "The character's Unicode number.",
    example: ["(char->integer #\\A)", "65"],
    params: [char],
    run: (character) => character.code,
  }),
  primitive({
    name: "integer->char",
    in: EVERYWHERE,
    doc: "The character with this Unicode number.",
    example: ["(integer->char 65)", "#\\A"],
    params: [contract("valid-unicode-scalar-value?", isCharacterCode)],
    run: charWithCode,
  }),
  primitive({
    name: "char-general-category",
    in: "racket/base",
    doc: "The character's general category in Unicode, as a symbol.",
    example: ["(char-general-category #\\A)", "'lu"],
    params: [charText],
    run: generalCategory,
  }),
  primitive({
    name: "char-utf-8-length",
    in: "racket/base",
    doc: "The number of bytes that the character takes in UTF-8.",
    example: ["(char-utf-8-length #\\λ)", "2"],
    params: [charText],
    run: (character) => encodeUtf8(character).length,
  }),
  ...TEACHING_CLASSES.map((characters) => classTest(characters, EVERYWHERE, "#true")),
  ...OTHER_CLASSES.map((characters) => classTest(characters, "racket/base", "#t")),
];
