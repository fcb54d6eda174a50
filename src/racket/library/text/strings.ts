/** Making strings and taking them apart. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, contract, positional } from "../../values/contract.ts";
import type { Procedure } from "../../values/procedure.ts";
import { isSuspended } from "../../values/procedure.ts";
import { Char, charOf, Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, list, procedureTaking, string, text } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { EVERYWHERE, FROM_ISL } from "../homes.ts";
import { checkIndex, checkRange } from "../indexes.ts";
import { exactNatural, natural } from "../numbers/contracts.ts";
import {
  allocateText,
  concatenate,
  joinCharacters,
  listOfParts,
  rebuilt,
  repeated,
} from "./building.ts";
import { charText } from "./contracts.ts";

const length = contract("valid-string-length?", (v): v is number => natural.accepts(v));

function textOfChar(who: string, value: Value): string {
  if (value instanceof Char) return value.text;
  throw argumentError(who, "char?", value);
}

/** The string of what `produce` gives for each index below `count`, once `check` has its text. */
export function* buildString(
  machine: Machine,
  count: number,
  produce: Procedure,
  check: (produced: Value, index: number) => string,
): Task {
  allocateText(machine, count);
  const characters: string[] = [];
  for (let index = 0; index < count; index++) {
    const result = machine.call1(produce, index);
    characters.push(check(isSuspended(result) ? yield result : result, index));
  }
  return new Str(characters.join(""));
}

export const stringPrimitives = (): Export[] => [
  primitive({
    name: "string?",
    in: EVERYWHERE,
    doc: "Is the value a string?",
    example: ['(string? "hello")', "#true"],
    params: [anything],
    run: (value) => value instanceof Str,
  }),
  primitive({
    name: "string-length",
    in: EVERYWHERE,
    doc: "The number of characters in the string.",
    example: ['(string-length "hello")', "5"],
    params: [string],
    run: (str) => str.length,
  }),
  primitive({
    name: "string-ref",
    in: EVERYWHERE,
    doc: "The character at an index, counting from 0.",
    example: ['(string-ref "cat" 1)', "#\\a"],
    params: [string, positional(exactNatural)],
    run: (str, index) => charOf(str.characters[checkIndex("string-ref", str, index)] as string),
  }),
  primitive({
    name: "substring",
    in: EVERYWHERE,
    doc: "The part of the string from one index up to another, or to its end.",
    example: ['(substring "planet" 1 5)', '"lane"'],
    params: [string, exactNatural],
    optional: [exactNatural],
    run: (str, start, end) => new Str(str.slice(...checkRange("substring", str, start, end))),
  }),
  effect({
    name: "string-append",
    in: "bsl",
    doc: "Two or more strings joined into one.",
    example: ['(string-append "tea" "pot")', '"teapot"'],
    params: [text, text],
    rest: text,
    run: (machine, first, second, others) => concatenate(machine, [first, second, ...others]),
  }),
  effect({
    name: "string-append",
    in: FROM_ISL,
    doc: "Any number of strings joined into one.",
    example: ['(string-append "a" "b" "c")', '"abc"'],
    params: [],
    rest: text,
    run: concatenate,
  }),
  effect({
    name: "string-append-immutable",
    in: "racket/base",
    doc: "The strings joined into one that cannot be changed.",
    example: ['(string-append-immutable "a" "b")', '"ab"'],
    params: [],
    rest: text,
    run: (machine, parts) => new Str(concatenate(machine, parts).text, false),
  }),
  effect({
    name: "string",
    in: EVERYWHERE,
    doc: "The string of the given characters.",
    example: ["(string #\\h #\\i)", '"hi"'],
    params: [],
    rest: charText,
    run: concatenate,
  }),
  effect({
    name: "make-string",
    in: EVERYWHERE,
    doc: "A string of the given length, with one character throughout.",
    example: ["(make-string 3 #\\z)", '"zzz"'],
    params: [length],
    optional: [charText],
    run: (machine, count, character = "\0") => new Str(repeated(machine, character, Number(count))),
  }),
  task({
    name: "build-string",
    in: "racket/base",
    doc: "The string of the characters that a function gives for 0, 1, 2 and so on.",
    example: ["(build-string 3 (λ (i) (integer->char (+ 97 i))))", '"abc"'],
    params: [natural, procedureTaking(1, "(exact-nonnegative-integer? . -> . char?)")],
    run: (machine, count, produce) =>
      buildString(machine, count, produce, (produced) => textOfChar("string-set!", produced)),
  }),
  primitive({
    name: "string-copy",
    in: EVERYWHERE,
    doc: "A new string with the same characters.",
    example: ['(string-copy "twin")', '"twin"'],
    params: [text],
    run: (characters) => new Str(characters),
  }),
  primitive({
    name: "string->immutable-string",
    in: "racket/base",
    doc: "A string with the same characters, which cannot be changed.",
    example: ["(string->immutable-string (string #\\a))", '"a"'],
    params: [string],
    run: (str) => (str.mutable ? new Str(str.text, false) : str),
  }),
  effect({
    name: "string->list",
    in: EVERYWHERE,
    doc: "The list of the string's characters.",
    example: ['(first (string->list "hi"))', "#\\h"],
    params: [string],
    run: (machine, str) => listOfParts(machine, str.characters, charOf),
  }),
  effect({
    name: "list->string",
    in: EVERYWHERE,
    doc: "The string of a list's characters.",
    example: ["(list->string (list #\\o #\\k))", '"ok"'],
    params: [list],
    run: (machine, characters) =>
      joinCharacters(machine, characters, (item) => textOfChar("list->string", item)),
  }),
  ...(["NFC", "NFD", "NFKC", "NFKD"] as const).map((form) =>
    effect({
      name: `string-normalize-${form.toLowerCase()}`,
      in: "racket/base",
      doc: `The string in Unicode's normalization form ${form}.`,
      example: [
        `(string-length (string-normalize-${form.toLowerCase()} "é"))`,
        form.endsWith("C") ? "1" : "2",
      ],
      params: [text],
      run: (machine, given) => rebuilt(machine, given, (whole) => whole.normalize(form)),
    }),
  ),
];
