/**
 * A program as statements that are each compiled alone. So a change costs only the compiling of one
 * definition, a test runs with only what it needs, and one statement's error stops no other.
 */

import type { Files } from "../racket/engine/host.ts";
import { Loader, type Program, type Report, Run, type RunOptions } from "../racket/engine/index.ts";
import {
  type Graph,
  hasMutation,
  hasTest,
  isComputed,
  type Module,
  mentionsAmong,
  reachable,
  type Statement,
  type Target,
  walk,
} from "../racket/engine/tree.ts";
import { Random } from "../random/index.ts";
import type { Change } from "./changes.ts";

/** Gives the options of one more run. Its host should show nothing and write no file. */
export type Setting = () => RunOptions;

export class Script {
  readonly modules: readonly Module[];
  /** Functions and structures come first and `check-expect`s last. Otherwise the order is kept. */
  readonly statements: readonly Statement[];
  /** Whether one call can affect the next. */
  readonly hasState: boolean;
  private readonly mentions: Graph;
  private readonly checking: ReadonlySet<Statement>;
  private readonly loader: Loader;
  private readonly blank: Module;
  private readonly units = new WeakMap<Statement, Module>();

  constructor(
    readonly program: Program,
    files: Files,
    /** Says which definitions to skip, because the caller gives their variables values itself. */
    isSupplied: (statement: Statement) => boolean = () => false,
  ) {
    const { context } = program.module.scope;
    this.modules = inRunningOrder([program.module, context.submodules.get("test")]);
    const alone = new Map<Statement, Module>();
    for (const { scope, statements } of this.modules)
      for (const each of statements)
        if (!isSupplied(each)) alone.set(each, { scope, statements: [each] });
    this.statements = [...alone.keys()].sort((a, b) => stageOf(a) - stageOf(b));
    this.hasState = this.modules.some(hasMutation);
    this.mentions = mentionsAmong(alone);
    this.checking = new Set(this.statements.filter((each) => hasTest(alone.get(each) as Module)));
    const { libraries } = context.surroundings;
    this.loader = new Loader(files, { libraries, language: program.language });
    this.blank = this.loader.blank().module;
  }

  /** `statements` and the definitions that they lead to. */
  needs(statements: Iterable<Statement>): Set<Statement> {
    return reachable(statements, this.mentions);
  }

  /** Is it a test, or an expression that leads to a check? */
  isTest(statement: Statement): boolean {
    if (statement.kind !== "evaluate") return statement.kind === "test";
    return [...this.needs([statement])].some((each) => this.checking.has(each));
  }

  /** What to carry out for the sake of `wanted`, in order. With state, any expression may matter. */
  planFor(wanted: readonly Statement[]): Statement[] {
    const setsUp = (each: Statement): boolean => each.kind === "evaluate" && !this.isTest(each);
    const needed = this.needs([
      ...wanted,
      ...(this.hasState ? this.statements.filter(setsUp) : []),
    ]);
    return this.statements.filter((each) => needed.has(each));
  }

  /** An instance in which nothing is defined yet. Each `perform` gets at most `fuel`. */
  newRun(options: RunOptions, fuel = Number.POSITIVE_INFINITY): Run {
    const limits = { ...options.limits, fuel: Math.min(fuel, options.limits?.fuel ?? fuel) };
    return new Run(this.loader, this.program, { ...options, limits });
  }

  /** Carries out `statements` in `run`, with `change` made, up to the first error. */
  perform(run: Run, statements: readonly Statement[], change?: Change): Promise<Report> {
    // Reseed, so that a statement's random numbers do not depend on which others ran before it.
    run.machine.random = new Random(statements.at(-1)?.span.start ?? 0);
    const units = statements.map((each) =>
      this.unitOf(each === change?.original ? change.changed : each),
    );
    return run.include(units, this.loader);
  }

  private unitOf(statement: Statement): Module {
    const unit = this.units.get(statement) ?? { scope: this.blank.scope, statements: [statement] };
    this.units.set(statement, unit);
    return unit;
  }
}

/** Does it define a function or a structure, and so run none of the program's code? */
export function isDeclaration(statement: Statement): boolean {
  return stageOf(statement) === 0;
}

/** All that the names in `statements` mean. */
export function targetsIn(statements: Iterable<Statement>): Set<Target> {
  const targets = new Set<Target>();
  for (const statement of statements)
    walk(statement, (node) => node.kind === "reference" && targets.add(node.target));
  return targets;
}

function stageOf(statement: Statement): number {
  if (statement.kind === "test") return 2;
  const hasOptions = statement.kind === "define-struct" && (statement.guard ?? statement.settings);
  return isComputed(statement) || hasOptions ? 1 : 0;
}

/** `roots`, each after the modules that it requires. */
function inRunningOrder(roots: readonly (Module | undefined)[]): Module[] {
  const ordered = new Set<Module>();
  const visit = (module: Module | undefined): void => {
    if (module === undefined || ordered.has(module)) return;
    module.scope.context.requires.forEach(visit);
    ordered.add(module);
  };
  roots.forEach(visit);
  return [...ordered];
}
