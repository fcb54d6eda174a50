/** Definitions and the other statements, in a module or in a `local`. */
import type { Variable } from "../syntax/binding.ts";
import {
  type Definition,
  type Evaluation,
  type Expression,
  expanded,
  type Lambda,
  type Local,
  type Statement,
  type StructDefinition,
  type Test,
  type ValuesDefinition,
  variablesOf,
  walk,
} from "../syntax/tree.ts";
import { atom, resultsAtom } from "./atoms.ts";
import { foresee, knownPrimitive } from "./known.ts";
import { compileLambda, compileLifted } from "./lambdas.ts";
import { liftFunctions } from "./lifting.ts";
import { primitiveCall } from "./primitives.ts";
import type { Destination, Routine } from "./routine.ts";
import { mayGiveSeveral } from "./several.ts";
import type { Unit } from "./unit.ts";
import { isInCell, placeOf, store } from "./variables.ts";

export function compileLocal(local: Local, to: Destination, routine: Routine): void {
  const { keyword, statements: written, body } = local;
  const { unit } = routine;
  if (keyword === "local" || keyword === "letrec") findEarlyUses(groupsOf(written), unit);
  const statements = written.filter((statement) => !becomesAlias(statement, unit));
  for (const statement of statements) foresee(statement, unit);
  liftFunctions(local, unit);
  for (const variable of statements.flatMap(variablesOf)) {
    if (variable.slot) continue;
    routine.declare(variable);
    if (isInCell(variable, unit)) routine.give(routine.use(variable), "new Cell(undefined)");
  }
  for (const group of groupsOf(statements)) compileGroup(group, routine);
  routine.compile(body, to);
}

/** `match` and `for` rename variables a great deal. Such a name needs no place of its own. */
function becomesAlias(statement: Statement, unit: Unit): boolean {
  // Coverage must hear of the reference.
  if (statement.kind !== "define" || statement.value.kind !== "reference" || unit.points)
    return false;
  const { target } = statement.value;
  if (target.kind !== "variable" || isInCell(target, unit) || isInCell(statement.variable, unit))
    return false;
  unit.aliases.set(statement.variable, unit.aliases.get(target) ?? target);
  return true;
}

/** Can `statement` run without any of the student's code running? */
export function isInert(statement: Statement): boolean {
  if (statement.kind === "define")
    return ["lambda", "quoted"].includes(expanded(statement.value).kind);
  return (
    statement.kind === "test" ||
    (statement.kind === "define-struct" &&
      !statement.guard &&
      !statement.settings &&
      !statement.parent)
  );
}

/** Neighboring inert statements form a group, and may use each other freely. Any other is alone. */
export function groupsOf(statements: readonly Statement[]): Statement[][] {
  const groups: Statement[][] = [];
  for (const statement of statements) {
    const group = groups.at(-1);
    if (group && isInert(statement) && isInert(group[0] as Statement)) group.push(statement);
    else groups.push([statement]);
  }
  return groups;
}

function findEarlyUses(groups: readonly Statement[][], unit: Unit): void {
  const pending = new Set(groups.flat().flatMap(variablesOf));
  const define = (group: readonly Statement[]): void => {
    for (const variable of group.flatMap(variablesOf)) pending.delete(variable);
  };
  for (const group of groups) {
    if (group.every(isInert)) define(group);
    if (pending.size === 0) return;
    for (const statement of group) {
      walk(statement, (node) => {
        const used =
          node.kind === "reference" ? node.target : node.kind === "set!" && node.variable;
        if (used && used.kind === "variable" && pending.has(used)) unit.early.add(used);
      });
    }
    define(group);
  }
}

