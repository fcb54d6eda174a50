/** The forms that define macros, and the code that those may use. */
import { Body } from "../../syntax/body.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import {
  type Form,
  form,
  formError,
  identifierIn,
  itemsIn,
  operandsOf,
  pairsIn,
} from "../../syntax/form.ts";
import { parseBody } from "../../syntax/forms/racket/body.ts";
import { definedBy } from "../../syntax/forms/racket/definitions.ts";
import { topLevel } from "../../syntax/forms/racket/modules.ts";
import { doubtNamesIn } from "../../syntax/recovery.ts";
import { duplicateIn, type Scope } from "../../syntax/scope.ts";
import { ScopeToken } from "../../syntax/scope-set.ts";
import type { Statement } from "../../syntax/tree.ts";
import { writer } from "../../syntax/writer.ts";
import { VOID } from "../../values/value.ts";
import type { Export } from "../declare.ts";
import { during } from "./expansion.ts";
import { macroForm } from "./transformers.ts";

/** Runs the statements that `parse` gives. It gives false if a mistake in them prevents that. */
function runNow(use: Datum, scope: Scope, isKept: boolean, parse: () => Statement[]): boolean {
  const { context } = scope;
  const { mistakes = [] } = context.surroundings;
  const before = mistakes.length;
  const statements = context.agenda.whole(parse);
  if (mistakes.length > before) return false;
  during({ use, scope, token: new ScopeToken() }, () => context.compileTime.perform(statements));
  if (isKept) context.forSyntax.push(statements);
  return true;
}

/** A form for each of `names`, whose transformers are the values of `value` in `scope`. */
export function macrosOf(names: readonly Identifier[], value: Datum, scope: Scope): Form[] {
  const variables = names.map((name) => scope.variable(name, "interaction"));
  const isAtTop = scope.scopes.newest.owner?.parent === undefined;
  const hasRun = runNow(value, scope, isAtTop, () => {
    const name = names.length === 1 ? names[0]?.name : undefined;
    const parsed = parseExpression(value, scope.forSyntax(), name);
    return [{ kind: "define-values", variables, value: parsed, span: value.span }];
  });
  return variables.map((each) => (hasRun ? macroForm(each, scope) : broken(each.name)));
}

/** Replaces a macro whose definition has a mistake, so that its uses cause no further errors. */
function broken(name: string): Form {
  const nothing = ({ span }: Datum) => ({ kind: "quoted", value: VOID, span }) as const;
  const declare = (use: Datum, body: Body): void => {
    doubtNamesIn(use, body.scope);
    body.add(() => ({ kind: "evaluate", expression: nothing(use), span: use.span }));
  };
  return { kind: "form", name, isOwn: true, parse: nothing, bare: nothing, declare };
}

function defineMacros(names: readonly Identifier[], value: Datum, body: Body): void {
  const forms = macrosOf(names, value, body.scope);
  for (const [index, name] of names.entries()) body.bind(name, forms[index] as Form);
}

function namesIn(datum: ListDatum, list: Datum | undefined): Identifier[] {
  const names = itemsIn(datum, list).map((name) => identifierIn(datum, name, "not an identifier"));
  const repeated = duplicateIn(names);
  if (repeated) throw formError(datum, "duplicate binding name", repeated);
  return names;
}

function localMacros(keyword: string, isRecursive: boolean, areSeveral: boolean): Export {
  const name = areSeveral ? "(one)" : "one";
  return form({
    name: keyword,
    in: "racket/base",
    doc: `Names macros for a body. Their templates ${isRecursive ? "can" : "cannot"} use each other.`,
    example: [`(${keyword} ([${name} (syntax-rules () [(_) 1])]) (one))`, "1"],
    parse(datum, scope, given) {
      const [list, ...body] = operandsOf(datum, 2);
      const inner = scope.child();
      for (const [target, value] of pairsIn(datum, list)) {
        const names = areSeveral ? namesIn(datum, target) : [identifierIn(datum, target)];
        const forms = macrosOf(names, value, isRecursive ? inner : scope.child());
        for (const [index, each] of names.entries()) {
          if (inner.own(each)) throw formError(datum, "duplicate binding name", each);
          inner.bind(each, forms[index] as Form);
        }
      }
      return parseBody(datum, body, inner, given);
    },
  });
}

