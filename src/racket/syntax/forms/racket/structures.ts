import { unsupported } from "../../../values/problem.ts";
import type { StructName } from "../../binding.ts";
import type { Body } from "../../body.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { keywordIn } from "../../expression.ts";
import { type Form, form, formError, identifierIn, itemsIn, operandsOf } from "../../form.ts";
import { duplicateIn, type Scope } from "../../scope.ts";
import { writer } from "../../writer.ts";
import { declareStruct, renamed } from "../struct.ts";
import {
  isTransparent,
  parseFieldIndex,
  readField,
  readOptions,
  writeSettings,
} from "./struct-options.ts";

/** The structure type that `name`, within the form `datum`, stands for. */
export function structNamed(
  datum: ListDatum,
  name: Datum | undefined,
  scope: Scope,
  otherwise: string,
): StructName {
  const binding = scope.use(name);
  if (binding?.kind === "missing") throw unsupported(binding.name, name?.span);
  if (binding?.kind !== "struct") throw formError(datum, otherwise, name);
  return binding;
}

interface Header {
  readonly name: Identifier;
  readonly parent: Datum | undefined;
  /** The constructor's name, if the form gives it one besides the type's. */
  readonly maker?: Identifier;
}

function declareStructure(
  datum: ListDatum,
  { name, parent, maker }: Header,
  [list, ...rest]: readonly Datum[],
  body: Body,
): void {
  const written = itemsIn(datum, list, "bad syntax;\n expected a parenthesized sequence of fields");
  const options = readOptions(datum, rest);
  const fields = written.map((field) => readField(datum, field, options));
  const repeated = duplicateIn(fields.map((field) => field.name));
  if (repeated) throw formError(datum, "duplicate field identifier", repeated);
  const automatic = fields.filter(({ isAutomatic }) => isAutomatic).length;
  const early = fields.slice(0, fields.length - automatic).find(({ isAutomatic }) => isAutomatic);
  if (early) throw formError(datum, "non-auto field after an auto field disallowed", early.name);
  const prefab = options.has("prefab");
  const [named] = options.get("constructor-name") ?? options.get("extra-constructor-name") ?? [];
  const plan = {
    name,
    fields,
    maker: named ? identifierIn(datum, named) : maker,
    constructs: !options.has("constructor-name"),
    transparent: isTransparent(options),
    prefab,
    automatic,
    parent: parent && structNamed(datum, parent, body.scope, "parent struct type not defined"),
    guard: options.get("guard")?.[0],
    settings: writeSettings(datum, options, fields, body.scope),
    span: datum.span,
  };
  const { type } = declareStruct(plan, body, (procedure) => body.define(procedure));
  body.bind(renamed(name, type.name), type);
}

function declareShort(datum: ListDatum, body: Body): void {
  const [first, ...rest] = operandsOf(datum, 1);
  const name = identifierIn(datum, first, "expected an identifier for the structure type name");
  const parent = rest[0]?.kind === "identifier" ? rest.shift() : undefined;
  declareStructure(datum, { name, parent }, rest, body);
}

function declareWithMaker(datum: ListDatum, body: Body): void {
  const [head, ...rest] = operandsOf(datum, 1) as [Datum, ...Datum[]];
  const [first, parent] = head.kind === "list" && head.items.length === 2 ? head.items : [head];
  const misshapen = "bad syntax;\n expected <id> or (<id> <id>) for the structure type name";
  const name = identifierIn(datum, first, misshapen);
  declareStructure(datum, { name, parent, maker: renamed(name, `make-${name.name}`) }, rest, body);
}

/** The fields of a structure type, starting with those that it inherits. */
export function allFieldsOf({ parent, fields }: StructName): StructName["fields"] {
  return parent ? [...allFieldsOf(parent), ...fields] : fields;
}

function rewriteCopy(datum: ListDatum, scope: Scope): Datum {
  const write = writer(scope, datum);
  const [name, source, ...updates] = operandsOf(datum, 2);
  const notAStruct = "identifier is not bound to a structure type";
  const struct = structNamed(datum, name, scope, notAStruct);
  const changes = updates.map((update) => {
    const parts = itemsIn(
      datum,
      update,
      "bad syntax;\n expected a field update of the form (<field-id> <expr>)",
    );
    const owner =
      keywordIn(parts[1]) === "parent" ? structNamed(datum, parts[2], scope, notAStruct) : struct;
    const field = owner.fields.find((each) => each.name === identifierIn(datum, parts[0]).name);
    if (!field)
      throw formError(datum, "field name not associated with the given structure type", parts[0]);
    scope.list(parts[0], field.get, "field");
    return { field, name: write.fresh(), value: parts.at(-1) as Datum };
  });
  if (new Set(changes.map(({ field }) => field)).size < changes.length)
    throw formError(datum, "duplicate field assignment");
  const values = allFieldsOf(struct).map(
    (field) =>
      changes.find((change) => change.field === field)?.name ?? write`(${field.get} original)`,
  );
  return write`(let ([original ${source as Datum}])
    (if (${struct.test} original)
        (let (${changes.map((change) => write`[${change.name} ${change.value}]`)}) (${struct.make} ${values}))
        (raise-argument-error 'struct-copy (format "~a?" (quote ${name as Datum})) original)))`;
}

export const structureForms: readonly (Entry & Form)[] = [
  form({
    name: "struct",
    in: "racket/base",
    doc: "Defines a structure type, perhaps with a parent, and options such as #:mutable and #:transparent.",
    example: ["(struct point (x y) #:transparent) (point 1 2)", "(point 1 2)"],
    declare: declareShort,
  }),
  form({
    name: "define-struct",
    in: "racket/base",
    doc: "Like struct, and also defines a constructor whose name starts with make-.",
    example: ["(define-struct point (x y)) (point-x (make-point 1 2))", "1"],
    declare: declareWithMaker,
  }),
  form({
    name: "struct-field-index",
    in: "racket/base",
    doc: "In the options of a structure definition, the place of a field among its own, from 0.",
    example: [
      "(struct named (name f) #:property prop:procedure (struct-field-index f)) ((named 'plus +) 1 2)",
      "3",
    ],
    parse: parseFieldIndex,
  }),
  form({
    name: "struct-copy",
    in: "racket/base",
    doc: "A new structure like the given one, except for the listed fields.",
    example: [
      "(struct point (x y) #:transparent) (struct-copy point (point 1 2) [y 9])",
      "(point 1 9)",
    ],
    rewrite: rewriteCopy,
  }),
];
