/** Moving local definitions to the top level, under new names. */
import type { Target, Variable } from "../syntax/binding.ts";
import { type Expression, type Local, type Statement, variablesOf, walk } from "../syntax/tree.ts";
import { referenceTo, replaceReferences, type Term } from "./terms.ts";

export interface Lifted {
  readonly definitions: readonly Statement[];
  /** What takes the place of the `local`. */
  readonly body: Expression;
  readonly lifts: Lifts;
}

/** What has been lifted so far. */
export interface Lifts {
  /** The least number that the next lifted names can get. */
  readonly next: number;
  /** The names of the structures, as they are written. */
  readonly structures: readonly string[];
}

/** A top-level variable that stands for the one that the student wrote. */
export interface LiftedVariable extends Variable {
  readonly original: Variable;
}

/** Every name that `terms` define or use. */
export function namesIn(terms: readonly Term[]): Set<string> {
  const names = new Set<string>();
  const note = (term: Term): void => {
    if (term.kind === "reference") names.add(term.target.name);
    const variables = term.kind === "lambda" ? term.params : variablesOf(term as Statement);
    for (const { name } of variables) names.add(name);
  };
  for (const term of terms) walk(term, note);
  return names;
}

/** The names of a program, which no lifted definition may take. */
export class Names {
  private readonly used: ReadonlySet<string>;
  /** The variables with each name, in any scope, and the built-ins that are used by it. */
  private readonly meanings = new Map<string, Set<Target>>();

  constructor(statements: readonly Statement[]) {
    this.used = namesIn(statements);
    const note = (target: Target): void => {
      this.meanings.set(target.name, (this.meanings.get(target.name) ?? new Set()).add(target));
    };
    for (const statement of statements) {
      walk(statement, (term) => {
        if (term.kind === "reference") note(term.target);
        else variablesOf(term as Statement).forEach(note);
      });
    }
  }

  /** `statement`'s variables, each with the name that it gets when it is lifted with `number`. */
  lifted(
    statement: Statement,
    number: number,
    structures: readonly string[],
  ): [Variable, string][] {
    if (statement.kind !== "define-struct") {
      return variablesOf(statement).map((variable) => [variable, `${variable.name}_${number}`]);
    }
    // A structure's name appears in its printed values, so it gets a number only if the name would
    // clash.
    const { shape, procedures } = statement;
    const clashes =
      structures.includes(shape.name) ||
      procedures.some(({ variable }) => (this.meanings.get(variable.name)?.size ?? 0) > 1);
    const numbered = (name: string): string => {
      const at = name.indexOf(shape.name, name === `make-${shape.name}` ? "make-".length : 0);
      const end = at + shape.name.length;
      return clashes && at >= 0 ? `${name.slice(0, end)}_${number}${name.slice(end)}` : name;
    };
    return variablesOf(statement).map((variable) => [variable, numbered(variable.name)]);
  }

  /** The first number from `next` on with which `statements` take none of the program's names. */
  numberFor(statements: readonly Statement[], { next, structures }: Lifts): number {
    const isTaken = ([{ name }, given]: [Variable, string]): boolean =>
      given !== name && this.used.has(given);
    let number = next;
    while (statements.some((each) => this.lifted(each, number, structures).some(isTaken))) number++;
    return number;
  }
}

/** Lifts the definitions of `local`, adding a number to their names. `let*` gives up only one. */
export function lift(local: Local, earlier: Lifts, names: Names): Lifted {
  const count = local.keyword === "let*" ? 1 : local.statements.length;
  const lifted = local.statements.slice(0, count);
  const remaining = local.statements.slice(count);
  const number = names.numberFor(lifted, earlier);
  const rename = toTopLevel(
    lifted.flatMap((statement) => names.lifted(statement, number, earlier.structures)),
  );
  const defined = lifted.flatMap((each) => (each.kind === "define-struct" ? each.shape.name : []));
  const structures = [...new Set([...earlier.structures, ...defined])];
  return {
    definitions: lifted.map(rename),
    body: rename(remaining.length > 0 ? { ...local, statements: remaining } : local.body),
    lifts: { next: number + 1, structures },
  };
}

/** A program's own statements, with variables of the same kind as lifted ones. */
export function liftProgram(statements: readonly Statement[]): Statement[] {
  return statements.map(
    toTopLevel(statements.flatMap(variablesOf).map((each) => [each, each.name])),
  );
}

type Renaming = <T extends Term>(term: T) => T;

function toTopLevel(names: readonly (readonly [Variable, string])[]): Renaming {
  const copies = new Map<Target, LiftedVariable>();
  for (const [original, name] of names) {
    // As at a prompt, any code that is compiled later must check that it has been defined.
    copies.set(original, { ...original, name, place: "interaction", original });
  }
  return renaming(copies);
}

/** A function that puts each variable's copy in its place, wherever it stands in a term. */
export function renaming(copies: ReadonlyMap<Target, Variable>): Renaming {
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
      const test = procedures.find(({ operation }) => operation.role === "test");
      const shape = {
        ...statement.shape,
        name: test?.variable.name.slice(0, -1) ?? statement.shape.name,
      };
      return { ...statement, shape, type: rename(statement.type), parent, procedures };
    }
    default:
      return statement;
  }
}
