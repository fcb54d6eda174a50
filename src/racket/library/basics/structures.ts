/** Posns, and what can be asked of any structure. */

import type { Constant } from "../../syntax/binding.ts";
import type { Entry } from "../../syntax/entry.ts";
import { isPair, listFrom } from "../../values/list.ts";
import { isNumber } from "../../values/numbers/index.ts";
import { shownFields } from "../../values/parts.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure } from "../../values/problem.ts";
import { Procedure } from "../../values/procedure.ts";
import { ValueSignature } from "../../values/signature.ts";
import { isStruct, POSN, structPrimitive } from "../../values/struct.ts";
import { Char, Str, symbolNamed } from "../../values/text.ts";
import { EOF, Opaque, type Value, Vector, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { BuiltInStructure } from "../structure.ts";

const POSN_HOMES = ["bsl", "lang/posn"];
const posn = new BuiltInStructure(POSN_HOMES, POSN, {
  expression: "(make-posn 3 4)",
  fields: ["3", "4"],
});

const makePosn: Primitive & Entry = {
  ...structPrimitive("make-posn", POSN, { role: "make" }),
  in: POSN_HOMES,
  doc: "The position with the given x and y.",
  example: ["(make-posn 3 (+ 2 2))", "(make-posn 3 4)"],
};

function posnSetter(axis: string, field: number): Export {
  return {
    ...structPrimitive(`set-posn-${axis}!`, POSN, { role: "set", field }),
    in: ["asl", "lang/posn"],
    doc: `Changes the ${axis} of a posn.`,
    example: [`(define p (make-posn 0 0)) (begin (set-posn-${axis}! p 5) (posn-${axis} p))`, "5"],
  };
}

export const POSN_SIGNATURE: ValueSignature = new ValueSignature("posn", {
  kind: "struct",
  type: POSN,
  parts: [],
});

/** From Intermediate Student on, `posn` is also the signature of posns. */
const posnSignature: Constant = { kind: "constant", name: "posn", value: POSN_SIGNATURE };

/** The teaching languages call a structure whatever is of no kind that they know better. */
function isOfNoOtherKind(value: Value): boolean {
  if (typeof value !== "object" || value === null || value === VOID || value === EOF) return false;
  if (value instanceof Opaque) return !/^(in|out)put-port/.test(value.typeName);
  const kinds = [Str, Char, Procedure, Vector];
  return !(isNumber(value) || isPair(value) || kinds.some((Kind) => value instanceof Kind));
}

function structToVector(value: Value): Vector {
  const name = isStruct(value) ? value.type.shape.name : "simple";
  const fields = (isStruct(value) && shownFields(value)) || ["..."];
  const parts = [`struct:${name}`, ...fields];
  return new Vector(parts.map((part) => (typeof part === "string" ? symbolNamed(part) : part)));
}

export const structurePrimitives = (): Export[] => [
  makePosn,
  ...posn.readers,
  {
    ...posn.name(makePosn, { constructs: true }),
    name: "posn-id",
    in: "lang/posn",
    doc: "Makes a posn, and names the posn structure type.",
    example: ["(posn-id 3 4)", "(make-posn 3 4)"],
  },
  constant({
    name: "struct:posn",
    in: "lang/posn",
    doc: "The structure type of posns.",
    example: ['(format "~a" struct:posn)', '"#<struct-type:posn>"'],
    value: POSN,
  }),
  ...["x", "y"].map(posnSetter),
  posn.name(makePosn, { in: "bsl", constructs: false }),
  posn.name(makePosn, { in: ["isl", "lang/posn"], constructs: false, alone: posnSignature }),
  primitive({
    name: "struct?",
    in: "bsl",
    doc: "Is the value a structure?",
    example: ["(struct? (make-posn 3 4))", "#true"],
    params: [anything],
    run: isOfNoOtherKind,
  }),
  primitive({
    name: "struct?",
    in: "racket/base",
    doc: "Is the value a structure whose fields can be seen?",
    example: ["(struct secret (code)) (struct? (secret 1))", "#f"],
    params: [anything],
    run: (value) => isStruct(value) && shownFields(value) !== undefined,
  }),
  primitive({
    name: "struct->vector",
    in: "racket/base",
    doc: "The name of a structure, followed by the fields that can be seen.",
    example: ["(struct dot (x) #:transparent) (struct->vector (dot 1))", "'#(struct:dot 1)"],
    params: [anything],
    run: structToVector,
  }),
  primitive({
    name: "struct->list",
    in: "racket/struct",
    doc: "The fields of a transparent structure.",
    example: ["(struct dot (x y) #:transparent) (struct->list (dot 1 2))", "'(1 2)"],
    params: [anything],
    run(value) {
      if (isStruct(value) && value.type.isTransparent) return listFrom(value.fields());
      throw failure`struct->list: expected argument of type <non-opaque struct>; given: ${value}`;
    },
  }),
];
