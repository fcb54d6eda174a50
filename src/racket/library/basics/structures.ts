/** Posns, and what can be asked of any structure. */
import type { Entry } from "../../syntax/entry.ts";
import { isPair } from "../../values/list.ts";
import { isNumber } from "../../values/numbers/index.ts";
import { shownFields } from "../../values/parts.ts";
import { Procedure } from "../../values/procedure.ts";
import { POSN, Struct, type StructOperation, structPrimitive } from "../../values/struct.ts";
import { Char, Str, symbolNamed } from "../../values/text.ts";
import { EOF, Opaque, type Value, Vector, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";

function posnPrimitive(operation: StructOperation, entry: Entry): Export {
  return { ...structPrimitive(entry.name, POSN, operation), ...entry };
}

function coordinatePrimitives(axis: string, field: number): Export[] {
  const getter = posnPrimitive(
    { role: "get", field },
    {
      name: `posn-${axis}`,
      in: ["bsl", "lang/posn"],
      doc: `The ${axis} of a posn.`,
      example: [`(posn-${axis} (make-posn 0 1))`, String(field)],
    },
  );
  const setter = posnPrimitive(
    { role: "set", field },
    {
      name: `set-posn-${axis}!`,
      in: ["asl", "lang/posn"],
      doc: `Changes the ${axis} of a posn.`,
      example: [`(define p (make-posn 0 0)) (begin (set-posn-${axis}! p 5) (posn-${axis} p))`, "5"],
    },
  );
  return [getter, setter];
}

/** The teaching languages call a structure whatever is of no kind that they know better. */
function isOfNoOtherKind(value: Value): boolean {
  if (typeof value !== "object" || value === null || value === VOID || value === EOF) return false;
  if (value instanceof Opaque) return !/^(in|out)put-port/.test(value.typeName);
  const kinds = [Str, Char, Procedure, Vector];
  return !(isNumber(value) || isPair(value) || kinds.some((Kind) => value instanceof Kind));
}

function structToVector(value: Value): Vector {
  const name = value instanceof Struct ? value.type.shape.name : "simple";
  const fields = (value instanceof Struct && shownFields(value)) || ["..."];
  const parts = [`struct:${name}`, ...fields];
  return new Vector(parts.map((part) => (typeof part === "string" ? symbolNamed(part) : part)));
}

export const structurePrimitives: readonly Export[] = [
  posnPrimitive(
    { role: "make" },
    {
      name: "make-posn",
      in: ["bsl", "lang/posn"],
      doc: "The position with the given x and y.",
      example: ["(make-posn 3 (+ 2 2))", "(make-posn 3 4)"],
    },
  ),
  posnPrimitive(
    { role: "test" },
    {
      name: "posn?",
      in: ["bsl", "lang/posn"],
      doc: "Is the value a posn?",
      example: ["(posn? (list 3 4))", "#false"],
    },
  ),
  ...["x", "y"].flatMap(coordinatePrimitives),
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
    run: (value) => value instanceof Struct && shownFields(value) !== undefined,
  }),
  primitive({
    name: "struct->vector",
    in: "racket/base",
    doc: "The name of a structure, followed by the fields that can be seen.",
    example: ["(struct dot (x) #:transparent) (struct->vector (dot 1))", "'#(struct:dot 1)"],
    params: [anything],
    run: structToVector,
  }),
];
