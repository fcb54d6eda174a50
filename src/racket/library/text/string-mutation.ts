/** The primitives that change a string. */
import { type Contract, contract } from "../../values/contract.ts";
import { Str } from "../../values/text.ts";
import { VOID } from "../../values/value.ts";
import { string } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { checkIndex, checkRange, checkRoom } from "../indexes.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { charText } from "./contracts.ts";

function mutableString(name: string): Contract<Str> {
  return contract(name, (v): v is Str => v instanceof Str && v.mutable);
}

export const stringMutators = (): Export[] => [
  primitive({
    name: "string-set!",
    in: "racket/base",
    doc: "Replaces the character at an index.",
    example: ['(let ([s (string-copy "cat")]) (string-set! s 0 #\\b) s)', '"bat"'],
    mutates: true,
    params: [mutableString("mutable-string?"), exactNatural, charText],
    run: (str, index, character) => {
      str.set(checkIndex("string-set!", str, index), character);
      return VOID;
    },
  }),
  primitive({
    name: "string-fill!",
    in: "racket/base",
    doc: "Replaces every character of the string.",
    example: ['(let ([s (string-copy "cat")]) (string-fill! s #\\z) s)', '"zzz"'],
    mutates: true,
    params: [mutableString("mutable-string?"), charText],
    run: (str, character) => {
      for (let index = 0; index < str.length; index++) str.set(index, character);
      return VOID;
    },
  }),
  primitive({
    name: "string-copy!",
    in: "racket/base",
    doc: "Copies a string, or a part of it, into the first one at an index.",
    example: ['(let ([s (string-copy "cart")]) (string-copy! s 1 "ol") s)', '"colt"'],
    mutates: true,
    params: [mutableString("(and/c string? (not/c immutable?))"), exactNatural, string],
    optional: [exactNatural, exactNatural],
    run: (target, at, source, start, end) => {
      const copied = Array.from(source.slice(...checkRange("string-copy!", source, start, end)));
      const offset = checkRoom("string-copy!", target, at, copied.length);
      for (const [index, character] of copied.entries()) target.set(offset + index, character);
      return VOID;
    },
  }),
];
