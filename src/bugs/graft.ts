/** A student's tests, with staff's definitions in the place of the student's own. */
import type { Run } from "../racket/engine/index.ts";
import { Cells } from "../racket/engine/machine.ts";
import {
  type Binding,
  nodesOf,
  type Statement,
  type StructDefinition,
  type Target,
  type Variable,
  variablesOf,
} from "../racket/engine/tree.ts";
import type { Value } from "../racket/engine/values.ts";
import type { Change } from "./changes.ts";
import { type LeftOut, Salvage, type SalvageOptions } from "./salvage.ts";
import { Script, targetsIn } from "./script.ts";
import type { Version } from "./suite.ts";

/** One of staff's programs, right or wrong. */
export class Model {
  readonly structures: readonly StructDefinition[];
  readonly plan: readonly Statement[];

  constructor(
    readonly script: Script,
    /** What it has by each of the names that tests may use. */
    readonly offered: ReadonlyMap<string, Target>,
  ) {
    const targets = new Set(offered.values());
    const isOffered = (each: Statement): boolean => variablesOf(each).some((it) => targets.has(it));
    this.structures = script.statements.filter((each) => each.kind === "define-struct");
    this.plan = script.planFor([...this.structures, ...script.statements.filter(isOffered)]);
  }

  /** Its own counterpart of a structure of someone else's, whose fields may have other names. */
  structureLike({ shape }: StructDefinition): StructDefinition | undefined {
    return this.structures.find(
      (own) => own.shape.name === shape.name && own.shape.fields.length === shape.fields.length,
    );
  }
}

/**
 * The student's file is compiled once, against the first right program. Before each run, the
 * variables that it takes from there are filled from whichever program is being tried.
 */
export class Graft {
  readonly script: Script;
  readonly leftOut: readonly LeftOut[];
  /** Those that use staff's definitions, or that do not compile. */
  readonly tests: readonly Statement[];
  /** The structures that are staff's, though the student may have written them too. */
  private readonly structures: readonly StructDefinition[];

  /** Throws if the file at `path` is no program at all. */
  constructor(
    path: string,
    private readonly first: Model,
    { files, libraries }: Pick<SalvageOptions, "files" | "libraries">,
  ) {
    const { language, module } = first.script.program;
    const replacing = first.offered;
    const supplying = new Map<string, Binding>();
    for (const structure of first.structures) {
      for (const { variable } of structure.procedures) supplying.set(variable.name, variable);
      const { name } = structure.shape;
      const type = module.scope.definitions().get(name);
      if (type?.kind === "struct" && type.constructs) supplying.set(name, type);
    }
    const salvage = new Salvage({ files, libraries, language, replacing, supplying });
    const program = salvage.open(path);
    const isShared = (each: Statement): boolean =>
      each.kind === "define-struct" && first.structureLike(each) !== undefined;
    const script = new Script(program, files, isShared);
    this.script = script;
    this.leftOut = salvage.leftOut;
    const own = script.modules.flatMap(({ statements }) => statements.filter(isShared));
    this.structures = [...first.structures, ...(own as StructDefinition[])];
    this.tests = script.statements.filter((each) => script.isTest(each) && this.isRelevant(each));
  }

  /** `model`, with any `change` made, as a version for the tests to run against. */
  against(model: Model, change?: Change): Version {
    return {
      prepare: async (run) => {
        const report = await model.script.perform(run, model.plan, change);
        this.fill(run, model);
        return report;
      },
    };
  }

  private isRelevant(test: Statement): boolean {
    const targets = targetsIn(this.script.needs([test]));
    const nodes = nodesOf({ ...this.script.program.module, statements: [test] });
    return (
      [...this.first.offered.values()].some((target) => targets.has(target)) ||
      nodes.some(({ kind }) => kind === "failure")
    );
  }

  private fill({ machine }: Run, model: Model): void {
    const cells = machine.state(Cells);
    const valueAt = (target: Target): Value | undefined => {
      if (target.kind === "variable") return cells.of(target).value;
      return target.kind === "constant" ? target.value : machine.procedureOf(target);
    };
    const link = (variable: Target, source: Target | undefined): void => {
      if (variable.kind === "variable" && source && source !== variable)
        cells.of(variable).value = valueAt(source);
    };
    for (const [name, target] of this.first.offered) link(target, model.offered.get(name));
    for (const structure of this.structures) {
      const counterpart = model.structureLike(structure);
      link(structure.type, counterpart?.type);
      for (const procedure of structure.procedures)
        link(procedure.variable, counterpart && procedureLike(procedure, counterpart));
    }
  }
}

type StructProcedure = StructDefinition["procedures"][number];

function procedureLike(wanted: StructProcedure, within: StructDefinition): Variable | undefined {
  const jobOf = ({ operation }: StructProcedure): string =>
    `${operation.role} ${"field" in operation && operation.field}`;
  return within.procedures.find((each) => jobOf(each) === jobOf(wanted))?.variable;
}
