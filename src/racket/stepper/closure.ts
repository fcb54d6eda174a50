/** The student's functions as values, and the compiler as a way to take many steps at once. */

import { Compiler } from "../compiler/index.ts";
import type { Machine, Task } from "../runtime/machine.ts";
import type { Expression, Lambda, Statement } from "../syntax/tree.ts";
import { exactly, maskOf, Procedure, type Result } from "../values/procedure.ts";
import { type Value, VOID } from "../values/value.ts";

/**
 * A `lambda` whose only free names are top-level ones. The stepper substitutes into its body; a
 * primitive, such as `sort` or `big-bang`, calls it as it would any procedure.
 */
export class Closure extends Procedure {
  constructor(
    machine: Machine,
    readonly lambda: Lambda,
    /** The name that it was defined with, which is all that the earlier levels show of it. */
    readonly label: string | undefined,
  ) {
    const { name, params } = lambda;
    super(maskOf(params.length), compiledOnDemand(machine, lambda), {
      name,
      arity: exactly(params.length),
    });
  }
}

function compiledOnDemand(machine: Machine, lambda: Lambda): (...args: Value[]) => Result {
  let compiled: Procedure | undefined;
  function* compileAndCall(args: Value[]): Task {
    compiled = (yield* evaluateAtOnce(machine, lambda)) as Procedure;
    return yield compiled.code(...args);
  }
  return (...args) => (compiled ? compiled.code(...args) : machine.perform(compileAndCall(args)));
}

/** The value of `expression`, found by compiling it. */
export function evaluateAtOnce(machine: Machine, expression: Expression): Task {
  return runAtOnce(machine, { kind: "evaluate", expression, span: expression.span });
}

/** Compiles and runs `statement`, and gives its value if it has one. */
export function* runAtOnce(machine: Machine, statement: Statement): Task {
  let result: Value = VOID;
  yield new Compiler().compileStatements([statement])(machine, (value) => {
    result = value;
  });
  return result;
}
