/**
 * Shows what a higher-order primitive does with a student's function, as the calls that it would
 * make: `(map f (list 1 2))` becomes `(list (f 1) (f 2))`. The real primitive is run, on a stand-in
 * that only notes its arguments, so the checks and the order of the calls are the primitive's own.
 */
import { notBoolean } from "../library/functions/teaching.ts";
import type { Machine, Task } from "../runtime/machine.ts";
import type { Exports, Target, Variable } from "../syntax/binding.ts";
import type { Call, Expression, If, Logic } from "../syntax/tree.ts";
import { itemsOf, type List, listFrom } from "../values/list.ts";
import type { RacketError } from "../values/problem.ts";
import { generalProcedure, type Procedure } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { Opaque, type Value } from "../values/value.ts";
import { Closure } from "./closure.ts";
import { callOf, quoted, referenceTo } from "./terms.ts";

/** A question that a primitive asks, with that primitive's error for an answer that is no boolean. */
export interface Asked {
  readonly refuse: (answer: Value) => RacketError;
}

/** A call of a primitive, with a `Closure` among its arguments. */
export interface Use {
  readonly machine: Machine;
  readonly racket: Exports;
  readonly primitive: Procedure;
  readonly args: readonly Value[];
  readonly span: Span;
}

/** What the stand-in gives, in the place of a call's result. */
class Postponed extends Opaque {
  constructor(readonly call: Call) {
    super("call");
  }
}

const UNFOLDINGS: ReadonlyMap<string, (use: Use) => Task<Expression | undefined>> = new Map([
  ["map", listOfCalls],
  ["build-list", listOfCalls],
  ["foldl", nestOfCalls],
  ["foldr", nestOfCalls],
  ["apply", nestOfCalls],
  ["filter", keptItems],
  ["andmap", (use: Use) => questions(use, "and")],
  ["ormap", (use: Use) => questions(use, "or")],
  ["compose", composition],
]);

/** The expression that `use` comes to, if it is one of those that can be unfolded. */
export function* unfold(use: Use): Task<Expression | undefined> {
  const { name = "", printsName } = use.primitive.signature;
  const unfolding = printsName ? UNFOLDINGS.get(name) : undefined;
  return unfolding && (yield* unfolding(use));
}

/** Runs the primitive, with `answer` giving the result of each call that it makes of its function. */
function* rehearse(use: Use, answer: (call: Call) => Value): Task<Value | undefined> {
  const { machine, primitive, args, span } = use;
  const position = primitive.signature.name === "build-list" ? 1 : 0;
  const f = args[position];
  if (!(f instanceof Closure)) return undefined;
  const standIn = generalProcedure(f.signature, (given) => {
    const operands = given.map((value) => expressionOf(value, span));
    return answer(callOf(quoted(f, span), operands, span));
  });
  return yield machine.apply(primitive, args.with(position, standIn));
}

function expressionOf(value: Value, span: Span): Expression {
  return value instanceof Postponed ? value.call : quoted(value, span);
}

function builtIn({ racket, span }: Use, name: string, args: readonly Expression[]): Call {
  return callOf(referenceTo(racket.get(name) as Target, span), args, span);
}

function* listOfCalls(use: Use): Task<Expression | undefined> {
  const results = yield* rehearse(use, (call) => new Postponed(call));
  if (results === undefined) return undefined;
  const calls = itemsOf(results as List).map((result) => expressionOf(result, use.span));
  return calls.length === 0 ? quoted(null, use.span) : builtIn(use, "list", calls);
}

function* nestOfCalls(use: Use): Task<Expression | undefined> {
  const result = yield* rehearse(use, (call) => new Postponed(call));
  return result === undefined ? undefined : expressionOf(result, use.span);
}

/** The calls that the primitive makes if each gives `answer`. There may be none to unfold. */
function* callsMade(use: Use, answer: boolean): Task<Call[] | undefined> {
  const calls: Call[] = [];
  yield* rehearse(use, (call) => {
    calls.push(call);
    return answer;
  });
  return calls.length === 0 ? undefined : calls;
}

function askedBy({ machine, primitive, args }: Use): Asked & { readonly strict: string } {
  const who = primitive.signature.name as string;
  return { strict: who, refuse: notBoolean(machine, who, args[0] as Procedure) };
}

function* questions(use: Use, kind: Logic["kind"]): Task<Expression | undefined> {
  const operands = yield* callsMade(use, kind === "and");
  return operands && { kind, operands, span: use.span, ...askedBy(use) };
}

function* keptItems(use: Use): Task<Expression | undefined> {
  const { span, args } = use;
  const calls = yield* callsMade(use, true);
  if (!calls) return undefined;
  const asked = askedBy(use);
  const choices = itemsOf(args[1] as List).map(
    (item, index): If => ({
      kind: "if",
      question: calls[index] as Call,
      consequent: quoted(listFrom([item]), span),
      alternative: quoted(null, span),
      span,
      ...asked,
    }),
  );
  return builtIn(use, "append", choices);
}

function* composition({ machine, primitive, args, span }: Use): Task<Expression | undefined> {
  const composed = (yield machine.apply(primitive, args)) as Procedure;
  const { name, arity } = composed.signature;
  if (args.length === 1 || arity.min !== arity.max) return undefined;
  const { lambda } = args.find((f) => f instanceof Closure) as Closure;
  const params = Array.from({ length: arity.min }, (_, index) => ({
    ...(lambda.params[0] as Variable),
    name: arity.min === 1 ? "x" : `x${index + 1}`,
  }));
  const [body] = args.reduceRight<Expression[]>(
    (operands, f) => [callOf(quoted(f, span), operands, span)],
    params.map((param) => referenceTo(param, span)),
  );
  return { kind: "lambda", name, params, body: body as Expression, span };
}
