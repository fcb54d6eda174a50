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

const FLAGS = ["mutable", "transparent", "authentic", "sealed", "omit-define-syntaxes"];
const SETTINGS = ["guard", "inspector", "constructor-name", "extra-constructor-name"];
const UNSUPPORTED = [
  "prefab",
  "property",
  "methods",
  "auto-value",
  "super",
  "name",
  "extra-name",
  "reflection-name",
];

/** Each option's operand, or the keyword itself for one that has none. */
function readOptions(datum: ListDatum, items: readonly Datum[]): Map<string, Datum> {
  const options = new Map<string, Datum>();
  for (let at = 0; at < items.length; at++) {
    const item = items[at] as Datum;
    const name = keywordIn(item);
    if (name === undefined) throw formError(datum, "expected a struct-specification keyword", item);
    if (UNSUPPORTED.includes(name))
      throw unsupported(`#:${name} in a structure definition`, item.span);
    if (![...FLAGS, ...SETTINGS].includes(name))
      throw formError(datum, "unrecognized struct-specification keyword", item);
    const operand = FLAGS.includes(name) ? item : items[++at];
    if (!operand) throw formError(datum, "bad syntax;\n expected 1 expression after keyword", item);
    options.set(name, operand);
  }
  return options;
}

function readField(datum: ListDatum, field: Datum): { name: Identifier; mutable: boolean } {
  const [name, ...options] = field.kind === "list" ? field.items : [field];
  const other = options.find((option) => keywordIn(option) !== "mutable");
  if (keywordIn(other) === "auto")
    throw unsupported("#:auto in a structure definition", field.span);
  if (other) throw formError(datum, "expected a field-specification keyword", other);
  const misshapen =
    "bad syntax;\n expected a field identifier or a parenthesized identifier and field-specification sequence";
  return { name: identifierIn(datum, name, misshapen), mutable: options.length > 0 };
}

/** The structure type that `name`, within the form `datum`, stands for. */
export function structNamed(
  datum: ListDatum,
  name: Datum | undefined,
  scope: Scope,
  otherwise: string,
): StructName {
  const binding = scope.lookup(name);
  if (binding?.kind === "missing") throw unsupported(binding.name, name?.span);
  if (binding?.kind !== "struct") throw formError(datum, otherwise, name);
  return binding;
}

/** `head` is the name and perhaps the parent; `rest` is the fields and the options. */
function declareStructure(
  datum: ListDatum,
  head: readonly Datum[],
  rest: readonly Datum[],
  body: Body,
  hasMaker: boolean,
): void {
  const name = identifierIn(
    datum,
    head[0],
    "bad syntax; expected an identifier for the structure type name",
  );
  const written = itemsIn(
    datum,
    rest[0],
    "bad syntax; expected a parenthesized sequence of fields",
  );
  const fields = written.map((field) => readField(datum, field));
  const repeated = duplicateIn(fields.map((field) => field.name));
  if (repeated) throw formError(datum, "duplicate field identifier", repeated);
  const options = readOptions(datum, rest.slice(1));
  const inspector = options.get("inspector");
  const maker = options.get("constructor-name") ?? options.get("extra-constructor-name");
  const plan = {
    name,
    fields: fields.map((field) => ({
      name: field.name.name,
      mutable: field.mutable || options.has("mutable"),
    })),
    maker: maker
      ? identifierIn(datum, maker)
      : hasMaker
        ? renamed(name, `make-${name.name}`)
        : undefined,
    constructs: !options.has("constructor-name"),
    transparent:
      options.has("transparent") || (inspector?.kind === "literal" && inspector.value === false),
    parent: head[1] && structNamed(datum, head[1], body.scope, "parent struct type not defined"),
    guard: options.get("guard"),
    span: datum.span,
  };
  declareStruct(plan, body, (procedure) => body.define(procedure));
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
    const parts = itemsIn(datum, update, "expected a field update of the form (<field-id> <expr>)");
    const owner =
      keywordIn(parts[1]) === "parent" ? structNamed(datum, parts[2], scope, notAStruct) : struct;
    const field = owner.fields.find((each) => each.name === identifierIn(datum, parts[0]).name);
    if (!field)
      throw formError(datum, "field name not associated with the given structure type", parts[0]);
    return { field, name: write.fresh(), value: parts.at(-1) as Datum };
  });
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
    doc: "Defines a structure type, perhaps with a parent, and #:mutable, #:transparent or #:guard.",
    example: ["(struct point (x y) #:transparent) (point 1 2)", "(point 1 2)"],
    declare(datum, body) {
      const operands = operandsOf(datum, 1);
      const headLength = operands[1]?.kind === "identifier" ? 2 : 1;
      declareStructure(
        datum,
        operands.slice(0, headLength),
        operands.slice(headLength),
        body,
        false,
      );
    },
  }),
  form({
    name: "define-struct",
    in: "racket/base",
    doc: "Like struct, and also defines a constructor whose name starts with make-.",
    example: ["(define-struct point (x y)) (point-x (make-point 1 2))", "1"],
    declare(datum, body) {
      const [head, ...rest] = operandsOf(datum, 1) as [Datum, ...Datum[]];
      declareStructure(datum, head.kind === "list" ? head.items : [head], rest, body, true);
    },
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
