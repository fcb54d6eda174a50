/** Moving local definitions to the top level, under new names. */
import type { Target, Variable } from "../syntax/binding.ts";
import { type Expression, type Local, type Statement, variablesOf } from "../syntax/tree.ts";
import { referenceTo, replaceReferences, type Term } from "./terms.ts";

export interface Lifted {
  readonly definitions: readonly Statement[];
  /** What takes the place of the `local`. */
  readonly body: Expression;
}

/** A top-level variable that stands for the one that the student wrote. */
export interface LiftedVariable extends Variable {
  readonly original: Variable;
}

/** Lifts the definitions of `local`, adding `number` to their names. `let*` gives up only one. */
export function lift(local: Local, number: number): Lifted {
  const count = local.keyword === "let*" ? 1 : local.statements.length;
  const lifted = local.statements.slice(0, count);
  const remaining = local.statements.slice(count);
  const rename = renamer(lifted, `_${number}`);
  return {
    definitions: lifted.map(rename),
    body: rename(remaining.length > 0 ? { ...local, statements: remaining } : local.body),
  };
}

/** A program's own statements, with variables of the same kind as lifted ones. */
export function liftProgram(statements: readonly Statement[]): Statement[] {
  return statements.map(renamer(statements, ""));
}

/** A function that gives new variables for those of `statements`, wherever they stand in a term. */
function renamer(statements: readonly Statement[], suffix: string): <T extends Term>(term: T) => T {
  const copies = new Map<Target, LiftedVariable>();
  for (const statement of statements) {
    // A structure's values print with its name as written, so its procedures keep theirs.
    const ending = statement.kind === "define-struct" ? "" : suffix;
    for (const original of variablesOf(statement)) {
      const name = original.name + ending;
      // As at a prompt, any code that is compiled later must check that it has been defined.
      copies.set(original, { ...original, name, place: "interaction", original });
    }
  }
  const copyOf = <T extends Target>(old: T): T | Variable => copies.get(old) ?? old;
  return (term) =>
    replaceReferences(defining(term, copyOf) as typeof term, (use) =>
      copies.has(use.target) ? referenceTo(copyOf(use.target), use.span) : use,
    );
}

function defining(statement: Term, rename: <T extends Target>(old: T) => T | Variable): Term {
  switch (statement.kind) {
    case "define":
      return { ...statement, variable: rename(statement.variable) };
    case "define-values":
      return { ...statement, variables: statement.variables.map(rename) };
    case "define-struct": {
      const procedures = statement.procedures.map(({ variable, operation }) => ({
        variable: rename(variable),
        operation,
      }));
      const parent = statement.parent && rename(statement.parent);
      return { ...statement, type: rename(statement.type), parent, procedures };
    }
    default:
      return statement;
  }
}
