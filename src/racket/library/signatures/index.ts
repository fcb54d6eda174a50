/** Signatures, and the properties that are tested on values which fit them. */

import { STRAY_SIGNATURE } from "../../syntax/advice.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { form, formError, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { SourceError } from "../../values/problem.ts";
import { type Export, entriesOf, type Table } from "../declare.ts";
import { builtInSignatures, posnSignatures } from "./built-in.ts";
import { declareSignature } from "./declaration.ts";
import { writeSignature } from "./notation.ts";
import { olderImplication, propertyExports } from "./properties.ts";

const MISPLACED = "may only occur within signatures";

/** A word that means something only within a signature, as in `signature`, which `definition` fits. */
function word(name: string, doc: string, signature: string, definition: string): Export {
  const example = [`(: it ${signature}) (define ${definition}) "accepted"`, '"accepted"'] as const;
  return form({
    name,
    in: "asl",
    doc,
    example,
    isCheckedEarly: true,
    parse(datum) {
      throw formError(datum, MISPLACED);
    },
    bare(identifier) {
      const hint = name === "->" ? STRAY_SIGNATURE : undefined;
      throw formError(identifier, MISPLACED).withHint(hint);
    },
  });
}

const words = (): Export[] => [
  word(
    "->",
    "In a function's signature, stands between its arguments' and its result's.",
    "(Number -> Number)",
    "(it n) (+ n 1)",
  ),
  word(
    "mixed",
    "The signature of values that fit any of the given ones.",
    "(mixed Number String)",
    "it 1",
  ),
  word(
    "combined",
    "The signature of values that fit all of the given ones.",
    "(combined Real Integer)",
    "it 1",
  ),
  word("enum", "The signature of just the given values.", '(enum "up" "down")', 'it "up"'),
  word(
    "predicate",
    "The signature of values of which a function is true.",
    "(predicate odd?)",
    "it 1",
  ),
  word(
    "ListOf",
    "The signature of lists whose items fit the given one.",
    "(ListOf Number)",
    "it (list 1 2)",
  ),
];

function writeSignatureForm(datum: ListDatum, scope: Scope): Datum {
  const operands = operandsOf(datum, 1, 2);
  const name = operands.length === 2 ? keywordOf(operands[0] as Datum) : undefined;
  return writeSignature(operands.at(-1) as Datum, scope, name);
}

const forms = (): Export[] => [
  form({
    name: ":",
    in: "asl",
    doc: "Declares the signature of a definition. A value that breaks it is reported.",
    example: ["(: double (Number -> Number)) (define (double n) (* 2 n)) (double 4)", "8"],
    declare: declareSignature,
    parse(datum) {
      if (datum.items.length !== 3) throw formError(datum, "bad syntax");
      const hint = "A signature declaration belongs at the top level.";
      throw new SourceError("begin: bad syntax", datum.span).withHint(hint);
    },
  }),
  form({
    name: "signature",
    in: "asl",
    doc: "A signature as a value, so that it can be given a name.",
    example: [
      '(define Side (signature (enum "left" "right"))) (: s Side) (define s "left") s',
      '"left"',
    ],
    parse: derived(writeSignatureForm),
  }),
];

const forEveryLevel: Table = () => [
  ...forms(),
  ...words(),
  ...builtInSignatures(),
  ...propertyExports(),
];

export const SIGNATURE_TABLES: readonly Table[] = [
  // Racket 8.7 has these only in Advanced Student, so programs at lower levels may define these
  // names.
  () => entriesOf(forEveryLevel).map((each) => ({ ...each, in: "bsl", yields: true })),
  forEveryLevel,
  posnSignatures,
  () => [olderImplication],
];
