/** Problems on what a student wrote around their code. A file need not run to earn these. */
import type { Loader } from "../../racket/engine/index.ts";
import { decodeFile } from "../../racket/engine/saved.ts";
import type { RichSource } from "../../racket/engine/text.ts";
import type { Problem } from "../assignment/index.ts";
import { refusalOf } from "../finding.ts";
import { TOP } from "../folder.ts";
import type { Evidence } from "../marks.ts";
import { breachesOf } from "../rules.ts";
import type { Conditions } from "../subject.ts";
import type { Submission } from "../submission.ts";
import { tryDefinition, tryTemplate } from "./data-definition.ts";
import { tryRecipe } from "./recipe.ts";
import { trySteps } from "./steps.ts";

const KINDS = ["data-definition", "template", "recipe", "steps"] as const;

export type DesignProblem = Problem & { readonly kind: (typeof KINDS)[number] };

export function isOnDesign(problem: Problem): problem is DesignProblem {
  return KINDS.some((kind) => kind === problem.kind);
}

/** Only the recipe is marked in more than the first of `paths`. */
export async function tryDesign(
  problem: DesignProblem,
  paths: readonly [string, ...string[]],
  submission: Submission,
  loader: Loader,
  conditions: Conditions,
): Promise<Evidence> {
  const { files, flags } = conditions;
  const [path] = paths;
  let source: RichSource;
  try {
    source = decodeFile(path, files.read(files.resolve(TOP, path)));
    // Checking rules means loading the program, so it is loaded only if the problem has rules.
    const hasRules =
      problem.language.length + problem.forbid.length > 0 || problem["forbid-mutation"];
    const breaches = hasRules ? breachesOf(loader.open(path), problem) : [];
    if (breaches.length > 0) return { share: 0, tests: [], findings: breaches };
  } catch (thrown) {
    return { share: 0, tests: [], findings: [refusalOf(thrown)] };
  }
  switch (problem.kind) {
    case "data-definition":
      return tryDefinition(source, problem, flags);
    case "template":
      return tryTemplate(source, problem, flags);
    case "recipe":
      return tryRecipe([...new Set(paths)], submission.readable(), problem, loader, conditions);
    case "steps":
      return trySteps(path, problem, conditions);
  }
}
