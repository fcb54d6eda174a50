/** Staff's right and wrong programs for a problem of bugs. */
import { Model } from "../../bugs/graft.ts";
import { type Change, describeWitness, locateChange, plantBugs, Script } from "../../bugs/index.ts";
import { FileError, type Files } from "../../racket/engine/host.ts";
import {
  type Libraries,
  Loader,
  type Program,
  type RunOptions,
} from "../../racket/engine/index.ts";
import type { Target } from "../../racket/engine/tree.ts";
import { findingOf, refusalOf } from "../finding.ts";
import { TOP } from "../folder.ts";
import { located } from "../marks.ts";
import { Mistake } from "../mistake.ts";
import { type Conditions, type Environment, runOptions } from "../subject.ts";
import type { ProblemSettings } from "./settings.ts";
import { lacks, offered } from "./stand-in.ts";

/** A program that a student's tests should tell from a right one. */
export interface Wrong {
  readonly name: string;
  readonly model: Model;
  /** These two are set on a bug that was planted. */
  readonly change?: Change;
  readonly witness?: string;
}

/** A student's copy of an assignment has only the public ones among staff's programs. */
export function modelsOf(
  problem: ProblemSettings & { kind: "bugs" },
  files: Files,
  libraries: Libraries,
  { publicOnly }: { readonly publicOnly?: boolean },
): Models | undefined {
  const isThere = (path: string): boolean => files.kind(files.resolve(TOP, path)) === "file";
  const isWithheld = publicOnly && ![...problem.right, ...problem.wrong].every(isThere);
  const right = [...(isWithheld ? [] : problem.right), ...problem["public-right"]];
  const wrong = [...(isWithheld ? [] : problem.wrong), ...problem["public-wrong"]];
  return right.length > 0 ? new Models({ ...problem, right, wrong }, files, libraries) : undefined;
}

/** Throws a `Mistake` if the file is missing or does not compile. */
export function openStaffProgram(path: string, loader: Loader): Program {
  try {
    return loader.open(path);
  } catch (thrown) {
    if (thrown instanceof FileError) throw new Mistake(`the assignment has no file ${path}`);
    throw new Mistake(located({ file: path, ...refusalOf(thrown) }));
  }
}

/** The conditions for running a program of staff's own. */
export function conditionsOf(
  { seed }: { readonly seed: number },
  { limits }: Pick<Conditions, "limits">,
  files: Files,
  environment: Environment,
): Conditions {
  return { files, environment, limits, seed, flags: new Set() };
}

export class Models {
  readonly rights: readonly [Model, ...Model[]];
  private readonly given: readonly Wrong[];
  private planted: Promise<Wrong[]> | undefined;

  /** Throws a `Mistake` if a program does not compile, or lacks a name. */
  constructor(
    private readonly problem: ProblemSettings & { kind: "bugs" },
    private readonly files: Files,
    libraries: Libraries,
  ) {
    const loader = new Loader(files, { libraries });
    const modelAt = (path: string): Model => this.modelOf(path, loader);
    this.rights = problem.right.map(modelAt) as [Model];
    this.given = problem.wrong.map((name) => ({ name, model: modelAt(name) }));
  }

  /** Throws a `Mistake` if a program has an error before any test could call it. */
  async rehearse(conditions: Conditions): Promise<void> {
    for (const { script, plan } of [...this.rights, ...this.given.map(({ model }) => model)]) {
      const { error } = await script.perform(script.newRun(this.optionsOf(conditions)), plan);
      if (error) throw new Mistake(located(findingOf(error)));
    }
  }

  /** Those that staff gave, or else bugs that are planted when they are first wanted. */
  async wrongs(conditions: Conditions): Promise<readonly Wrong[]> {
    if (this.given.length > 0) return this.given;
    this.planted ??= this.plant(conditions);
    return this.planted;
  }

  private async plant(conditions: Conditions): Promise<Wrong[]> {
    const [model, ...others] = this.rights;
    const bugs = await plantBugs(model.script, () => this.optionsOf(conditions), {
      names: this.problem.provides,
      others: others.map(({ script }) => script),
    });
    return bugs.map((bug) => ({
      name: locateChange(bug),
      model,
      change: bug,
      witness: describeWitness(bug),
    }));
  }

  private optionsOf(conditions: Conditions): RunOptions {
    return runOptions({ ...conditions, files: this.files });
  }

  private modelOf(path: string, loader: Loader): Model {
    const { files } = this;
    const program = openStaffProgram(path, loader);
    const targets = this.problem.provides.map((name): [string, Target] => {
      const target = offered(program.module, name);
      if (target === undefined) throw new Mistake(`${path}: ${lacks(program.module, name)}`);
      return [name, target];
    });
    return new Model(new Script(program, files), new Map(targets));
  }
}
