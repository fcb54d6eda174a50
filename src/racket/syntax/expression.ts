/** Parses expressions: literals, names and calls here, and anything else by its form. */

import { arityOf, contractAt, type Primitive } from "../values/primitive.ts";
import { SourceError, unsupported } from "../values/problem.ts";
import { Keyword } from "../values/text.ts";
import { adviseUnbound, didYouMean } from "./advice.ts";
import type { Binding } from "./binding.ts";
import { type Datum, type Identifier, type ListDatum, renamed } from "./datum.ts";
import { type Form, formError, keywordOf, MACRO, type Macro } from "./form.ts";
import { isBelow } from "./level.ts";
import { recovering, salvageUses } from "./recovery.ts";
import { checkCall, EXPECTED_FUNCTION, isFirstOrder } from "./restrictions.ts";
import type { Scope } from "./scope.ts";
import { NO_SCOPES } from "./scope-set.ts";
import type { Call, Expression } from "./tree.ts";

/** `name` is that of the variable which the value is about to be given; a `lambda` takes it. */
export function parseExpression(datum: Datum, scope: Scope, name?: string): Expression {
  if (scope.isSkimming) return { kind: "quoted", value: false, span: datum.span };
  // A name that a macro wrote may be a macro too, and expand without end, so it is not a leaf.
  const isLeaf = datum.kind !== "list" && (!datum.scopes || datum.isWritten);
  const { agenda, surroundings } = scope.context;
  const parse = surroundings.mistakes ? parseOrRecover : parseDatum;
  return isLeaf ? parse(datum, scope, name) : agenda.part(() => parse(datum, scope, name));
}

export function isMacro(binding: Binding | undefined): binding is Form & { readonly macro: Macro } {
  return binding?.kind === "form" && binding.macro !== undefined;
}

function parseOrRecover(datum: Datum, scope: Scope, name: string | undefined): Expression {
  return recovering(
    scope,
    () => parseDatum(datum, scope, name),
    (problem) => {
      if (datum.kind === "list") salvageUses(datum, scope);
      return { kind: "failure", problem, span: datum.span };
    },
  );
}

function parseDatum(datum: Datum, scope: Scope, name: string | undefined): Expression {
  const { span } = datum;
  if (datum.kind === "literal") {
    if (datum.value instanceof Keyword)
      throw new SourceError("#%datum: keyword misused as an expression", span);
    if (datum.scopes) checkHasLanguage(datum, "?: literal data is not allowed;\n no #%datum");
    return { kind: "quoted", value: datum.value, span };
  }
  const head = datum.kind === "list" ? datum.items[0] : datum;
  const binding = scope.lookup(head);
  if (isMacro(binding)) {
    scope.note(head, binding);
    const expansion = parseExpression(
      binding.macro.expand(datum, scope, undefined, name),
      scope,
      name,
    );
    return { kind: "derived", keyword: MACRO, expansion, span };
  }
  if (datum.kind === "identifier") return parseName(datum, binding, scope);
  if (binding?.kind !== "form" || binding.isVariable) return parseCall(datum, binding, scope);
  scope.note(head, binding);
  return parseForm(binding, datum, scope, name);
}

export function parseAll(data: readonly Datum[], scope: Scope): Expression[] {
  return data.map((datum) => parseExpression(datum, scope));
}

/** For the few places, such as `big-bang`'s clauses, where even beginners name a function. */
export function parseFunction(datum: Datum, scope: Scope): Expression {
  return datum.kind === "identifier" && !isMacro(scope.lookup(datum))
    ? resolve(datum, scope, "variable")
    : parseExpression(datum, scope);
}

/** `parseFunction` as a form, for a `writer` to use. */
export const AS_FUNCTION: Form = {
  kind: "form",
  name: "function",
  parse: (datum, scope) => parseFunction(datum.items[1] as Datum, scope),
};

/** Parses `datum`, which starts with the name of `form`. */
export function parseForm(
  form: Form,
  datum: ListDatum,
  scope: Scope,
  name: string | undefined,
): Expression {
  if (form.parse) return form.parse(datum, scope, name);
  if (!form.rewrite) throw formError(datum, "not allowed in an expression context");
  return derived(form.rewrite, form.name)(datum, scope, name);
}

