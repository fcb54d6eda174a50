import type { Variable } from "../syntax/binding.ts";
import type { Expression, Lambda } from "../syntax/tree.ts";
import { TEMPORARY } from "../syntax/writer.ts";
import { exactly, type Signature } from "../values/procedure.ts";
import { emitRoutine } from "./emit.ts";
import { RETURN, type Routine } from "./routine.ts";
import type { Flexible } from "./unit.ts";

const INSIDE = ", inside ";

export interface Closure {
  /** Code that makes the procedure, given code for what it captures. */
  make(captures: string): string;
  readonly captures: string;
}

/** The parts of `expression`, if it is a `lambda` with optional, keyword or rest parameters. */
export function flexibleIn(expression: Expression): Flexible | undefined {
  if (expression.kind !== "call" || expression.callee.kind !== "reference") return undefined;
  const { target } = expression.callee;
  const parameters = target.kind === "primitive" ? target.parameters : undefined;
  return parameters && { parameters, plain: expression.args[0] as Lambda };
}

/** What errors call a function: by its own name and that of the outermost function around it. */
function titleOf(name: string | undefined, around: string | undefined): string | undefined {
  if (name === undefined || name === TEMPORARY) return around;
  if (around === undefined) return name;
  return `${name}${INSIDE}${around.split(INSIDE).at(-1)}`;
}

/** Writes the function for `lambda`, which is inside `enclosing` and perhaps the value of `self`. */
export function compileLambda(lambda: Lambda, enclosing: Routine, self?: Variable): Closure {
  const { unit } = enclosing;
  const { name, params, body, span } = lambda;
  const title = titleOf(name, enclosing.origin.title);
  const routine = enclosing.inner(unit.nameOf(lambda), { span, params, title, self });
  for (const param of params.filter(({ assigned }) => assigned)) {
    routine.give(routine.use(param), `new Cell(${routine.use(param)})`);
  }
  routine.compile(body, RETURN);
  unit.functions.push(emitRoutine(routine));
  const signature: Signature = { name, arity: exactly(params.length) };
  return {
    make: (captures) =>
      `new Procedure(${params.length},${routine.name},${unit.constant(signature)},${captures})`,
    captures: routine.capturesFrom(enclosing),
  };
}
