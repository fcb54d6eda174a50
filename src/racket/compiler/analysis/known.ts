/** What the compiler can tell that a name stands for, so that calls of it can be direct. */
import { misfit } from "../../runtime/arguments.ts";
import { structParts } from "../../runtime/structs.ts";
import { isFixed, type Variable } from "../../syntax/binding.ts";
import {
  type Call,
  type Expression,
  expanded,
  type Lambda,
  type Statement,
  type StructDefinition,
} from "../../syntax/tree.ts";
import { byKeyword } from "../../values/flexible.ts";
import { isBuiltIn, maySuspend, type Primitive } from "../../values/primitive.ts";
import { StructType } from "../../values/struct.ts";
import type { Flexible, Unit } from "../unit.ts";
import { mayBeUndefined } from "./storage.ts";

/** A longer list for a rest parameter would nest too deeply in the emitted code. */
const MOST_ARRANGED = 16;

/** The primitive that `expression` is sure to stand for, be it built in or a structure's. */
export function knownPrimitive(expression: Expression, unit: Unit): Primitive | undefined {
  if (expression.kind !== "reference") return undefined;
  const { target } = expression;
  if (target.kind !== "variable") return target.kind === "primitive" ? target : undefined;
  const known = mayBeUndefined(target, unit) ? undefined : unit.statics.get(target);
  return known instanceof StructType ? undefined : known;
}

/** The function that `call` is sure to reach, if it takes that many arguments. */
export function knownLambda(call: Call, unit: Unit): Lambda | undefined {
  const variable = call.keywords ? undefined : calledVariable(call);
  const lambda = variable && unit.lambdas.get(variable);
  return lambda?.params.length === call.args.length ? lambda : undefined;
}

/** The function with optional, keyword or rest parameters that `call` is sure to reach, if it fits them. */
export function knownFlexible(call: Call, unit: Unit): Flexible | undefined {
  const variable = calledVariable(call);
  const flexible = variable && unit.flexibles.get(variable);
  if (!flexible || call.args.length > MOST_ARRANGED) return undefined;
  const { positional, named } = byKeyword(call.args, call.keywords);
  return misfit(flexible.parameters.signature, positional.length, named) ? undefined : flexible;
}

export function calledVariable({ callee }: Call): Variable | undefined {
  const target = callee.kind === "reference" ? callee.target : undefined;
  return target?.kind === "variable" ? target : undefined;
}

/** Notes what `statement` is sure to define. */
export function foresee(statement: Statement, unit: Unit): void {
  if (statement.kind === "define-struct") foreseeStruct(statement, unit);
  if (statement.kind !== "define" || !isFixed(statement.variable)) return;
  const value = expanded(statement.value);
  if (value.kind === "lambda") unit.lambdas.set(statement.variable, value);
  const flexible = flexibleIn(value);
  if (flexible) unit.flexibles.set(statement.variable, flexible);
}

/** The parts of `expression`, if it is a `lambda` with optional, keyword or rest parameters. */
function flexibleIn(expression: Expression): Flexible | undefined {
  if (expression.kind !== "call" || expression.callee.kind !== "reference") return undefined;
  const { target } = expression.callee;
  const parameters = target.kind === "primitive" ? target.parameters : undefined;
  return parameters && { parameters, worker: expression.args[0] as Lambda };
}

function foreseeStruct(statement: StructDefinition, unit: Unit): void {
  if (statement.type.place !== "module" || statement.guard || statement.settings) return;
  const { parent: named, procedures } = statement;
  const parent =
    named?.kind === "variable"
      ? unit.statics.get(named)
      : named?.kind === "constant" && named.value;
  if (named && (statement.shape.prefab || !(parent instanceof StructType))) return;
  const { type, primitives } = structParts(
    statement,
    parent instanceof StructType ? parent : undefined,
  );
  unit.statics.set(statement.type, type);
  unit.structs.set(statement, { type, primitives });
  for (const [index, { variable }] of procedures.entries()) {
    if (isFixed(variable)) unit.statics.set(variable, primitives[index] as never);
  }
}

/** Those of the commonest primitives whose result is always a boolean, and which never suspend. */
const PREDICATES: ReadonlySet<string> = new Set(
  `= < > <= >= zero? positive? negative? even? odd? number? not false? symbol? symbol=? string?
  string=? char? char=? char<? eq? eqv? equal? empty? null? cons? pair? list? vector?`.split(/\s+/),
);

export function givesBoolean(primitive: Primitive): boolean {
  if (primitive.struct) return primitive.struct.operation.role === "test";
  return isBuiltIn(primitive) && PREDICATES.has(primitive.name) && !maySuspend(primitive);
}
