/** The signatures that have names from the start. */
import type { Random } from "../../../random/index.ts";
import {
  divide,
  isInteger,
  isNumber,
  isRational,
  isReal,
  signOf,
} from "../../values/numbers/index.ts";
import { type Rule, ValueSignature } from "../../values/signature.ts";
import { POSN } from "../../values/struct.ts";
import { Char, charOf, Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { POSN_SIGNATURE } from "../basics/structures.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { Property } from "./properties.ts";

type Sample = (random: Random, size: number) => Value;

const natural = (random: Random, size: number): number => random.below(size + 1);
const integer = (random: Random, size: number): number => random.below(2 * size + 1) - size;
const fraction: Sample = (random, size) => divide(integer(random, size), natural(random, size) + 1);

/** One of the `count` characters from the code `first` on. */
function character(random: Random, first = 32, count = 95): string {
  return String.fromCharCode(first + random.below(count));
}

function text(random: Random, size: number, first?: number, count?: number): string {
  return Array.from({ length: natural(random, size) }, () => character(random, first, count)).join(
    "",
  );
}

function named(name: string, noun: string, rule: Rule): Export {
  return constant({
    name,
    in: "asl",
    doc: `The signature of ${noun}.`,
    example: [`(: same (${name} -> ${name})) (define (same x) x)`, ""],
    value: new ValueSignature(name, rule),
  });
}

function where(holds: (value: Value) => boolean, sample?: Sample): Rule {
  return { kind: "built-in", holds, sample };
}

export const builtInSignatures = (): Export[] => [
  named("Number", "numbers", where(isNumber, fraction)),
  named("Real", "real numbers", where(isReal, fraction)),
  named("Rational", "rational numbers", where(isRational, fraction)),
  named("Integer", "integers", where(isInteger, integer)),
  named(
    "Natural",
    "integers from 0 up",
    where((v) => isInteger(v) && signOf(v) >= 0, natural),
  ),
  named("Boolean", "#true and #false", { kind: "enum", choices: [true, false] }),
  named("True", "#true", { kind: "enum", choices: [true] }),
  named("False", "#false", { kind: "enum", choices: [false] }),
  named("EmptyList", "the empty list", { kind: "enum", choices: [null] }),
  named(
    "String",
    "strings",
    where(
      (v) => v instanceof Str,
      (random, size) => new Str(text(random, size)),
    ),
  ),
  named(
    "Char",
    "characters",
    where(
      (v) => v instanceof Char,
      (random) => charOf(character(random)),
    ),
  ),
  named(
    "Symbol",
    "symbols",
    where(
      (v) => typeof v === "symbol",
      (random, size) => symbolNamed(text(random, size, 97, 26)),
    ),
  ),
  named("Any", "all values", { kind: "any" }),
  named(
    "Property",
    "what check-property can test",
    where((v) => typeof v === "boolean" || v instanceof Property),
  ),
  primitive({
    name: "ConsOf",
    in: "asl",
    doc: "The signature of a cons, from those of its first and its rest.",
    example: ["(: one (ConsOf Number EmptyList)) (define one (list 1)) (first one)", "1"],
    params: [anything, anything],
    run: (...parts) => new ValueSignature("pair", { kind: "pair", parts }),
  }),
];

const WITH_POSN_SIGNATURES = ["isl+", "lang/posn"];

export const posnSignatures = (): Export[] => [
  constant({
    name: "Posn",
    in: WITH_POSN_SIGNATURES,
    yields: true,
    doc: "The signature of posns.",
    example: ["(: corner Posn) (define corner (make-posn 0 0)) corner", "(make-posn 0 0)"],
    value: POSN_SIGNATURE,
  }),
  primitive({
    name: "PosnOf",
    in: WITH_POSN_SIGNATURES,
    yields: true,
    doc: "The signature of a posn, from those of its x and its y.",
    example: ["(: at (PosnOf Natural Natural)) (define at (make-posn 1 2)) at", "(make-posn 1 2)"],
    params: [anything, anything],
    run: (...parts) => new ValueSignature("Pos", { kind: "struct", type: POSN, parts }),
  }),
];
