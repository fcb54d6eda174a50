/** What each kind of redex becomes. */
import { reached } from "../compiler/emit/support.ts";
import { Cells, usedTooEarly } from "../runtime/cells.ts";
import type { Machine, Task } from "../runtime/machine.ts";
import type { Exports, Target } from "../syntax/binding.ts";
import type { Call, Expression, Quoted, Reference } from "../syntax/tree.ts";
import { Procedure } from "../values/procedure.ts";
import { Struct } from "../values/struct.ts";
import type { Value } from "../values/value.ts";
import { hasBinders, withoutCapture } from "./capture.ts";
import { type Choice, choose } from "./choices.ts";
import { Closure, evaluateAtOnce } from "./closure.ts";
import type { LiftedVariable } from "./lifting.ts";
import { type Dialect, nameShownFor } from "./notation.ts";
import type { Rule } from "./state.ts";
import { quoted, substitute } from "./terms.ts";
import { unfold } from "./unfolding.ts";

/** What stays the same through all the steps of a program. */
export interface Setting {
  readonly machine: Machine;
  readonly dialect: Dialect;
  /** The names of `#lang racket`, for the calls that the stepper writes itself. */
  readonly racket: Exports;
}

export interface Reduction {
  /** Absent if the result reads the same as the redex, so that there is no step to show. */
  readonly rule: Rule | undefined;
  readonly result: Expression;
}

/** Reduces `redex`, whose parts are values as far as they need to be. It throws Racket's errors. */
export function* reduce(redex: Expression, setting: Setting): Task<Reduction> {
  const { machine } = setting;
  if (redex.kind === "reference") return lookUp(redex, setting);
  if (redex.kind === "failure") throw reached(redex.problem);
  if (redex.kind === "call" && !redex.keywords) return yield* apply(redex, setting);
  if (redex.kind === "lambda") {
    return { rule: undefined, result: quoted(new Closure(machine, redex, undefined), redex.span) };
  }
  return { rule: "whole", result: quoted(yield* evaluateAtOnce(machine, redex), redex.span) };
}

export function reduceChoice(choice: Choice, answer: Value): Reduction {
  return { rule: "choice", result: choose(choice, answer) };
}

function lookUp({ target, span }: Reference, { machine, dialect }: Setting): Reduction {
  const value = valueNamed(target, machine);
  const isShownAlready =
    target.kind === "primitive" ||
    (target.kind === "constant" && typeof value === "boolean") ||
    nameShownFor(value, dialect) === target.name;
  return { rule: isShownAlready ? undefined : "name", result: quoted(value, span) };
}

function valueNamed(target: Target, machine: Machine): Value {
  if (target.kind === "constant") return target.value;
  if (target.kind === "primitive") return machine.procedureOf(target);
  const { value } = machine.state(Cells).of(target);
  if (value === undefined) throw usedTooEarly((target as LiftedVariable).original ?? target);
  return value;
}

function* apply(call: Call, setting: Setting): Task<Reduction> {
  const { machine, racket, dialect } = setting;
  const { span } = call;
  const f = (call.callee as Quoted).value;
  const args = call.args.map((arg) => (arg as Quoted).value);
  if (f instanceof Closure && f.lambda.params.length === args.length) {
    const body = substitute(f.lambda.body, f.lambda.params, args);
    // Only functions, lists and structures are written with names.
    const mayCapture = args.some((arg) => typeof arg === "object") && hasBinders(f.lambda);
    return { rule: "call", result: mayCapture ? withoutCapture(body, dialect) : body };
  }
  if (f instanceof Procedure && args.some((arg) => arg instanceof Closure)) {
    const result = yield* unfold({ machine, racket, primitive: f, args, span });
    if (result?.kind === "lambda")
      return { rule: "unfold", result: withoutCapture(result, dialect) };
    if (result) return { rule: "unfold", result };
  }
  const { state } = machine.random;
  const value = yield machine.apply(f, args);
  const result = quoted(value, span);
  if (isSpelledAs(value, f as Procedure, args, dialect)) return { rule: undefined, result };
  return { rule: machine.random.state === state ? "primitive" : "chance", result };
}

/** Is the call of `f` on `args` the very way that its `value` is written? */
function isSpelledAs(
  value: Value,
  f: Procedure,
  args: readonly Value[],
  dialect: Dialect,
): boolean {
  const { name } = f.signature;
  if (name === (dialect.style.abbreviateLists ? "list" : "cons")) return args.length > 0;
  if (!(value instanceof Struct) || name !== `make-${value.type.shape.name}`) return false;
  const fields = value.fields();
  return fields.length === args.length && fields.every((field, index) => field === args[index]);
}
