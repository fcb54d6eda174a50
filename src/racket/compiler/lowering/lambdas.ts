import type { Variable } from "../../syntax/binding.ts";
import type { Lambda } from "../../syntax/tree.ts";
import { TEMPORARY } from "../../syntax/writer.ts";
import { exactly } from "../../values/procedure.ts";
import { isBounded } from "../analysis/bounded.ts";
import type { Closure } from "../ir.ts";
import { type Builder, RETURN } from "./builder.ts";

const INSIDE = ", inside ";

/** What errors call a function: by its own name and that of the outermost function around it. */
function titleOf(name: string | undefined, around: string | undefined): string | undefined {
  if (name === undefined || name === TEMPORARY) return around;
  if (around === undefined) return name;
  return `${name}${INSIDE}${around.split(INSIDE).at(-1)}`;
}

/** Makes the routine for `lambda`, which is inside `enclosing` and perhaps the value of `self`. */
export function lowerLambda(lambda: Lambda, enclosing: Builder, self?: Variable): Closure {
  const { name, params, isMethod } = lambda;
  const { origin, captured } = lowerFunction(lambda, enclosing, params, self);
  return {
    kind: "closure",
    routine: origin.name,
    signature: { name, arity: exactly(params.length), isMethod },
    args: Array.from(captured, (variable) => enclosing.use(variable)),
  };
}

/** Makes the routine for `lambda`, which is `passed` the variables that it would capture. */
export function lowerLifted(lambda: Lambda, enclosing: Builder, passed: readonly Variable[]): void {
  lowerFunction(lambda, enclosing, [...lambda.params, ...passed], undefined);
}

function lowerFunction(
  lambda: Lambda,
  enclosing: Builder,
  params: readonly Variable[],
  self: Variable | undefined,
): Builder {
  const { unit } = enclosing;
  const builder = enclosing.inner({
    name: unit.nameOf(lambda),
    span: lambda.span,
    params,
    title: titleOf(lambda.name, enclosing.origin.title),
    self,
    isBounded: isBounded(lambda, unit),
  });
  for (const param of lambda.params) {
    const local = builder.use(param);
    if (param.assigned) builder.give(local, { kind: "new-cell", args: [local] });
  }
  builder.lower(lambda.body, RETURN);
  builder.finish();
  return builder;
}
