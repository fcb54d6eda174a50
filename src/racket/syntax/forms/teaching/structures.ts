import type { StructName } from "../../binding.ts";
import type { Body } from "../../body.ts";
import type { Identifier, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, formError } from "../../form.ts";
import { isBelow } from "../../level.ts";
import { duplicateIn } from "../../scope.ts";
import { declareStruct, renamed } from "../struct.ts";
import {
  expected,
  expectName,
  expectNew,
  extraParts,
  keyword,
  misplacedDefinition,
} from "./expectations.ts";
import { signatureNameOf, signaturesOf } from "./struct-signatures.ts";

function declareStructure(datum: ListDatum, body: Body): void {
  const [, first, list, ...extra] = datum.items;
  const name = expectName(datum, "the structure name after define-struct", first, body.scope);
  if (list?.kind !== "list") {
    throw expected(
      datum,
      "at least one field name (in parentheses) after the structure name",
      list,
    );
  }
  const fields = list.items.map((field) => {
    if (field.kind !== "identifier") throw expected(datum, "a field name", field);
    return field;
  });
  const repeated = duplicateIn(fields);
  if (repeated)
    throw formError(
      datum,
      `found a field name that is used more than once: ${repeated.name}`,
      repeated,
    );
  if (extra.length > 0) {
    throw formError(
      datum,
      `expected nothing after the field names, but found ${extraParts(extra.length)}`,
      extra[0],
    );
  }
  declareTeachingStruct(name, fields, datum, body);
}

/** Defines a structure as `define-struct` does at the level of `body`. */
export function declareTeachingStruct(
  name: Identifier,
  fields: readonly Identifier[],
  { span }: ListDatum,
  body: Body,
): StructName {
  const { language } = body.scope.context;
  const signatureName = renamed(name, signatureNameOf(name.name));
  const parametricName = renamed(name, `${signatureName.name}Of`);
  for (const each of [parametricName, name]) expectNew(each, body);
  const plan = {
    name,
    fields: fields.map((field) => ({ name: field, mutable: !isBelow(language, "asl") })),
    maker: renamed(name, `make-${name.name}`),
    constructs: false,
    transparent: true,
    span,
  };
  const struct = declareStruct(plan, body, (procedure, arity) => {
    expectNew(procedure, body);
    return body.define(procedure, isBelow(language, "isl") ? arity : undefined);
  });
  const [plain, parametric] = signaturesOf(struct);
  body.bind(parametricName, parametric);
  // Where the two names are the same, as in `Pet`, the name is the signature.
  if (signatureName.name !== name.name) expectNew(signatureName, body, true);
  body.scope.bind(signatureName, plain);
  return struct;
}

export const structureForms: readonly (Entry & Form)[] = [
  keyword({
    name: "define-struct",
    in: "bsl",
    doc: "Defines a structure type: its constructor, its predicate and a selector for each field.",
    example: ['(define-struct pet (name age)) (pet-age (make-pet "Bo" 3))', "3"],
    declare: declareStructure,
    parse: misplacedDefinition,
  }),
];
