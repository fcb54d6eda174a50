/** Building one piece of the syntax tree from another. Nothing here changes a tree. */
import { Agenda } from "../syntax/agenda.ts";
import type { Target, Variable } from "../syntax/binding.ts";
import type { Template } from "../syntax/forms/teaching/templates.ts";
import type { Call, Expression, Quoted, Reference, Statement } from "../syntax/tree.ts";
import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";

/** Any piece of the tree. One that has been reduced to a value is `Quoted`. */
export type Term = Expression | Statement;

export function quoted(value: Value, span: Span): Quoted {
  return { kind: "quoted", value, span };
}

export function referenceTo(target: Target, span: Span): Reference {
  return { kind: "reference", target, span };
}

export function callOf(callee: Expression, args: readonly Expression[], span: Span): Call {
  return { kind: "call", callee, args, span };
}

/** The expressions that stand where a template with `...` mentions variables. Other terms have none. */
export function mentionsOf(term: Term): readonly Expression[] {
  return (term as Partial<Template>).mentions ?? [];
}

/** `term` with `change` applied to each of the terms directly inside it, in the order written. */
export function mapParts<T extends Term>(term: T, change: (part: Term) => Term): T {
  return rebuild(term, change as <Part extends Term>(part: Part) => Part) as T;
}

function rebuild(term: Term, change: <Part extends Term>(part: Part) => Part): Term {
  switch (term.kind) {
    case "quoted":
    case "reference":
    case "backtrack":
      return term;
    case "failure":
      return "mentions" in term
        ? ({ ...term, mentions: mentionsOf(term).map(change) } as Template)
        : term;
    case "lambda":
      return { ...term, body: change(term.body) };
    case "call": {
      // Most terms are calls, and naming the fields is several times faster than spreading them.
      const { callee, args, keywords, span } = term;
      return { kind: "call", callee: change(callee), args: args.map(change), keywords, span };
    }
    case "if":
      return {
        ...term,
        question: change(term.question),
        consequent: change(term.consequent),
        alternative: change(term.alternative),
      };
    case "cond": {
      const clauses = term.clauses.map(({ question, answer }) => ({
        question: question && change(question),
        answer: change(answer),
      }));
      return { ...term, clauses };
    }
    case "and":
    case "or":
    case "test":
      return { ...term, operands: term.operands.map(change) };
    case "local":
      return { ...term, statements: term.statements.map(change), body: change(term.body) };
    case "begin":
      return { ...term, effects: term.effects.map(change), result: change(term.result) };
    case "set!":
    case "define":
    case "define-values":
      return { ...term, value: change(term.value) };
    case "attempt":
      return { ...term, tries: term.tries.map(change), otherwise: change(term.otherwise) };
    case "derived":
      return { ...term, expansion: change(term.expansion) };
    case "define-struct":
      return { ...term, guard: term.guard && change(term.guard) };
    case "evaluate":
      return { ...term, expression: change(term.expression) };
  }
}

/** `term` with a value in the place of each use of a parameter. */
export function substitute(
  term: Expression,
  params: readonly Variable[],
  values: readonly Value[],
): Expression {
  return replaceReferences(term, (reference) => {
    const index = params.indexOf(reference.target as Variable);
    return index === -1 ? reference : quoted(values[index] as Value, reference.span);
  });
}

/** Names are resolved to their bindings, so a replacement can be neither shadowed nor captured. */
export function replaceReferences<T extends Term>(
  term: T,
  replace: (reference: Reference) => Expression,
): T {
  const agenda = new Agenda();
  const visit = (part: Term): Term =>
    part.kind === "reference" ? replace(part) : agenda.part(() => mapParts(part, visit));
  return visit(term) as T;
}