/** Parses what `rewrite` makes of a form. Unlike a form's `rewrite`, it waits for the second pass. */
export function derived(
  rewrite: NonNullable<Form["rewrite"]>,
  keyword?: string,
): NonNullable<Form["parse"]> {
  return (datum, scope, name) => {
    const expansion = parseExpression(rewrite(datum, scope), scope, name);
    const own = keyword ?? scope.builtInName(datum.items[0]) ?? keywordOf(datum);
    return { kind: "derived", keyword: own, expansion, span: datum.span };
  };
}

function parseName(identifier: Identifier, binding: Binding | undefined, scope: Scope): Expression {
  if (isFirstOrder(binding, scope.dialectOf(identifier))) {
    scope.note(identifier, binding);
    const message =
      "expected a function call, but there is no open parenthesis before this function";
    throw formError(identifier, message);
  }
  return resolve(identifier, scope, "variable", binding);
}

/** What `identifier` stands for, where it is used as a `use`. */
export function resolve(
  identifier: Identifier,
  scope: Scope,
  use: "variable" | "function",
  found = scope.lookup(identifier),
): Expression {
  const { span } = identifier;
  scope.note(identifier, found);
  const binding = found ?? unbound(identifier, scope, use);
  const isAuthors = !identifier.isWritten;
  switch (binding.kind) {
    case "form":
      if (binding.bare) return binding.bare(identifier, scope);
      if (!binding.reserved) throw formError(identifier, "bad syntax");
      throw formError(
        identifier,
        `expected an open parenthesis before ${binding.name}, but found none`,
      );
    case "struct": {
      if (binding.constructs) return { kind: "reference", target: binding.make, isAuthors, span };
      const advice = `do you mean make-${binding.name}`;
      if (use === "function")
        throw formError(identifier, `${EXPECTED_FUNCTION}, but found a structure type (${advice})`);
      if (binding.alone) return { kind: "reference", target: binding.alone, isAuthors, span };
      if (binding.type.kind === "variable")
        throw formError(identifier, `structure type; ${advice}`);
      throw formError(identifier, "this variable is not defined").withAdvice(
        didYouMean(`make-${binding.name}`),
      );
    }
    case "missing":
      if (binding.isForm) throw unsupported(binding.name, span);
      return {
        kind: "failure",
        problem: unsupported(binding.name, span),
        lacked: binding.name,
        span,
      };
    case "primitive":
      return { kind: "reference", target: binding, isAuthors, span };
    default:
      checkInContext(identifier, binding, scope);
      return { kind: "reference", target: binding, isAuthors, span };
  }
}

/**
 * Rejects syntax with no scopes. It has no `#%datum` or `#%app`, so even a number is an error
 * there.
 */
function checkHasLanguage(datum: Datum, lack: string): void {
  if (datum.scopes?.oldest !== NO_SCOPES.oldest) return;
  throw new SourceError(`${lack} syntax transformer is bound`, datum.span).withHint(
    "Give datum->syntax some syntax from the macro's use in place of #f, or write a template.",
  );
}

/** A macro can carry a local variable's name out of the form that binds it. */
export function checkInContext(identifier: Identifier, binding: Binding, scope: Scope): void {
  if (!identifier.scopes || identifier.isWritten || binding.kind !== "variable") return;
  const isLocal = binding.place === "local" || binding.place === "parameter";
  if (isLocal && !scope.isWithinBinderOf(identifier))
    throw formError(identifier, "identifier used out of context");
}

/** Throws, except where the name may yet be defined: at a `#lang racket` prompt, or in a macro. */
export function unbound(
  identifier: Identifier,
  scope: Scope,
  use: "variable" | "function",
): Binding {
  const { context } = scope;
  if (context.doubted.some((name) => identifier.name.includes(name)))
    return { kind: "missing", name: identifier.name, isForm: false };
  if (scope.phase > 0 && !scope.lookup(renamed(identifier, "#%app"))) {
    const also = "also, no #%app syntax transformer is bound in the transformer phase";
    throw formError(identifier, `unbound identifier;\n ${also}`).withHint(
      "(require (for-syntax racket/base)) gives the code of macros its language.",
    );
  }
  const isAwaited = scope.phase > 0 && !context.isInteractive && !context.body?.isScanned;
  if (!isAwaited && (!context.isInteractive || context.level))
    throw notDefined(identifier, scope, use);
  const variable = scope.variable(identifier, "interaction");
  const top = scope.outermost();
  // A name from another module's macro keeps its scopes, so that no definition in this module binds
  // it.
  const isOwn = scope.dialectOf(identifier) === context;
  top.bindImport(isOwn ? { ...identifier, scopes: undefined } : identifier, variable);
  if (isAwaited) {
    const error = formError(identifier, "reference to an unbound identifier");
    context.awaited.set(variable, error.withAdvice(adviseUnbound(identifier.name, scope)));
  }
  variable.advise = () => adviseUnbound(identifier.name, scope)?.hint;
  return variable;
}

