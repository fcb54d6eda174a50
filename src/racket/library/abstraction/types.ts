/** `define-type` and `type-case`: variants whose fields are checked, and a choice among them. */
import type { StructName } from "../../syntax/binding.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { type Form, form, formError } from "../../syntax/form.ts";
import { declareStruct, renamed } from "../../syntax/forms/struct.ts";
import { duplicateIn, type Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { argumentError } from "../../values/contract.ts";
import { failure, SourceError } from "../../values/problem.ts";
import { Procedure } from "../../values/procedure.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { anything, symbol } from "../contracts.ts";
import { type Export, primitive, task } from "../declare.ts";
import { ABSTRACTION, Parts } from "./shapes.ts";

/** What the name of a type means. */
interface TypeName extends Form {
  readonly variants: readonly StructName[];
}

interface Variant {
  readonly name: Identifier;
  readonly fields: readonly { readonly name: Identifier; readonly test: Datum }[];
}

/** Gives `value` back if `test` holds of it. */
const checkField = task({
  name: "define-type",
  params: [symbol, anything, anything],
  *run(machine, variant, test, value) {
    if ((yield machine.apply(test, [value])) !== false) return value;
    const name = (test instanceof Procedure && test.signature.name) || "???";
    throw argumentError(nameOf(variant), `(or/c undefined? ${name})`, value);
  },
});

const refuseSubject = primitive({
  name: "type-case",
  params: [symbol, anything],
  run(type, value): never {
    throw failure`type-case: expected a value from type ${nameOf(type)}, got: ${value}`;
  },
});

function expectDifferent(names: readonly Identifier[]): void {
  const repeated = duplicateIn(names);
  if (repeated)
    throw new SourceError("define-type: this identifier has already been used", repeated.span);
}

function readVariant(datum: ListDatum, written: Datum): Variant {
  const parts = new Parts(datum, written);
  const name = parts.name();
  const fields = parts.each((each) => {
    const field = new Parts(datum, each);
    return { name: field.name(), test: field.lastExpression() };
  });
  expectDifferent(fields.map((field) => field.name));
  return { name, fields };
}

function declareVariant({ name, fields }: Variant, datum: ListDatum, body: Body): StructName {
  const write = writer(body.scope, datum);
  const values = fields.map(() => write.fresh());
  const who = write.quote(symbolNamed(name.name));
  const checks = fields.map(
    ({ test }, index) => write`(${checkField} ${who} ${test} ${values[index] as Datum})`,
  );
  const plan = {
    name,
    fields: fields.map((field) => ({ name: field.name, mutable: true })),
    maker: renamed(name, `make-${name.name}`),
    constructs: true,
    transparent: true,
    guard: fields.length > 0 ? write`(lambda (${values} name) (values ${checks}))` : undefined,
    span: datum.span,
  };
  return declareStruct(plan, body, (procedure, arity) => body.define(procedure, arity));
}

function declareType(datum: ListDatum, body: Body): void {
  const parts = new Parts(datum, datum);
  const name = parts.name();
  const written = parts.each((variant) => readVariant(datum, variant));
  if (written.length === 0)
    throw formError(datum, `you must specify a sequence of variants after the type, ${name.name}`);
  expectDifferent(written.map((variant) => variant.name));
  const taken = written.find((variant) => body.scope.lookup(variant.name));
  if (taken) {
    const reason = "If you didn't define it, it was defined by the PLAI language.";
    throw formError(datum, `identifier is already bound in this scope (${reason})`, taken.name);
  }
  const variants = written.map((variant) => declareVariant(variant, datum, body));
  const misused = (use: Datum): never => {
    throw formError(use, "Illegal use of type name outside type-case.");
  };
  const type: TypeName = {
    kind: "form",
    name: name.name,
    span: name.span,
    variants,
    parse: misused,
    bare: misused,
  };
  body.bind(name, type);
  const write = writer(body.scope, datum);
  const tests = variants.map(({ test }) => write`(${test} value)`);
  body.scan(write`(define (${renamed(name, `${name.name}?`)} value) (or ${tests}))`);
}

interface Case {
  readonly name: Identifier;
  readonly fields: readonly Identifier[];
  readonly answer: Datum;
}

function readCase(datum: ListDatum, written: Datum): Case {
  const parts = new Parts(datum, written);
  const name = parts.name();
  const fields = new Parts(datum, parts.next()).each((field) => {
    if (field.kind === "identifier") return field;
    throw formError(datum, "expected identifier", field);
  });
  return { name, fields, answer: parts.lastExpression() };
}

function writeTypeCase(datum: ListDatum, scope: Scope): Datum {
  const parts = new Parts(datum, datum);
  const [name, subject] = [parts.name(), parts.expression()];
  const cases = parts.each((written) => readCase(datum, written));
  const { variants } = (scope.use(name) ?? {}) as Partial<TypeName>;
  if (!variants) throw formError(datum, "this must be a type defined with define-type", name);
  expectDifferent(cases.map((each) => each.name));
  const write = writer(scope, datum);
  const clauses = cases.map(({ name: head, fields, answer }) => {
    expectDifferent(fields);
    const variant = variants.find((each) => each.name === head.name);
    if (!variant) throw formError(datum, "this is not a variant of the specified type", head);
    if (fields.length !== variant.fields.length) {
      const counts = `${variant.fields.length} fields, but you provided bindings for ${fields.length} fields`;
      throw formError(datum, `this variant has ${counts}`, head);
    }
    const bindings = variant.fields.map(
      ({ get }, at) => write`[${fields[at] as Datum} (${get} value)]`,
    );
    return write`[(${variant.test} value) (let (${bindings}) ${answer})]`;
  });
  const lacking = variants.find(
    (variant) => !cases.some((each) => each.name.name === variant.name),
  );
  if (lacking) {
    const cause = `you did not include a case for the ${lacking.name} variant, or no else-branch was present`;
    throw formError(datum, `syntax error; probable cause: ${cause}`);
  }
  const otherwise = write`(${refuseSubject} ${write.quote(symbolNamed(name.name))} value)`;
  return write`(let ([value ${subject}]) (cond ${clauses} [else ${otherwise}]))`;
}

const SHAPE = "(define-type Shape [dot] [disk (radius number?)])";

export const typeForms = (): Export[] => [
  form({
    name: "define-type",
    in: ABSTRACTION,
    doc: "Defines a type by its variants. Each is a structure, with a predicate for each field.",
    example: [`${SHAPE} (Shape? (disk 3))`, "#true"],
    declare: declareType,
  }),
  form({
    name: "type-case",
    in: ABSTRACTION,
    doc: "The answer of the clause for the value's variant, with names for the variant's fields.",
    example: [`${SHAPE} (type-case Shape (disk 3) [dot () 0] [disk (r) (* 2 r)])`, "6"],
    rewrite: writeTypeCase,
  }),
];
