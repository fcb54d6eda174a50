/** Boxes and mutable pairs. */
import { Bytes } from "../../values/bytes.ts";
import { contract } from "../../values/contract.ts";
import { isEq } from "../../values/equality.ts";
import { ImmutableHash } from "../../values/hash.ts";
import { MutablePair } from "../../values/mutable-pair.ts";
import { Str } from "../../values/text.ts";
import { Box, type Value, Vector, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";

const box = contract("box?", (value) => value instanceof Box);
const mutableBox = contract(
  "(and/c box? (not/c immutable?))",
  (value): value is Box => value instanceof Box && value.mutable,
);
const mutablePair = contract("mpair?", (value) => value instanceof MutablePair);

function isImmutable(value: Value): boolean {
  const isSequence = value instanceof Str || value instanceof Bytes || value instanceof Vector;
  return isSequence || value instanceof Box ? !value.mutable : value instanceof ImmutableHash;
}

function pairPart(part: "car" | "cdr", position: string, printed: string): Export[] {
  return [
    primitive({
      name: `m${part}`,
      in: "racket/base",
      doc: `The ${position} part of a mutable pair.`,
      example: [`(m${part} (mcons 1 2))`, printed],
      params: [mutablePair],
      run: (pair) => pair[part],
    }),
    primitive({
      name: `set-m${part}!`,
      in: "racket/base",
      doc: `Changes the ${position} part of a mutable pair.`,
      example: [`(define p (mcons 1 2)) (set-m${part}! p 5) (m${part} p)`, "5"],
      params: [mutablePair, anything],
      mutates: true,
      run: (pair, value) => {
        pair[part] = value;
        return VOID;
      },
    }),
  ];
}

export const cellPrimitives = (): Export[] => [
  primitive({
    name: "box",
    in: FROM_ASL,
    doc: "A box that holds the value, until it is changed.",
    example: ["(box 1)", "(box 1)"],
    params: [anything],
    run: (content) => new Box(content),
  }),
  primitive({
    name: "box-immutable",
    in: "racket/base",
    doc: "A box that holds the value for good.",
    example: ["(box-immutable 1)", "'#&1"],
    params: [anything],
    run: (content) => new Box(content, false),
  }),
  primitive({
    name: "box?",
    in: FROM_ASL,
    doc: "Is the value a box?",
    example: ["(box? (box 1))", "#true"],
    params: [anything],
    run: box.accepts,
  }),
  primitive({
    name: "unbox",
    in: FROM_ASL,
    doc: "What a box holds.",
    example: ["(unbox (box 1))", "1"],
    params: [box],
    run: ({ content }) => content,
  }),
  primitive({
    name: "set-box!",
    in: FROM_ASL,
    doc: "Changes what a box holds.",
    example: ["(define b (box 1)) (set-box! b 2) (unbox b)", "2"],
    params: [mutableBox, anything],
    mutates: true,
    run: (target, content) => {
      target.content = content;
      return VOID;
    },
  }),
  primitive({
    name: "box-cas!",
    in: "racket/base",
    doc: "Changes what a box holds only if that is `eq?` to the old value, and says whether it was.",
    example: ["(box-cas! (box 'old) 'old 'new)", "#t"],
    params: [mutableBox, anything, anything],
    mutates: true,
    run: (target, old, content) => {
      if (!isEq(target.content, old)) return false;
      target.content = content;
      return true;
    },
  }),
  primitive({
    name: "mcons",
    in: "racket/base",
    doc: "A pair whose parts can be changed.",
    example: ["(mcons 1 2)", "(mcons 1 2)"],
    params: [anything, anything],
    run: (car, cdr) => new MutablePair(car, cdr),
  }),
  primitive({
    name: "mpair?",
    in: "racket/base",
    doc: "Was the value made by `mcons`?",
    example: ["(mpair? (cons 1 2))", "#f"],
    params: [anything],
    run: mutablePair.accepts,
  }),
  ...pairPart("car", "first", "1"),
  ...pairPart("cdr", "second", "2"),
  primitive({
    name: "immutable?",
    in: "racket/base",
    doc: "Is the value a string, byte string, vector, box or hash table that cannot be changed?",
    example: ["(immutable? (hash))", "#t"],
    params: [anything],
    run: isImmutable,
  }),
];
