/** The derived forms that have steps of their own, recast as DrRacket's stepper shows them. */
import { Agenda } from "../syntax/agenda.ts";
import type { Exports, Target } from "../syntax/binding.ts";
import {
  type Call,
  type Definition,
  type Derived,
  type Expression,
  expanded,
  type Lambda,
  type Local,
  type Reference,
  type Statement,
  walk,
} from "../syntax/tree.ts";
import { callOf, mapParts, quoted, referenceTo, type Term } from "./terms.ts";

/** A `recur`, once recast: a function's definition, and a call of it. */
export interface Loop extends Local {
  readonly statements: readonly [Definition];
  readonly body: Call;
}

/** A larger quasiquotation stays a call of `list`, since its `cons`es would nest too deeply. */
const LARGEST_RECAST = 500;

/** The statements that have steps, in the order that they run. Signatures are left unchecked. */
export function inRunningOrder(statements: readonly Statement[]): Statement[] {
  const isSignature = (each: Statement): boolean =>
    each.kind === "evaluate" &&
    each.expression.kind === "derived" &&
    each.expression.keyword === ":";
  const tests = statements.filter(({ kind }) => kind === "test");
  return [...statements.filter((each) => each.kind !== "test" && !isSignature(each)), ...tests];
}

/** `term` with each quasiquotation as `cons` and `append`, and each `recur` around a `Loop`. */
export function recast<T extends Term>(term: T, racket: Exports): T {
  const agenda = new Agenda();
  const visit = (part: Term): Term => agenda.part(() => recastPart(part));
  const recastPart = (part: Term): Term => {
    if (part.kind !== "derived") return mapParts(part, visit);
    if (part.keyword === "quasiquote") {
      return visit(sizeOf(part) > LARGEST_RECAST ? part.expansion : consesOf(part, racket));
    }
    if (part.keyword === "time") return visit(timedBy(part));
    return mapParts(part.keyword === "recur" ? { ...part, expansion: loopOf(part) } : part, visit);
  };
  return visit(term) as T;
}

function sizeOf(term: Term): number {
  let size = 0;
  walk(term, () => size++);
  return size;
}

/** The time that steps take is of no interest, so only the expression is left. */
function timedBy(time: Derived): Expression {
  const [thunk] = (expanded(time) as Call).args;
  return (thunk as Lambda).body;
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
    // A nested quasiquotation or comma is written as its keyword, consed onto a list of one operand.
    const [keyword, operand] = writtenCall(part, "cons") ?? [];
    if (keyword && operand) {
      const operands = writtenCall(operand, "list");
      if (!operands) return joined("cons", keyword, convert(operand));
      return joined("list", keyword, convert(operands[0] as Expression));
    }
    const lists = writtenCall(part, "append");
    if (!lists) return part;
    return lists.slice(0, -1).reduceRight(prepend, convert(lists.at(-1) as Expression));
  }

  return convert(expansion);
}
