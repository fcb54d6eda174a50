/** What `define-syntax` can bind a name to, and what a use of that name then does. */
import type { Binding, Variable } from "../../syntax/binding.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { type Form, formError, type Macro } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { bindingOf, NO_SCOPES } from "../../syntax/scope-set.ts";
import { arityIncludes, Procedure } from "../../values/procedure.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { transform } from "./expansion.ts";

export class SetTransformer extends Opaque {
  constructor(readonly procedure: Procedure) {
    super("set!-transformer");
  }
}

export class RenameTransformer extends Opaque {
  constructor(readonly target: Identifier) {
    super("rename-transformer");
  }
}

export class MatchExpander extends Opaque {
  constructor(
    readonly inPattern: Value,
    readonly inExpression: Value,
  ) {
    super("match-expander");
  }
}

export class SyntaxParameter extends Opaque {
  constructor(readonly initial: Value) {
    super("syntax-parameter");
  }
}

/** What `syntax-parameterize` has given to parameters, by the scope of its body. */
export class Parameterizations {
  readonly byScope = new WeakMap<Scope, ReadonlyMap<UserMacro, UserMacro>>();
}

export class UserMacro implements Macro {
  constructor(
    /** Holds its transformer, which is made again for each module that is expanded. */
    private readonly variable: Variable,
    private readonly home: Scope,
  ) {}

  /** What it is bound to, as seen from `scope`. */
  valueIn({ context }: Scope): Value {
    return context.compileTime.valueOf(this.variable);
  }

  /** Like `valueIn`, but of a syntax parameter it gives the value that is in force. */
  transformerIn(scope: Scope): Value {
    const value = this.valueIn(scope);
    if (!(value instanceof SyntaxParameter)) return value;
    const { byScope } = scope.context.compileTime.state(Parameterizations);
    for (let around: Scope | undefined = scope; around; around = around.parent) {
      const given = byScope.get(around)?.get(this);
      if (given) return given.valueIn(scope);
    }
    return value.initial;
  }

  expand(use: Datum, scope: Scope, body?: Body, name?: string): Datum {
    let value = this.transformerIn(scope);
    if (value instanceof MatchExpander) {
      if (value.inExpression === false)
        throw formError(use, "this match expander must be used inside match");
      value = value.inExpression;
    }
    if (value instanceof RenameTransformer) return withName(use, 0, value.target);
    if (value instanceof SetTransformer) value = value.procedure;
    if (!(value instanceof Procedure && arityIncludes(value.signature.arity, 1)))
      throw formError(use, "illegal use of syntax");
    return transform(value, { use, scope, body, name }, this.home);
  }

  expandPattern(use: Datum, scope: Scope): Datum | undefined {
    const value = this.valueIn(scope);
    return value instanceof MatchExpander ? transform(value.inPattern, { use, scope }) : undefined;
  }

  assign(use: ListDatum, scope: Scope): Datum | undefined {
    const value = this.transformerIn(scope);
    if (value instanceof RenameTransformer) return withName(use, 1, value.target);
    if (!(value instanceof SetTransformer)) return undefined;
    return transform(value.procedure, { use, scope }, this.home);
  }
}

/** `use` with `target` in place of the name that it is, or has at `position`. */
function withName(use: Datum, position: number, target: Identifier): Datum {
  if (use.kind !== "list") return { ...target, span: use.span };
  const { span } = use.items[position] as Datum;
  return { ...use, items: use.items.with(position, { ...target, span }) };
}

/** The binding for a macro whose transformer has just been put into `variable`. */
export function macroForm(variable: Variable, home: Scope): Form {
  const macro = new UserMacro(variable, home);
  const value = macro.valueIn(home);
  const target = value instanceof RenameTransformer ? value.target : undefined;
  return {
    kind: "form",
    name: variable.name,
    span: variable.span,
    isOwn: true,
    macro,
    assign: (use, scope) => macro.assign(use, scope),
    standsFor: target && (() => bindingOf(target.name, target.scopes ?? NO_SCOPES, home.phase)),
  };
}

export function macroOf(binding: Binding | undefined): UserMacro | undefined {
  return binding?.kind === "form" && binding.macro instanceof UserMacro ? binding.macro : undefined;
}
