/** `define-datatype`: a structure for each variant, and a predicate for them all. */
import type { Body } from "../../syntax/body.ts";
import { type Datum, describe, type Identifier, type ListDatum } from "../../syntax/datum.ts";
import { formError } from "../../syntax/form.ts";
import { renamed } from "../../syntax/forms/struct.ts";
import {
  expected,
  expectName,
  expectNew,
  isFreeName,
  keyword,
  misplacedDefinition,
} from "../../syntax/forms/teaching/expectations.ts";
import { declareTeachingStruct } from "../../syntax/forms/teaching/structures.ts";
import { duplicateIn, type Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import type { Export } from "../declare.ts";

function variantName(datum: ListDatum, name: Datum, scope: Scope): Identifier {
  const found = name.kind === "identifier" ? "a keyword" : describe(name);
  if (isFreeName(name, scope)) return name;
  throw formError(datum, `expected a variant name, found ${found}`, name);
}

function fieldsOf(datum: ListDatum, name: Identifier, parts: readonly Datum[]): Identifier[] {
  const where = `in variant \`${name.name}'`;
  const fields = parts.map((field) => {
    if (field.kind === "identifier") return field;
    throw formError(datum, `${where}: expected a field name, found ${describe(field)}`, field);
  });
  const repeated = duplicateIn(fields);
  if (!repeated) return fields;
  const message = `${where}: found a field name that is used more than once: ${repeated.name}`;
  throw formError(datum, message, repeated);
}

function declareDatatype(datum: ListDatum, body: Body): void {
  const { scope } = body;
  const [, first, ...written] = datum.items;
  const name = expectName(datum, "a datatype type name after `define-datatype'", first, scope);
  const variants = written.map((variant) => {
    if (variant.kind === "list" && variant.items.length > 0) return variant.items;
    throw expected(datum, "a variant after the datatype type name in `define-datatype'", variant);
  });
  const names = variants.map(([head]) => variantName(datum, head as Datum, scope));
  const repeated = duplicateIn(names);
  if (repeated) {
    const message = `found a variant name that is used more than once: ${repeated.name}`;
    throw formError(datum, message, repeated);
  }
  const fields = names.map((each, index) => fieldsOf(datum, each, variants[index]?.slice(1) ?? []));
  const write = writer(scope, datum);
  const tests = names.map((each, index) => {
    const { test } = declareTeachingStruct(each, fields[index] ?? [], datum, body);
    return write`(${test} value)`;
  });
  const predicate = renamed(name, `${name.name}?`);
  expectNew(predicate, body);
  body.scan(write`(define (${predicate} value) (or ${tests}))`);
}

export const datatypeForms = (): Export[] => [
  keyword({
    name: "define-datatype",
    in: "asl",
    doc: "Defines a structure for each [variant field ...], and a predicate that knows them all.",
    example: ["(define-datatype Shape [dot] [disk radius]) (Shape? (make-disk 3))", "#true"],
    declare: declareDatatype,
    parse: misplacedDefinition,
  }),
];
