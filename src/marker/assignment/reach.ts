/** Finds which of the students' names the tests use, to warn staff of any that no public test uses. */
import {
  type Module,
  modulesOf,
  type Statement,
  type Variable,
  variablesOf,
  walk,
} from "../../racket/engine/tree.ts";
import type { Assignment } from "./index.ts";
import { nameLookedUp } from "./stand-in.ts";

/** The names that `test` uses, itself or through the definitions of `module` and what that requires. */
export function namesReached(test: Statement, module: Module): Set<string> {
  const definitions = new Map<Variable, Statement>();
  for (const statement of modulesOf(module).flatMap(({ statements }) => statements))
    for (const variable of variablesOf(statement)) definitions.set(variable, statement);
  const names = new Set<string>();
  const reached = new Set([test]);
  for (const statement of reached) {
    walk(statement, (node) => {
      const name = nameLookedUp(node);
      if (name !== undefined) names.add(name);
      const definition = node.kind === "reference" && definitions.get(node.target as Variable);
      if (definition) reached.add(definition);
    });
  }
  return names;
}

/** A sentence for each problem with a name that students can leave out and still pass in public. */
export function publicGaps({ problems }: Assignment): string[] {
  return problems.flatMap((problem) => {
    if (problem.kind !== "tests") return [];
    const used = problems
      .flatMap(({ file, tests }) => (file === problem.file ? tests : []))
      .flatMap((test) => (test.secret ? [] : [...(test.uses?.() ?? [])]));
    const untouched = problem.provides.filter((name) => !used.includes(name));
    return untouched.length > 0 ? `${problem.id}: no public test uses ${untouched.join(", ")}` : [];
  });
}
