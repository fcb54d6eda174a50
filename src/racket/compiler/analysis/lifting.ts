/**
 * Lambda lifting. A local function that is only ever called, such as the loop of a named `let` or a
 * `for`, needs no closure: each call also passes the variables that it would have captured.
 */

import type { Target, Variable } from "../../syntax/binding.ts";
import {
  type Expression,
  type Lambda,
  type Local,
  type Statement,
  variablesOf,
  walk,
} from "../../syntax/tree.ts";
import type { Unit } from "../unit.ts";
import { knownFlexible, knownLambda } from "./known.ts";
import { isInCell, isTopLevel } from "./storage.ts";

/** Past this many, passing them costs more than a closure does. */
const MOST_PASSED = 24;

/** Notes in `unit.lifted` those functions of `local` that can be lifted. */
export function liftFunctions(local: Local, unit: Unit): void {
  const functions = calledOnly(local, unit);
  const uses = new Map(Array.from(functions, ([name, lambda]) => [name, freeIn(lambda, unit)]));
  const lifted = new Map<Variable, Variable[]>();
  for (const [name, own] of uses) {
    // A set's iterator also visits what is added on the way.
    const needed = new Set(own);
    for (const variable of needed) for (const more of uses.get(variable) ?? []) needed.add(more);
    const passed = [...needed].filter((variable) => !functions.has(variable));
    if (passed.length > MOST_PASSED) return;
    lifted.set(name, passed);
  }
  for (const [name, passed] of lifted) unit.lifted.set(name, passed);
}

/** The functions of `local` whose every mention is a call with arguments that fit. */
function calledOnly(local: Local, unit: Unit): Map<Variable, Lambda> {
  const functions = new Map<Variable, Lambda>();
  for (const variable of local.statements.flatMap(variablesOf)) {
    const lambda = unit.lambdas.get(variable) ?? unit.flexibles.get(variable)?.worker;
    if (lambda && !isInCell(variable, unit)) functions.set(variable, lambda);
  }
  if (functions.size === 0) return functions;
  let fittingCallee: Expression | undefined;
  walk(local, (node) => {
    if (node.kind === "call") {
      if (knownLambda(node, unit) ?? knownFlexible(node, unit)) fittingCallee = node.callee;
    } else if (node !== fittingCallee) {
      functions.delete(mentionedBy(node) as Variable);
    }
  });
  return functions;
}

/** The variables of enclosing functions that `lambda` uses, or passes to those already lifted. */
export function freeIn(lambda: Lambda, unit: Unit): Variable[] {
  const own = new Set<Variable>();
  const used = new Set<Variable>();
  const use = (variable: Variable): void => {
    for (const each of variable.slot ? [variable.slot.object, variable.slot.key] : [variable])
      if (!isTopLevel(each) && !own.has(each)) used.add(each);
  };
  walk(lambda, (node) => {
    if (node.kind === "lambda") for (const param of node.params) own.add(param);
    if (node.kind === "local")
      for (const each of node.statements.flatMap(variablesOf)) {
        own.add(each);
        if (each.slot) use(each);
      }
    const target = mentionedBy(node);
    if (target?.kind === "variable") use(target);
  });
  return [...used].flatMap((each) => unit.lifted.get(each) ?? each);
}

function mentionedBy(node: Expression | Statement): Target | undefined {
  switch (node.kind) {
    case "reference":
      return node.target;
    case "set!":
      return node.variable;
    case "define-struct":
      return node.parent;
    default:
      return undefined;
  }
}