function beginForSyntax(datum: ListDatum, { scope }: Body): void {
  const hasRun = runNow(datum, scope, true, () => {
    // Treat it like an interaction, since it runs before the rest of the module has been expanded.
    const body = new Body(scope.forSyntax(), "interaction");
    for (const each of operandsOf(datum)) body.scan(each);
    return body.finish();
  });
  if (!hasRun) scope.context.doubted.push("");
}

const NOT_AT_TOP = "not in a definition context";
const USE_TWO = "(define-syntax (m stx) (datum->syntax stx two)) (m)";

export const macroDefinitionForms = (): Export[] => [
  form({
    name: "define-syntax",
    in: "racket/base",
    doc: "Defines a macro: a function from the syntax of a use to the syntax that takes its place.",
    example: ["(define-syntax (size stx) #`#,(length (syntax-e stx))) (size a b)", "3"],
    declare(datum, body) {
      const [target, ...rest] = operandsOf(datum);
      const [name, value] = definedBy(datum, target, rest, body.scope);
      defineMacros([name], value, body);
    },
  }),
  form({
    name: "define-syntaxes",
    in: "racket/base",
    doc: "Defines a macro for each of the several values of an expression.",
    example: ["(define-syntaxes (a b) (values (λ (_) #'1) (λ (_) #'2))) (+ a b)", "3"],
    declare(datum, body) {
      const [list, value] = operandsOf(datum, 2, 2);
      defineMacros(namesIn(datum, list), value as Datum, body);
    },
  }),
  localMacros("let-syntax", false, false),
  localMacros("letrec-syntax", true, false),
  localMacros("let-syntaxes", false, true),
  localMacros("letrec-syntaxes", true, true),
  form({
    name: "letrec-syntaxes+values",
    in: "racket/base",
    doc: "Names macros and then values, which can all use each other.",
    example: ["(letrec-syntaxes+values ([(m) (λ (stx) #'x)]) ([(x) 1]) m)", "1"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [macros, values, ...body] = operandsOf(datum, 3);
      return write`(let ()
        ${pairsIn(datum, macros).map((pair) => write`(define-syntaxes ${pair})`)}
        ${pairsIn(datum, values).map((pair) => write`(define-values ${pair})`)}
        (let () ${body}))`;
    },
  }),
  form({
    name: "begin-for-syntax",
    in: "racket/base",
    doc: "Runs definitions and expressions while the program is expanded, for its macros to use.",
    example: [`(begin-for-syntax (define two 2)) ${USE_TWO}`, "2"],
    ...topLevel(NOT_AT_TOP, beginForSyntax),
  }),
  form({
    name: "define-for-syntax",
    in: "racket/base",
    doc: "Like define, for the code of macros.",
    example: [`(define-for-syntax two 2) ${USE_TWO}`, "2"],
    rewrite(datum, scope) {
      const [target, ...rest] = operandsOf(datum);
      const definition = definedBy(datum, target, rest, scope);
      return writer(scope, datum)`(begin-for-syntax (define ${definition}))`;
    },
  }),
  form({
    name: "define-values-for-syntax",
    in: "racket/base",
    doc: "Like define-values, for the code of macros.",
    example: [`(define-values-for-syntax (one two) (values 1 2)) ${USE_TWO}`, "2"],
    rewrite: (datum, scope) =>
      writer(scope, datum)`(begin-for-syntax (define-values ${operandsOf(datum, 2, 2)}))`,
  }),
];
