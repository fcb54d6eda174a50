import type { Variable } from "../syntax/binding.ts";
import type { Lambda } from "../syntax/tree.ts";
import { TEMPORARY } from "../syntax/writer.ts";
import { exactly, type Signature } from "../values/procedure.ts";
import { isBrief } from "./brief.ts";
import { emitRoutine } from "./emit.ts";
import { RETURN, type Routine } from "./routine.ts";

const INSIDE = ", inside ";

export interface Closure {
  /** The name of its JavaScript function. */
  readonly name: string;
  readonly signature: Signature;
  /** Code that makes the procedure, given code for what it captures. */
  make(captures: string): string;
  readonly captures: string;
}

/** What errors call a function: by its own name and that of the outermost function around it. */
function titleOf(name: string | undefined, around: string | undefined): string | undefined {
  if (name === undefined || name === TEMPORARY) return around;
  if (around === undefined) return name;
  return `${name}${INSIDE}${around.split(INSIDE).at(-1)}`;
}

/** Writes the function for `lambda`, which is inside `enclosing` and perhaps the value of `self`. */
export function compileLambda(lambda: Lambda, enclosing: Routine, self?: Variable): Closure {
  const { name, params, isMethod } = lambda;
  const routine = compileFunction(lambda, enclosing, params, self);
  const signature: Signature = { name, arity: exactly(params.length), isMethod };
  return {
    name: routine.name,
    signature,
    make: (captures) =>
      `new Procedure(${[params.length, routine.name, enclosing.unit.constant(signature), captures]})`,
    captures: routine.capturesFrom(enclosing),
  };
}

/** Writes the function for `lambda`, which is `passed` the variables that it would capture. */
export function compileLifted(
  lambda: Lambda,
  enclosing: Routine,
  passed: readonly Variable[],
): void {
  compileFunction(lambda, enclosing, [...lambda.params, ...passed], undefined);
}

function compileFunction(
  lambda: Lambda,
  enclosing: Routine,
  params: readonly Variable[],
  self: Variable | undefined,
): Routine {
  const { unit } = enclosing;
  const title = titleOf(lambda.name, enclosing.origin.title);
  const origin = { span: lambda.span, params, title, self, isBrief: isBrief(lambda, unit) };
  const routine = enclosing.inner(unit.nameOf(lambda), origin);
  for (const param of lambda.params.filter(({ assigned }) => assigned)) {
    routine.give(routine.use(param), `new Cell(${routine.use(param)})`);
  }
  routine.compile(lambda.body, RETURN);
  unit.functions.push(emitRoutine(routine));
  return routine;
}
