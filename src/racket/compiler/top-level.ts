/**
 * The statements of a module. Each runs only once, so as few as possible become JavaScript: mostly
 * just the bodies of its functions.
 */

import { Cells, redefined } from "../runtime/cells.ts";
import { DEFAULT_TAG } from "../runtime/continuations.ts";
import { Coverage } from "../runtime/coverage.ts";
import type { Extent } from "../runtime/extents.ts";
import type { Machine, Task } from "../runtime/machine.ts";
import { structValues } from "../runtime/structs.ts";
import { isFixed, type Variable } from "../syntax/binding.ts";
import {
  type Definition,
  expanded,
  type Lambda,
  type Statement,
  variablesOf,
} from "../syntax/tree.ts";
import { isSuspended, maskOf, Procedure, type Result } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { type Value, VOID } from "../values/value.ts";
import { foresee } from "./analysis/known.ts";
import {
  interpretDefinition,
  interpretExpression,
  interpretTest,
  isInterpretable,
} from "./interpreter.ts";
import { constant } from "./ir.ts";
import { Builder, RETURN } from "./lowering/builder.ts";
import { lowerExpression } from "./lowering/expressions.ts";
import { lowerLambda } from "./lowering/lambdas.ts";
import { lowerOutlined } from "./lowering/outlining.ts";
import { groupsOf, isInert, lowerGroup } from "./lowering/statements.ts";
import type { Unit } from "./unit.ts";

/** A module on one machine. */
export interface Instance {
  readonly machine: Machine;
  /** The functions that `Unit.expose` has numbered. */
  readonly codes: readonly ((...args: Value[]) => Result)[];
  readonly show: (value: Value) => void;
}

/** Carries out one statement. */
export type Action = (instance: Instance) => Result;

/** A continuation that a statement captures ends with that statement. */
const PROMPT: Extent = { tag: DEFAULT_TAG };

export function compileTopLevel(
  statements: readonly Statement[],
  unit: Unit,
  mayInterpret: boolean,
): Action[] {
  for (const variable of statements.flatMap(variablesOf)) unit.pending.add(variable);
  for (const statement of statements) foresee(statement, unit);
  return groupsOf(statements).flatMap((group) => {
    const variables = group.flatMap(variablesOf);
    if (group.every(isInert)) for (const variable of variables) unit.pending.delete(variable);
    const actions = group.map((statement) => actionFor(statement, unit, mayInterpret));
    lowerOutlined(unit);
    for (const variable of variables) unit.pending.delete(variable);
    return actions;
  });
}

export function* performAll(actions: readonly Action[], instance: Instance): Task {
  for (const action of actions) {
    const result = instance.machine.extents.within(PROMPT, () => action(instance));
    if (isSuspended(result)) yield result;
  }
  return VOID;
}

function actionFor(statement: Statement, unit: Unit, mayInterpret: boolean): Action {
  if (statement.kind === "define") {
    const value = expanded(statement.value);
    if (value.kind === "lambda") return definingFunction(statement, value, unit);
  }
  const parts = statement.kind === "define-struct" && unit.structs.get(statement);
  if (parts) {
    const variables = variablesOf(statement);
    return ({ machine }) => define(machine, variables, structValues(machine, parts));
  }
  if (unit.points) return coveredAction(statement, unit, unit.points);
  const action = (mayInterpret && interpretedAction(statement)) || compiledAction(statement, unit);
  return definingOnce(statement, action);
}

/** A continuation can finish a definition for a second time, which a constant does not allow. */
function definingOnce(statement: Statement, action: Action): Action {
  const fixed = variablesOf(statement).find(isFixed);
  if (!fixed) return action;
  return (instance) => {
    let isDefined = false;
    return instance.machine.after(action(instance), (value) => {
      if (isDefined) throw redefined(fixed);
      isDefined = true;
      return value;
    });
  };
}

/** Only compiled code reports its coverage. What an untested statement calls does not count. */
function coveredAction(statement: Statement, unit: Unit, points: readonly Span[]): Action {
  const from = points.length;
  const action = definingOnce(statement, compiledAction(statement, unit));
  const to = points.length;
  function forgetting(instance: Instance): Result {
    const forget = instance.machine.state(Coverage).checkpoint(points, from, to);
    return instance.machine.after(action(instance), () => {
      forget();
      return VOID;
    });
  }
  return (instance) =>
    instance.machine.state(Coverage).untested.has(statement)
      ? forgetting(instance)
      : action(instance);
}

function definingFunction({ variable }: Definition, lambda: Lambda, unit: Unit): Action {
  const { routine, signature } = lowerLambda(lambda, builderFor(lambda, unit));
  const index = unit.expose(routine);
  return ({ machine, codes }) => {
    const procedure = new Procedure(
      maskOf(lambda.params.length),
      codes[index] as Procedure["code"],
      signature,
    );
    return define(machine, [variable], [procedure]);
  };
}

function interpretedAction(statement: Statement): Action | undefined {
  if (statement.kind === "define" && isInterpretable(statement.value)) {
    return ({ machine }) => interpretDefinition(machine, statement);
  }
  if (statement.kind === "evaluate" && isInterpretable(statement.expression)) {
    return ({ machine, show }) => interpretExpression(machine, statement.expression, show);
  }
  if (statement.kind === "test" && statement.operands.every((each) => isInterpretable(each))) {
    return ({ machine }) => interpretTest(machine, statement);
  }
  return undefined;
}

function compiledAction(statement: Statement, unit: Unit): Action {
  const builder = builderFor(statement, unit);
  lowerGroup([statement], builder, (value, { span }) =>
    builder.add({ kind: "compute", value: builder.runtime(span, "show", value) }),
  );
  builder.give(RETURN, constant(VOID));
  builder.finish();
  const index = unit.expose(builder.origin.name);
  return ({ codes }) => codes[index]?.() as Result;
}

function builderFor({ span }: Statement | Lambda, unit: Unit): Builder {
  const origin = { name: `main${unit.exposed.length}`, span, params: [], isBounded: false };
  return new Builder(unit, origin, lowerExpression);
}

function define(machine: Machine, variables: readonly Variable[], values: readonly Value[]): Value {
  const cells = machine.state(Cells);
  variables.forEach((variable, index) => {
    cells.of(variable).value = values[index];
  });
  return VOID;
}
