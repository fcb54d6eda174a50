import type { Span } from "../../values/span.ts";
import type { StructOperation } from "../../values/struct.ts";
import type { StructName, Variable } from "../binding.ts";
import type { Body } from "../body.ts";
import { type Datum, type Identifier, renamed } from "../datum.ts";
import { parseExpression } from "../expression.ts";
import type { StructDefinition } from "../tree.ts";

/** What any of the forms that define a structure may say. */
export interface StructPlan {
  readonly name: Identifier;
  readonly fields: readonly { readonly name: Identifier; readonly mutable: boolean }[];
  /** A name for the constructor, beside or instead of `name`. */
  readonly maker: Identifier | undefined;
  /** Whether `name` itself is a constructor. */
  readonly constructs: boolean;
  readonly transparent: boolean;
  readonly prefab?: boolean;
  readonly automatic?: number;
  readonly settings?: Datum;
  readonly parent?: StructName;
  readonly guard?: Datum;
  readonly span: Span;
}

export { renamed };

/** Defines a structure in `body`. `define` binds the name of each of its procedures. */
export function declareStruct(
  plan: StructPlan,
  body: Body,
  define: (name: Identifier, arity: number) => Variable,
): StructName {
  const { name, parent, guard, settings, constructs, transparent, prefab, automatic, span } = plan;
  const procedures: StructDefinition["procedures"][number][] = [];
  const listed = (variable: Variable, operation: StructOperation): Variable => {
    procedures.push({ variable, operation });
    return variable;
  };
  const procedure = (text: string, arity: number, operation: StructOperation): Variable =>
    listed(define(renamed(name, text), arity), operation);

  const type = body.variable(renamed(name, `struct:${name.name}`));
  const maker = plan.maker ? define(plan.maker, plan.fields.length) : body.variable(name);
  const make = listed(maker, { role: "make", name: constructs ? name.name : undefined });
  const test = procedure(`${name.name}?`, 1, { role: "test" });
  const fields = plan.fields.map(({ name: own, mutable }, field) => {
    const selector = `${name.name}-${own.name}`;
    const get = procedure(selector, 1, { role: "get", field });
    const set = mutable ? procedure(`set-${selector}!`, 2, { role: "set", field }) : undefined;
    body.scope.list(own, get, "field");
    return { name: own.name, get, set };
  });
  const shape = {
    name: name.name,
    fields: fields.map((field) => field.name),
    transparent,
    prefab,
    automatic,
    mutable: plan.fields.flatMap(({ mutable }, index) => (mutable ? index : [])),
  };
  body.add(() => ({
    kind: "define-struct",
    shape,
    type,
    parent: parent?.type,
    guard: guard && parseExpression(guard, body.scope),
    settings: settings && parseExpression(settings, body.scope),
    procedures,
    span,
  }));
  const struct: StructName = {
    kind: "struct",
    name: name.name,
    type,
    parent,
    make,
    constructs,
    prefab,
    test,
    fields,
  };
  body.bind(name, struct);
  body.scope.context.facts.structures.push(struct);
  return struct;
}
