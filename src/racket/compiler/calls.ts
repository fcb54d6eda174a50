import { misfit } from "../runtime/arguments.ts";
import { type Call, type Expression, expanded } from "../syntax/tree.ts";
import { ABSENT } from "../values/flexible.ts";
import { isBuiltIn, type Primitive } from "../values/primitive.ts";
import { atom } from "./atoms.ts";
import { isBrief } from "./brief.ts";
import { formulaShortcut } from "./formulas.ts";
import { LONGEST_INLINE_LIST, pairCode } from "./inline.ts";
import { knownLambda, knownPrimitive } from "./known.ts";
import { type PrimitiveCall, primitiveCall } from "./primitives.ts";
import { type Destination, RETURN, type Routine } from "./routine.ts";
import type { Again } from "./steps.ts";
import { checkDefined, isTopLevel, placeOf } from "./variables.ts";

/** A call of one of these on many numbers is a chain of calls on two. */
const CHAINED = new Set(["+", "-", "*"]);

export function compileCall(call: Call, to: Destination, routine: Routine): void {
  const primitive = call.keywords ? undefined : knownPrimitive(call.callee, routine.unit);
  if (to === RETURN && compileLoop(call, primitive, routine)) return;
  if (!primitive) {
    const code =
      knownCall(call, routine)?.code ??
      flexibleCall(call, routine) ??
      unknownCall(call, to, routine);
    const lambda = knownLambda(call, routine.unit);
    if (lambda && isBrief(lambda, routine.unit)) routine.give(to, code);
    else routine.call(to, code);
    return;
  }
  if (typeof to === "object" && isValues(primitive) && call.args.length === to.names.length) {
    const atoms = call.args.map((arg) => atom(arg, routine));
    for (const [index, name] of to.names.entries()) routine.give(name, atoms[index] as string);
    return;
  }
  const formula = formulaShortcut(call, routine);
  if (!formula) {
    compilePrimitiveCall(primitive, call, to, routine);
    return;
  }
  routine.choose(to, (branch) => {
    routine.when(
      formula.guard,
      branch(() => routine.give(to, formula.value)),
    );
    compilePrimitiveCall(primitive, call, to, routine);
  });
}

function isValues({ name, givesSeveral }: Primitive): boolean {
  return name === "values" && givesSeveral === true;
}

function compilePrimitiveCall(
  primitive: Primitive,
  call: Call,
  to: Destination,
  routine: Routine,
): void {
  const { code, maySuspend } = callOf(primitive, call, routine);
  if (maySuspend) routine.call(to, code);
  else routine.give(to, code);
}

/** Evaluates the arguments of `call`, and gives the code that calls `primitive` on them. */
export function callOf(
  primitive: Primitive,
  { args, span }: Call,
  routine: Routine,
): PrimitiveCall {
  let atoms = args.map((arg) => atom(arg, routine));
  while (atoms.length > 2 && primitive.binary && CHAINED.has(primitive.name)) {
    const partial = routine.temporary();
    routine.give(partial, primitiveCall(primitive, atoms.slice(0, 2), span, routine).code);
    atoms = [partial, ...atoms.slice(2)];
  }
  return primitiveCall(primitive, atoms, span, routine);
}

/** The name of the function that `call` is sure to reach, with as many arguments as it takes. */
function knownFunction(call: Call, { unit }: Routine): string | undefined {
  const lambda = knownLambda(call, unit);
  return lambda && unit.nameOf(lambda);
}

function knownCall(call: Call, routine: Routine): { code: string; args: string[] } | undefined {
  const name = knownFunction(call, routine);
  const { callee } = call;
  if (!name || callee.kind !== "reference" || callee.target.kind !== "variable") return undefined;
  checkDefined(callee.target, callee.span, routine);
  const args = call.args.map((arg) => atom(arg, routine));
  const passed = routine.unit.lifted.get(callee.target);
  for (const variable of passed ?? []) args.push(routine.use(variable));
  const code =
    passed || isTopLevel(callee.target) ? name : `${placeOf(callee.target, routine)}.code`;
  return { code: `${code}(${args})`, args };
}

