/** Definitions and the other statements, in a module or in a `local`. */
import type { Variable } from "../../syntax/binding.ts";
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
} from "../../syntax/tree.ts";
import type { Span } from "../../values/span.ts";
import { foresee } from "../analysis/known.ts";
import { liftFunctions } from "../analysis/lifting.ts";
import { isInCell } from "../analysis/storage.ts";
import { type Atom, constant, type Step } from "../ir.ts";
import type { Unit } from "../unit.ts";
import { atom, expectOne, resultsAtom } from "./atoms.ts";
import type { Builder, Destination } from "./builder.ts";
import { lowerLambda, lowerLifted } from "./lambdas.ts";
import { initialize, placeOf } from "./variables.ts";

export function lowerLocal(local: Local, to: Destination, builder: Builder): void {
  const { keyword, statements, body } = local;
  const { unit } = builder;
  const groups = groupsOf(statements);
  if (keyword === "local" || keyword === "letrec") findEarlyUses(groups, unit);
  for (const statement of statements) foresee(statement, unit);
  liftFunctions(local, unit);
  for (const variable of statements.flatMap(variablesOf)) {
    if (variable.slot) continue;
    builder.declare(variable);
    if (unit.early.has(variable))
      builder.give(builder.use(variable), { kind: "new-cell", args: [constant(undefined)] });
  }
  for (const group of groups) lowerGroup(group, builder);
  if (keyword === "let") {
    // A `let` makes its variables after all its values, and a continuation may compute the last again.
    for (const variable of groups.slice(0, -1).flat().flatMap(variablesOf))
      if (variable.assigned) initialize(variable, placeOf(variable, builder), builder);
  }
  builder.lower(body, to);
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

/** Notes in `unit.early` each variable that is mentioned before its definition is sure to have run. */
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
export function lowerGroup(
  group: readonly Statement[],
  builder: Builder,
  show?: (value: Atom, statement: Evaluation) => void,
): void {
  // Functions of one group may capture each other, so all are made before any is given its captures.
  const captures: Step[] = [];
  for (const statement of group) {
    builder.withTemporaries(() => {
      switch (statement.kind) {
        case "define":
          return lowerDefinition(statement, builder, captures);
        case "define-values":
          return lowerValues(statement, builder, show !== undefined);
        case "define-struct":
          return lowerStruct(statement, builder);
        case "test":
          return lowerTest(statement, builder);
        case "evaluate": {
          const value = resultsAtom(statement.expression, builder);
          return show?.(value, statement);
        }
      }
    });
  }
  for (const step of captures) builder.add(step);
}

function lowerDefinition(
  { variable, value, span }: Definition,
  builder: Builder,
  captures: Step[],
): void {
  const { unit } = builder;
  const inner = expanded(value);
  const passed = unit.lifted.get(variable);
  if (passed) {
    lowerLifted(unit.flexibles.get(variable)?.worker ?? (inner as Lambda), builder, passed);
    return;
  }
  if (inner.kind === "lambda") {
    const closure = lowerLambda(inner, builder, isInCell(variable, unit) ? undefined : variable);
    const { args: captured } = closure;
    initialize(variable, { ...closure, args: [], isIncomplete: captured.length > 0 }, builder);
    if (captured.length > 0)
      captures.push({ kind: "capture", value: placeOf(variable, builder), captured });
    return;
  }
  lowerSingle(variable, value, builder, variable.owner.level ? undefined : span);
}

/** Defines `variable` as the value of `expression`. With a span to blame, it refuses multiple values. */
function lowerSingle(
  variable: Variable,
  expression: Expression,
  builder: Builder,
  blamed: Span | undefined,
): void {
  const inCell = isInCell(variable, builder.unit);
  const result = inCell ? builder.temporary() : builder.use(variable);
  builder.lower(expression, result);
  if (blamed) expectOne(result, expression, builder, blamed);
  if (inCell) initialize(variable, result, builder);
}

function lowerValues(
  { variables, value, span }: ValuesDefinition,
  builder: Builder,
  isAtTop: boolean,
): void {
  const [only] = variables;
  if (only && variables.length === 1) {
    lowerSingle(only, value, builder, span);
    return;
  }
  const prefix = constant(isAtTop ? "define-values: " : "");
  const results = resultsAtom(value, builder);
  const array = builder.temporary();
  builder.give(array, builder.runtime(span, "unpack", results, constant(variables.length), prefix));
  storeEach(variables, array, builder);
}

function storeEach(variables: readonly Variable[], array: Atom, builder: Builder): void {
  for (const [index, variable] of variables.entries())
    initialize(variable, { kind: "slot", args: [array, constant(index)] }, builder);
}

function lowerStruct(definition: StructDefinition, builder: Builder): void {
  const { parent, guard, settings, span } = definition;
  const operands = [
    parent && { kind: "reference" as const, target: parent, span },
    guard,
    settings,
  ].map((operand) => (operand ? atom(operand, builder) : constant(undefined)));
  const values = builder.temporary();
  builder.give(
    values,
    builder.runtime(span, "defineStruct", { kind: "machine" }, constant(definition), ...operands),
  );
  storeEach(variablesOf(definition), values, builder);
}

function lowerTest({ check, operands, span }: Test, builder: Builder): void {
  const args = operands.map((body) => {
    const thunk: Lambda = { kind: "lambda", name: undefined, params: [], body, span: body.span };
    const temporary = builder.temporary();
    builder.give(temporary, lowerLambda(thunk, builder));
    return temporary;
  });
  const site = builder.siteAt(span);
  builder.add({ kind: "compute", value: { kind: "primitive-call", primitive: check, args, site } });
}
