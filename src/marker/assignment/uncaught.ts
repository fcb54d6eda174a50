/** Tries an assignment's tests on its solution with bugs planted in it. */
import { type Bug, changedText, plantBugs, Script } from "../../bugs/index.ts";
import { Loader, type Program } from "../../racket/engine/index.ts";
import { isProgram } from "../file-names.ts";
import { type Contents, Folder } from "../folder.ts";
import { markSubmission } from "../mark.ts";
import { wantedBy } from "../search/index.ts";
import { type Environment, runOptions } from "../subject.ts";
import { Submission } from "../submission.ts";
import type { Assignment, Problem } from "./index.ts";
import { conditionsOf } from "./models.ts";
import { offered } from "./stand-in.ts";

/** These judge the solution's own tests, which a student's work does not come with, or run nothing. */
const OF_OWN_TESTS: readonly string[] = ["own-tests", "coverage", "bugs", "transcript", "hand"];

export interface Audit {
  readonly planted: number;
  readonly uncaught: readonly Bug[];
}

/** The bugs in `solution` with which it would still earn every mark. */
export async function auditTests(
  assignment: Assignment,
  solution: Contents,
  environment: Environment,
  onProgress?: (done: number, total: number) => void,
): Promise<Audit> {
  const problems = assignment.problems.filter(({ kind }) => !OF_OWN_TESTS.includes(kind));
  const files = new Folder(solution);
  const submission = new Submission(files, wantedBy(assignment));
  const bugs: { bug: Bug; trials: Problem[] }[] = [];
  for (const path of new Set(problems.map(({ file }) => submission.find(file)))) {
    if (path === undefined || !isProgram(path)) continue;
    const own = problems.filter(({ file }) => submission.find(file) === path);
    const conditions = conditionsOf(assignment, own[0] as Problem, files, environment);
    const program = new Loader(files, { libraries: assignment.libraries }).open(path);
    const names = namesTested(program, own);
    const planted = await plantBugs(new Script(program, files), () => runOptions(conditions), {
      names,
    });
    const trials = own.flatMap(oneTestAtATime);
    bugs.push(...planted.map((bug) => ({ bug, trials })));
  }
  const uncaught: Bug[] = [];
  for (const [index, { bug, trials }] of bugs.entries()) {
    onProgress?.(index, bugs.length);
    const path = files.resolve(".", bug.span.source.name);
    const faulty = new Folder(new Map([...solution, [path, changedText(bug)]]));
    const losesMarks = async (problem: Problem): Promise<boolean> => {
      const options = { environment, problems: [problem] };
      const [marks] = (await markSubmission(assignment, faulty, options)).problems;
      return !marks || marks.marks < marks.outOf || marks.tests.some(({ passed }) => !passed);
    };
    if (!(await anyFails(trials, losesMarks))) uncaught.push(bug);
  }
  return { planted: bugs.length, uncaught };
}

/** The names through which tests reach `program`. If they name none, they may reach anything. */
function namesTested({ module }: Program, problems: readonly Problem[]): string[] | undefined {
  const names = problems.flatMap((problem) =>
    problem.kind === "tests" ? [...problem.provides, ...problem["may-provide"]] : [],
  );
  return names.some((name) => offered(module, name)) ? names : undefined;
}

function oneTestAtATime(problem: Problem): Problem[] {
  if (problem.tests.length === 0) return [problem];
  return problem.tests.map((test) => ({ ...problem, review: false, tests: [test] }));
}

/**
 * Does any trial fail? One that does moves to the front, since it is likely to catch the next bug
 * too.
 */
async function anyFails<T>(trials: T[], fails: (trial: T) => Promise<boolean>): Promise<boolean> {
  for (const [index, trial] of trials.entries()) {
    if (!(await fails(trial))) continue;
    trials.unshift(...trials.splice(index, 1));
    return true;
  }
  return false;
}