/** A call that fits a known function's optional, keyword and rest parameters is arranged here. */
function flexibleCall({ callee, args, keywords }: Call, routine: Routine): string | undefined {
  const { unit } = routine;
  if (callee.kind !== "reference" || callee.target.kind !== "variable") return undefined;
  const flexible = unit.flexibles.get(callee.target);
  const written = byKeyword(args, keywords);
  if (!flexible || args.length > LONGEST_INLINE_LIST) return undefined;
  const { parameters, plain } = flexible;
  if (misfit(parameters.signature, written.positional.length, written.named)) return undefined;
  checkDefined(callee.target, callee.span, routine);
  const atoms = args.map((arg) => atom(arg, routine));
  const { positional, named } = byKeyword(atoms, keywords);
  const asCode = { absent: unit.constant(ABSENT), empty: "null", cons: pairCode };
  return `${unit.nameOf(plain)}(${parameters.arrange(positional, named, asCode)})`;
}

function byKeyword<T>(
  args: readonly T[],
  keywords: Call["keywords"] = [],
): { positional: T[]; named: Map<string, T> } {
  const positional = args.filter((_, index) => keywords[index] === undefined);
  const named = new Map<string, T>();
  for (const [index, keyword] of keywords.entries()) {
    if (keyword !== undefined) named.set(keyword, args[index] as T);
  }
  return { positional, named };
}

function unknownCall(
  { callee, args, keywords, span }: Call,
  to: Destination,
  routine: Routine,
): string {
  const procedure = atom(callee, routine);
  const atoms = args.map((arg) => atom(arg, routine));
  if (!keywords) {
    if (to === RETURN && atoms.length === routine.params.length)
      loopIfSameLambda(procedure, atoms, routine);
    const checked = `m.apply(${procedure},[${atoms}])`;
    return routine.blaming(
      span,
      `${procedure}!==null&&${procedure}.count===${atoms.length}?${procedure}.code(${atoms}):${checked}`,
    );
  }
  const { positional, named } = byKeyword(atoms, keywords);
  const entries = Array.from(named, ([name, value]) => `[${routine.unit.constant(name)},${value}]`);
  return routine.blaming(span, `m.apply(${procedure},[${positional}],new Map([${entries}]))`);
}

/** Continuations and state machines call other closures of one lambda, which can then loop. */
function loopIfSameLambda(closure: string, args: readonly string[], routine: Routine): void {
  routine.changesClosure = true;
  const again: Again = { kind: "again", args, code: `${closure}.code(${args})`, closure };
  routine.when(`${closure}!==null&&${closure}.code===${routine.name}`, () => loop(again, routine));
}

/**
 * Compiles a tail call of the function by itself as a loop, and likewise `(cons item self-call)`,
 * which then grows its list at the end. Gives whether `call` was one of those.
 */
function compileLoop(call: Call, primitive: Primitive | undefined, routine: Routine): boolean {
  const [first, rest] = call.args;
  const isCons = primitive?.name === "cons" && isBuiltIn(primitive) && call.args.length === 2;
  const selfCall = expanded(isCons ? (rest as Expression) : call);
  if (selfCall.kind !== "call" || knownFunction(selfCall, routine) !== routine.name) return false;
  const item = isCons ? atom(first as Expression, routine) : undefined;
  if (isCons) {
    routine.listEnd ??= `base+${routine.siteAt(call.span)},${routine.unit.constant(primitive)}`;
    routine.mark(selfCall.span);
  }
  const { code, args } = knownCall(selfCall, routine) as { code: string; args: string[] };
  loop({ kind: "again", args, code, item }, routine);
  return true;
}

function loop(again: Again, routine: Routine): void {
  // The parameters are assigned one by one, so those that move to a later place are copied first.
  const args = again.args.map((arg, position) => {
    if (!routine.params.slice(0, position).includes(arg)) return arg;
    const copy = routine.temporary();
    routine.give(copy, arg);
    return copy;
  });
  routine.loops = true;
  routine.steps.push({ ...again, args });
}