function notDefined(
  identifier: Identifier,
  scope: Scope,
  use: "variable" | "function",
): SourceError {
  const message = scope.dialectOf(identifier).level
    ? `this ${use} is not defined`
    : "unbound identifier";
  return formError(identifier, message).withAdvice(adviseUnbound(identifier.name, scope));
}

/** `binding` is what the first item of `datum` means, if that is a name. */
function parseCall(datum: ListDatum, binding: Binding | undefined, scope: Scope): Call {
  const { level } = scope.dialectOf(datum);
  const head = datum.items[0];
  const operands = datum.items.slice(1);
  if (!datum.isWritten) checkCall(datum, binding, scope);
  if (datum.scopes && !binding && head?.kind === "identifier")
    checkHasLanguage(datum, `${head.name}: unbound identifier;\n also, no #%app`);
  if (datum.scopes) checkHasLanguage(datum, "?: function application is not allowed;\n no #%app");
  if (!head)
    throw new SourceError(
      "#%app: missing procedure expression;\n probably originally (), which is an illegal empty application",
      datum.span,
    );
  if (datum.tail) throw new SourceError("#%app: bad syntax", datum.span);
  const callee =
    head.kind === "identifier" ? parseCallee(head, binding, scope) : parseExpression(head, scope);
  if (!level && operands.some(keywordIn)) return parseKeywordCall(datum, callee, scope);
  const args = operands.map((operand, position) =>
    takesFunction(callee, position)
      ? parseFunctionArgument(datum, operand, scope)
      : parseExpression(operand, scope),
  );
  return { kind: "call", callee, args, span: datum.span };
}

function parseCallee(name: Identifier, binding: Binding | undefined, scope: Scope): Expression {
  // When collecting all mistakes, go on to the arguments after a bad function name. If the name may
  // be a form that posn lacks, they may not be expressions, so stop.
  if (!scope.context.surroundings.mistakes || binding?.kind === "missing")
    return resolve(name, scope, "function", binding);
  return recovering(
    scope,
    () => resolve(name, scope, "function"),
    (problem) => ({ kind: "failure", problem, span: name.span }),
  );
}

/** The Beginning levels check a call of fixed length that is given a function, before it runs. */
function parseFunctionArgument(call: ListDatum, operand: Datum, scope: Scope): Expression {
  const { params, rest } = scope.lookup(call.items[0]) as Primitive;
  if (isBelow(scope.dialectOf(call).language, "isl") && rest === undefined) {
    const { length } = params;
    const found = call.items.length - 1;
    if (found > length) {
      const expected = `${length} ${length === 1 ? "argument" : "arguments"}`;
      throw formError(
        call,
        `this function expects ${expected}, here it is provided ${found} arguments`,
      );
    }
    if (operand.kind !== "identifier") {
      throw formError(call, "expects a function in this position", operand);
    }
  }
  return parseFunction(operand, scope);
}

function takesFunction(callee: Expression, position: number): boolean {
  if (callee.kind !== "reference" || callee.target.kind !== "primitive") return false;
  return (
    position < arityOf(callee.target).max &&
    contractAt(callee.target, position).takesFunction === true
  );
}

/** The name of the keyword that `datum` is, if it is one. */
export function keywordIn(datum: Datum | undefined): string | undefined {
  return datum?.kind === "literal" && datum.value instanceof Keyword ? datum.value.name : undefined;
}

function parseKeywordCall({ items, span }: ListDatum, callee: Expression, scope: Scope): Call {
  const args: Expression[] = [];
  const keywords: (string | undefined)[] = [];
  for (let at = 1; at < items.length; at++) {
    const first = items[at] as Datum;
    const keyword = keywordIn(first);
    const operand = keyword === undefined ? first : items[++at];
    if (!operand || keywordIn(operand) !== undefined) {
      throw new SourceError("application: missing argument expression after keyword", first.span);
    }
    if (keyword !== undefined && keywords.includes(keyword)) {
      throw new SourceError("application: duplicate keyword in application", first.span);
    }
    keywords.push(keyword);
    args.push(parseExpression(operand, scope));
  }
  return { kind: "call", callee, args, keywords, span };
}
