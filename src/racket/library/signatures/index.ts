/**
 * Signatures. Racket 8.7 has them only in Advanced Student, and later Rackets at every level. So
 * the earlier levels have just `:` and `signature`, whose names a program may take for itself.
 * Using either brings in those of the other names that the program has not taken.
 */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import type { Entry } from "../../syntax/entry.ts";
import { derived } from "../../syntax/expression.ts";
import { type Form, form, formError, keywordOf, operandsOf } from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import type { Scope } from "../../syntax/scope.ts";
import { SourceError } from "../../values/problem.ts";
import type { Export } from "../declare.ts";
import { builtInSignatures } from "./built-in.ts";
import { declareSignature } from "./declaration.ts";
import { writeSignature } from "./notation.ts";
import { propertyExports } from "./properties.ts";

/** A word that means something only within a signature, as in `signature`, which `value` fits. */
function word(name: string, doc: string, signature: string, value: string): Export {
  const example = [`(: it ${signature}) (define it ${value}) "accepted"`, '"accepted"'] as const;
  return form({
    name,
    in: "asl",
    doc,
    example,
    isCheckedEarly: true,
    ...auxiliary("may only occur within signatures"),
  });
}

const WORDS: readonly Export[] = [
  word(
    "->",
    "In a function's signature, stands between its arguments' and its result's.",
    "(Number -> Number)",
    "add1",
  ),
  word(
    "mixed",
    "The signature of values that fit any of the given ones.",
    "(mixed Number String)",
    "1",
  ),
  word(
    "combined",
    "The signature of values that fit all of the given ones.",
    "(combined Real Integer)",
    "1",
  ),
  word("enum", "The signature of just the given values.", '(enum "up" "down")', '"up"'),
  word(
    "predicate",
    "The signature of values of which a function is true.",
    "(predicate odd?)",
    "1",
  ),
  word(
    "ListOf",
    "The signature of lists whose items fit the given one.",
    "(ListOf Number)",
    "(list 1 2)",
  ),
];

function importVocabulary(scope: Scope): void {
  const { context } = scope;
  for (const binding of [...WORDS, ...builtInSignatures, ...propertyExports]) {
    if (!context.imported(binding.name))
      context.imports.set(binding.name, { binding, from: "the language" });
  }
}

function writeSignatureForm(datum: ListDatum, scope: Scope): Datum {
  importVocabulary(scope);
  const operands = operandsOf(datum, 1, 2);
  const name = operands.length === 2 ? keywordOf(operands[0] as Datum) : undefined;
  return writeSignature(operands.at(-1) as Datum, scope, name);
}

const FORMS: readonly (Entry & Form)[] = [
  form({
    name: ":",
    in: "asl",
    doc: "Declares the signature of a definition. A value that breaks it is reported.",
    example: ["(: double (Number -> Number)) (define (double n) (* 2 n)) (double 4)", "8"],
    declare(datum, body) {
      body.defer(() => importVocabulary(body.scope));
      declareSignature(datum, body);
    },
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

export const SIGNATURE_TABLES: readonly (readonly Export[])[] = [
  FORMS.map((each) => ({ ...each, in: "bsl", yields: true })),
  FORMS,
  WORDS,
  builtInSignatures,
  propertyExports,
];