/** `show` is given at the top level, for the value of each expression there. */
export function compileGroup(
  group: readonly Statement[],
  routine: Routine,
  show?: (value: string, statement: Evaluation) => void,
): void {
  // Functions of one group may capture each other, so all are made before any is given its captures.
  const captures: string[] = [];
  for (const statement of group) {
    routine.withTemporaries(() => {
      switch (statement.kind) {
        case "define":
          return compileDefinition(statement, routine, captures);
        case "define-values":
          return compileValues(statement, routine, show !== undefined);
        case "define-struct":
          return compileStruct(statement, routine);
        case "test":
          return compileTest(statement, routine);
        case "evaluate": {
          const value = resultsAtom(statement.expression, routine);
          return show?.(value, statement);
        }
      }
    });
  }
  for (const code of captures) routine.do(code);
}

function compileDefinition(
  { variable, value, span }: Definition,
  routine: Routine,
  captures: string[],
): void {
  const { unit } = routine;
  const inner = expanded(value);
  if (inner.kind === "lambda") {
    const passed = unit.lifted.get(variable);
    if (passed) {
      compileLifted(inner, routine, passed);
      return;
    }
    const closure = compileLambda(inner, routine, isInCell(variable, unit) ? undefined : variable);
    store(variable, closure.make("null"), routine);
    if (closure.captures !== "null")
      captures.push(`${placeOf(variable, routine)}.captured=${closure.captures}`);
    return;
  }
  const result = isInCell(variable, unit) ? routine.temporary() : placeOf(variable, routine);
  routine.compile(value, result);
  if (!variable.owner.level)
    insistOnOne(result, value, routine.blaming(span, `unpack(${result},1)`), routine);
  if (isInCell(variable, unit)) store(variable, result, routine);
}

function compileValues(
  { variables, value, span }: ValuesDefinition,
  routine: Routine,
  isAtTop: boolean,
): void {
  const { unit } = routine;
  const names = variables.map((variable) =>
    isInCell(variable, unit) ? routine.temporary() : placeOf(variable, routine),
  );
  const prefix = unit.constant(isAtTop && names.length !== 1 ? "define-values: " : "");
  const unpack = (results: string): string =>
    routine.blaming(span, `unpack(${results},${names.length},${prefix})`);
  const [only] = names.length === 1 ? names : [];
  routine.compile(value, only ?? { names, unpack });
  if (only) insistOnOne(only, value, unpack(only), routine);
  for (const [index, variable] of variables.entries()) {
    if (isInCell(variable, unit)) store(variable, names[index] as string, routine);
  }
}

/** Does `refuse` if the name `result` holds several values of `value`. */
function insistOnOne(result: string, value: Expression, refuse: string, routine: Routine): void {
  const { unit } = routine;
  const inner = expanded(value);
  // Even a program that names no source of several values may go through a hash table's entries.
  const isSuspect =
    unit.meetsSeveralValues || (inner.kind === "call" && knownPrimitive(inner.callee, unit));
  if (isSuspect && mayGiveSeveral(value, unit))
    routine.do(`if(${result} instanceof MultipleValues)${refuse}`);
}

function storeAll(variables: readonly Variable[], array: string, routine: Routine): void {
  const values = routine.temporary();
  routine.give(values, array);
  for (const [index, variable] of variables.entries())
    store(variable, `${values}[${index}]`, routine);
}

function compileStruct(definition: StructDefinition, routine: Routine): void {
  const { unit } = routine;
  const { parent, guard, settings, span } = definition;
  const operands = [
    parent && { kind: "reference" as const, target: parent, span },
    guard,
    settings,
  ];
  const atoms = operands.map((operand) => (operand ? atom(operand, routine) : "undefined"));
  const parts = `structParts(${unit.constant(definition)},${atoms},m)`;
  storeAll(variablesOf(definition), routine.blaming(span, `structValues(m,${parts})`), routine);
}

function compileTest({ check, operands, span }: Test, routine: Routine): void {
  const thunks = operands.map((body) => {
    const thunk: Lambda = { kind: "lambda", name: undefined, params: [], body, span: body.span };
    const closure = compileLambda(thunk, routine);
    return closure.make(closure.captures);
  });
  routine.do(primitiveCall(check, thunks, span, routine).code);
}
