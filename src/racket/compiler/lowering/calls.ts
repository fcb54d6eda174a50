import type { Variable } from "../../syntax/binding.ts";
import type { Call, Lambda } from "../../syntax/tree.ts";
import { ABSENT, byKeyword, type Makings } from "../../values/flexible.ts";
import { foldsLeft, maySuspend, type Primitive } from "../../values/primitive.ts";
import { isBounded } from "../analysis/bounded.ts";
import { calledVariable, knownFlexible, knownLambda, knownPrimitive } from "../analysis/known.ts";
import { isTopLevel } from "../analysis/storage.ts";
import { type Atom, constant, type Operation, type PrimitiveCall } from "../ir.ts";
import { atom } from "./atoms.ts";
import type { Builder, Destination } from "./builder.ts";
import { formulaOf } from "./formulas.ts";
import { checkDefined, placeOf } from "./variables.ts";

const AS_OPERATIONS: Makings<Operation> = {
  absent: constant(ABSENT),
  empty: constant(null),
  cons: (first, rest) => ({ kind: "new-pair", args: [first, rest] }),
};

export function lowerCall(call: Call, to: Destination, builder: Builder): void {
  const { unit } = builder;
  const primitive = call.keywords ? undefined : knownPrimitive(call.callee, unit);
  const lambda = knownLambda(call, unit);
  if (primitive) lowerPrimitiveCall(primitive, call, to, builder);
  else if (!lambda) builder.call(to, flexibleCall(call, builder) ?? unknownCall(call, builder));
  else if (isBounded(lambda, unit)) builder.give(to, knownCall(lambda, call, builder));
  else builder.call(to, knownCall(lambda, call, builder));
}

function lowerPrimitiveCall(
  primitive: Primitive,
  call: Call,
  to: Destination,
  builder: Builder,
): void {
  const lowerInFull = (): void => {
    const value = primitiveCall(primitive, call, builder);
    if (maySuspend(primitive)) builder.call(to, value);
    else builder.give(to, value);
  };
  const formula = formulaOf(call, builder);
  if (!formula) {
    lowerInFull();
    return;
  }
  builder.choose(to, (branch) => {
    const giveFormula = (): void => builder.give(to, formula.value);
    builder.when(formula.guard, true, branch(giveFormula));
    lowerInFull();
  });
}

function argumentsOf({ args }: Call, builder: Builder): Atom[] {
  return args.map((arg) => atom(arg, builder));
}

/** Evaluates the arguments of `call`, and gives the operation that calls `primitive` on them. */
export function primitiveCall(primitive: Primitive, call: Call, builder: Builder): PrimitiveCall {
  let args = argumentsOf(call, builder);
  const site = builder.siteAt(call.span);
  while (args.length > 2 && foldsLeft(primitive)) {
    const partial = builder.temporary();
    builder.give(partial, { kind: "primitive-call", primitive, args: args.slice(0, 2), site });
    args = [partial, ...args.slice(2)];
  }
  return { kind: "primitive-call", primitive, args, site };
}

function knownCall(lambda: Lambda, call: Call, builder: Builder): Operation {
  const variable = calledVariable(call) as Variable;
  checkDefined(variable, call.callee.span, builder);
  const routine = builder.unit.nameOf(lambda);
  const args = argumentsOf(call, builder);
  const passed = builder.unit.lifted.get(variable);
  if (!passed && !isTopLevel(variable))
    return { kind: "closure-call", routine, args: [placeOf(variable, builder), ...args] };
  for (const each of passed ?? []) args.push(builder.use(each));
  return { kind: "known-call", routine, args };
}

/** A call that fits a known function's optional, keyword and rest parameters is arranged here. */
function flexibleCall(call: Call, builder: Builder): Operation | undefined {
  const { unit } = builder;
  const flexible = knownFlexible(call, unit);
  if (!flexible) return undefined;
  const variable = calledVariable(call) as Variable;
  const passed = isTopLevel(variable) ? [] : unit.lifted.get(variable);
  if (!passed) return undefined;
  checkDefined(variable, call.callee.span, builder);
  const { positional, named } = byKeyword(argumentsOf(call, builder), call.keywords);
  const args = flexible.parameters.arrange(positional, named, AS_OPERATIONS);
  for (const each of passed) args.push(builder.use(each));
  return { kind: "known-call", routine: unit.nameOf(flexible.worker), args };
}

function unknownCall(call: Call, builder: Builder): Operation {
  const { callee, keywords, span } = call;
  const args = [atom(callee, builder), ...argumentsOf(call, builder)] as const;
  return { kind: "unknown-call", args, keywords, site: builder.siteAt(span) };
}
