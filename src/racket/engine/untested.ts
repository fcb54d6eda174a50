/** Finds the top-level statements that no test depends on. What they reach is not coverage. */
import type { Target } from "../syntax/binding.ts";
import type { Module } from "../syntax/module.ts";
import { mutationsIn } from "../syntax/mutation.ts";
import { expanded, type Statement, variablesOf } from "../syntax/tree.ts";
import { modulesOf, nodesOf, usesIn } from "../syntax/uses.ts";

/** The built-in names that make or run a test. */
const TESTING = /^(check|test)($|-)|^run-tests?$/;

/** From each statement to some others. */
export type Graph = ReadonlyMap<Statement, readonly Statement[]>;

/**
 * The expressions and constants of `program`, and of the modules that it requires, that are no part
 * of testing it. A test depends on the definitions that it mentions, and on whatever may change them.
 */
export function untestedStatements(program: Module): Set<Statement> {
  const alone = new Map(
    modulesOf(program).flatMap(({ scope, statements }) =>
      statements.map((statement): [Statement, Module] => [
        statement,
        { scope, statements: [statement] },
      ]),
    ),
  );
  const where = (holds: (module: Module) => boolean): Statement[] =>
    [...alone].flatMap(([statement, module]) => (holds(module) ? statement : []));
  const mentions = mentionsAmong(alone);
  const mentioners = reversed(mentions);

  const needed = reachable(reachable(where(hasTest), mentioners), mentions);
  const touchingState = reachable([...needed].filter(isComputed), mentioners);
  const mutating = reachable(where(hasMutation), mentioners);
  const isSetUp = (each: Statement): boolean => mutating.has(each) && touchingState.has(each);
  return new Set(
    [...alone.keys()].filter((each) => isComputed(each) && !needed.has(each) && !isSetUp(each)),
  );
}

export function hasTest(module: Module): boolean {
  return (
    nodesOf(module).some(({ kind }) => kind === "test") ||
    usesIn(module).some(({ name }) => TESTING.test(name))
  );
}

/** Does `module` mutate anything? Defining a structure that has setters counts. */
export function hasMutation(module: Module): boolean {
  const hasSetter = (statement: Statement): boolean =>
    statement.kind === "define-struct" &&
    statement.procedures.some(({ operation }) => operation.role === "set");
  return mutationsIn([module]).length > 0 || module.statements.some(hasSetter);
}

/** Can running `statement` call a function? Defining a function or a structure does not. */
export function isComputed(statement: Statement): boolean {
  if (statement.kind === "define") return expanded(statement.value).kind !== "lambda";
  return statement.kind === "define-values" || statement.kind === "evaluate";
}

export function mentionsAmong(alone: ReadonlyMap<Statement, Module>): Graph {
  const definers = new Map<Target, Statement>();
  for (const statement of alone.keys())
    for (const variable of variablesOf(statement)) definers.set(variable, statement);
  const mentionedIn = (module: Module): Statement[] =>
    nodesOf(module).flatMap((node) => {
      if (node.kind === "set!") return definers.get(node.variable) ?? [];
      return node.kind === "reference" ? (definers.get(node.target) ?? []) : [];
    });
  return new Map([...alone].map(([statement, module]) => [statement, mentionedIn(module)]));
}

function reversed(graph: Graph): Graph {
  const sources = new Map([...graph.keys()].map((each): [Statement, Statement[]] => [each, []]));
  for (const [from, targets] of graph) for (const to of targets) sources.get(to)?.push(from);
  return sources;
}

export function reachable(starts: Iterable<Statement>, graph: Graph): Set<Statement> {
  const found = new Set(starts);
  for (const statement of found) for (const next of graph.get(statement) ?? []) found.add(next);
  return found;
}
