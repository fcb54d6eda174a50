/** The teaching languages' own functions on strings and 1Strings, whose errors have their own words. */

import {
  argumentError,
  type Contract,
  contract,
  type Refusal,
  refusing,
} from "../../values/contract.ts";
import { isList, itemsOf, type List } from "../../values/list.ts";
import { isInteger, type Real, signOf, toDouble } from "../../values/numbers/index.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import { Char, isCharacterCode, isOneCharacter, Str, textOfCode } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { withArticle } from "../../values/wording.ts";
import { anything, boolean, string, text, unary } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { joinCharacters, listOfStrings, repeated } from "./building.ts";
import { type CharacterClass, membership, TEACHING_CLASSES } from "./characters.ts";
import { foldText } from "./letter-case.ts";
import { buildString } from "./strings.ts";

function expected(who: string, noun: string, given: Value, place?: string): RacketError {
  const where = place ? ` for the ${place} argument` : "";
  return failure`${who}: expected ${withArticle(noun)}${where}, but received ${given}`;
}

function expecting<T>(noun: string, base: Contract<T>, place?: string): Contract<T> {
  return refusing(base, ({ who, given }) => expected(who, noun, given, place));
}

const someText = expecting("string", text);

/** Racket blames `string-contains?` for the arguments of `string-contains-ci?` too. */
const searchedText = refusing(text, ({ given }) => expected("string-contains?", "string", given));

/** A natural number that may be inexact, which Racket lets pass at first and refuses later. */
const wholeNumber = contract("natural?", (v): v is Real => isInteger(v) && signOf(v) >= 0);

function isOneString(value: Value): value is Str {
  return value instanceof Str && isOneCharacter(value.text);
}

const oneString = refusing(contract("1string?", isOneString), ({ who, given }) =>
  given instanceof Str
    ? expected(who, "1-letter string", given)
    : failure`${who}: expected a 1-letter string, but received a string: ${given}`,
);

function isListOfOneStrings(value: Value): value is List {
  if (!isList(value)) return false;
  for (let at = value; at !== null; at = at.rest) if (!isOneString(at.first)) return false;
  return true;
}

function notOneStrings({ who, given }: Refusal): RacketError {
  const noun = "list of 1-letter strings";
  if (!isList(given)) return failure`${who}: expected a ${noun}, but received: ${given}`;
  const stray = itemsOf(given).find((item) => !(item instanceof Str));
  if (stray === undefined) return expected(who, noun, given);
  return failure`${who}: expected a ${noun}, but received: ${given}\n which contains the non-1-letter string: ${stray}`;
}

function stringIth(str: Str, index: Real): Str {
  if (toDouble(index) >= str.length) {
    const noun = `exact integer in [0, ${str.length}) (i.e., less than the length of the given string)`;
    throw expected("string-ith", noun, index, "second");
  }
  if (typeof index !== "number") throw argumentError("string-ref", natural.name, index, 1);
  return new Str(str.characters[index] as string);
}

function classTest(characters: CharacterClass): Export {
  const { name, noun, sample } = characters;
  const isMember = membership(characters);
  return primitive({
    name: `string-${name}?`,
    in: "bsl",
    doc: `Is every character of the string ${noun}?`,
    example: [`(string-${name}? (make-string 2 #\\${sample}))`, "#true"],
    params: [someText],
    run: (given) => {
      for (const character of given) if (!isMember(character)) return false;
      return true;
    },
  });
}

export const teachingPrimitives = (): Export[] => [
  primitive({
    name: "string-ith",
    in: "bsl",
    doc: "The 1String at an index, counting from 0.",
    example: ['(string-ith "cat" 1)', '"a"'],
    params: [
      expecting("string", string, "first"),
      expecting("natural number", wholeNumber, "second"),
    ],
    run: stringIth,
  }),
  effect({
    name: "replicate",
    in: "bsl",
    doc: "The string repeated a number of times.",
    example: ['(replicate 3 "ho")', '"hohoho"'],
    params: [expecting("natural number", natural), someText],
    run: (machine, count, part) => new Str(repeated(machine, part, count)),
  }),
  primitive({
    name: "int->string",
    in: "bsl",
    doc: "The 1String with this Unicode number.",
    example: ["(int->string 65)", '"A"'],
    params: [
      expecting(
        "exact integer in [0,55295] or [57344 1114111]",
        contract("valid-unicode-scalar-value?", isCharacterCode),
      ),
    ],
    run: (code) => new Str(textOfCode(code)),
  }),
  primitive({
    name: "string->int",
    in: "bsl",
    doc: "The Unicode number of a 1String.",
    example: ['(string->int "A")', "65"],
    params: [oneString],
    run: (str) => str.text.codePointAt(0) as number,
  }),
  effect({
    name: "explode",
    in: "bsl",
    doc: "The list of the string's 1Strings.",
    example: ['(explode "hi")', '(cons "h" (cons "i" \'()))'],
    params: [expecting("string", string)],
    run: (machine, str) => listOfStrings(machine, str.characters),
  }),
  effect({
    name: "implode",
    in: "bsl",
    doc: "The string made of a list of 1Strings.",
    example: ['(implode (list "h" "i"))', '"hi"'],
    params: [refusing(contract("(listof 1string?)", isListOfOneStrings), notOneStrings)],
    run: (machine, list) => joinCharacters(machine, list, (item) => (item as Str).text),
  }),
  ...TEACHING_CLASSES.map(classTest),
  primitive({
    name: "string-contains?",
    in: "bsl",
    doc: "Does the first string occur in the second?",
    example: ['(string-contains? "at" "cat")', "#true"],
    params: [searchedText, searchedText],
    run: (part, whole) => whole.includes(part),
  }),
  primitive({
    name: "string-contains-ci?",
    in: "bsl",
    doc: "Does the first string occur in the second, whatever their case?",
    example: ['(string-contains-ci? "AT" "cat")', "#true"],
    params: [searchedText, searchedText],
    run: (part, whole) => foldText(whole).includes(foldText(part)),
  }),
  primitive({
    name: "boolean->string",
    in: "bsl",
    doc: "The boolean as it is written.",
    example: ["(boolean->string #false)", '"#false"'],
    params: [
      refusing(
        boolean,
        ({ who, given }) => failure`${who}: expected either #true or #false; given ${given}`,
      ),
    ],
    run: (value) => new Str(`#${value}`, false),
  }),
  task({
    name: "build-string",
    in: "isl",
    doc: "The string of the characters that a function gives for 0, 1, 2 and so on.",
    example: ["(build-string 3 (compose integer->char add1))", '"\\u0001\\u0002\\u0003"'],
    // Racket looks at the function before the number.
    params: [anything, anything],
    run: (machine, count, produce) => {
      if (!unary.accepts(produce)) {
        throw failure`build-string: second argument must be a function that accepts one argument, given ${produce}`;
      }
      if (!wholeNumber.accepts(count)) {
        throw failure`build-string: first argument must be a natural number, given ${count}`;
      }
      if (!natural.accepts(count)) throw argumentError("build-string", natural.name, count);
      return buildString(machine, Number(count), produce as Procedure, (produced, index) => {
        if (produced instanceof Char) return produced.text;
        throw failure`build-string: the second argument must be a function that produces a character, given ${produce}, which produced ${produced} when given ${index}`;
      });
    },
  }),
];
