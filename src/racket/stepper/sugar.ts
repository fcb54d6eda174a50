/** The derived forms that have steps of their own, recast as DrRacket's stepper shows them. */
import type { Exports, Target } from "../syntax/binding.ts";
import type { Call, Definition, Derived, Expression, Local, Reference } from "../syntax/tree.ts";
import { callOf, mapParts, quoted, referenceTo, type Term } from "./terms.ts";

/** A `recur`, once recast: a function's definition, and a call of it. */
export interface Loop extends Local {
  readonly statements: readonly [Definition];
  readonly body: Call;
}

/** `term` with each quasiquotation as `cons` and `append`, and each `recur` around a `Loop`. */
export function recast<T extends Term>(term: T, racket: Exports): T {
  const visit = (part: Term): Term => {
    if (part.kind !== "derived") return mapParts(part, visit);
    if (part.keyword === "quasiquote") return visit(consesOf(part, racket));
    return mapParts(part.keyword === "recur" ? { ...part, expansion: loopOf(part) } : part, visit);
  };
  return visit(term) as T;
}

function loopOf({ expansion, span }: Derived): Loop {
  const { callee, args } = expansion as Call;
  const letrec = callee as Local;
  const definition = { ...(letrec.statements[0] as Definition), hasHeader: true };
  return { ...letrec, statements: [definition], body: callOf(letrec.body, args, span) };
}

function consesOf({ expansion, span }: Derived, racket: Exports): Expression {
  const joined = (name: string, first: Expression, rest: Expression): Expression =>
    callOf(referenceTo(racket.get(name) as Target, span), [first, rest], span);
  /** Only the calls that the quasiquotation wrote have its span; the others are the student's. */
  const writtenCall = (part: Expression, name: string): readonly Expression[] | undefined => {
    if (part.kind !== "call" || part.span !== span) return undefined;
    return (part.callee as Reference).target.name === name ? part.args : undefined;
  };

  function prepend(rest: Expression, list: Expression): Expression {
    const items = writtenCall(list, "list");
    if (!items) return joined("append", convert(list), rest);
    return items.reduceRight((tail, item) => joined("cons", convert(item), tail), rest);
  }

  function convert(part: Expression): Expression {
    if (writtenCall(part, "list")) return prepend(quoted(null, span), part);
    if (writtenCall(part, "cons")) return mapParts(part, (inner) => convert(inner as Expression));
    const lists = writtenCall(part, "append");
    if (!lists) return part;
    return lists.slice(0, -1).reduceRight(prepend, convert(lists.at(-1) as Expression));
  }

  return convert(expansion);
}
