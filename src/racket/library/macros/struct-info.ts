/** What a macro can learn from the name of a structure type. */
import type { StructName, Target } from "../../syntax/binding.ts";
import type { Identifier } from "../../syntax/datum.ts";
import { allFieldsOf } from "../../syntax/forms/racket/structures.ts";
import { ScopeSet, ScopeToken } from "../../syntax/scope-set.ts";
import { contract } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { symbolNamed } from "../../values/text.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { Syntax } from "./syntax-object.ts";

export class StructInfo extends Opaque {
  constructor(
    readonly struct: StructName,
    readonly name: Identifier,
  ) {
    super("struct-info");
  }
}

const structInfo = contract("struct-info?", (value) => value instanceof StructInfo);

function partsOf({ struct, name: { span } }: StructInfo): Value {
  const named = (binding: Target | StructName | undefined): Value => {
    if (!binding) return false;
    const token = new ScopeToken((name) => (name === binding.name ? binding : undefined));
    return new Syntax({
      kind: "identifier",
      name: binding.name,
      span,
      scopes: new ScopeSet(token),
    });
  };
  const fields = allFieldsOf(struct).toReversed();
  return listFrom([
    ...[struct.type, struct.make, struct.test].map(named),
    listFrom(fields.map(({ get }) => named(get))),
    listFrom(fields.map(({ set }) => named(set))),
    struct.parent ? named(struct.parent) : true,
  ]);
}

const asking = (question: string): string =>
  `(require (for-syntax racket/struct-info)) (struct p (x y)) (define-syntax (m stx) (define info (syntax-local-value #'p)) #\`'#,${question}) (m)`;

export function structInfoPrimitives(): Export[] {
  return [
    primitive({
      name: "struct-info?",
      in: "racket/struct-info",
      doc: "Is the value what syntax-local-value gives for the name of a structure type?",
      example: [asking("(struct-info? info)"), "#t"],
      params: [anything],
      run: structInfo.accepts,
    }),
    primitive({
      name: "extract-struct-info",
      in: "racket/struct-info",
      doc: "The names of a type, its constructor and predicate, its selectors and setters from the last, and its parent.",
      example: [asking("(cadddr (extract-struct-info info))"), "'(p-y p-x)"],
      params: [structInfo],
      run: partsOf,
    }),
    primitive({
      name: "struct-field-info-list",
      in: "racket/struct-info",
      doc: "The names of a structure type's own fields, from the last.",
      example: [asking("(struct-field-info-list info)"), "'(y x)"],
      params: [structInfo],
      run: ({ struct }) => listFrom(struct.fields.map(({ name }) => symbolNamed(name)).reverse()),
    }),
  ];
}
