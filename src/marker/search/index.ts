/** Finds the work for one problem in a submission, has it marked, and says what was taken. */
import type { Assignment, Problem } from "../assignment/index.ts";
import { workOf } from "../hand/work.ts";
import type { ProblemMarks } from "../marks.ts";
import type { Subject } from "../subject.ts";
import type { Submission } from "../submission.ts";
import { holderOf } from "./holders.ts";
import { patternOf } from "./likeness.ts";
import type { Place, Wanted } from "./places.ts";
import { compareVersions } from "./versions.ts";

/** What the search needs of the marker. */
export interface Examiner {
  /** Marks `problem` in the file that the submission now gives for it, and in any further `parts`. */
  mark(problem: Problem, parts: readonly string[]): Promise<ProblemMarks>;
  /** The program in that file, if it loads. */
  loaded(problem: Problem): Promise<Subject | undefined>;
}

export function wantedBy({ problems }: Assignment): Wanted[] {
  return problems.map((problem) => ({
    file: problem.file,
    names: "provides" in problem ? problem.provides : [],
  }));
}

export class Search {
  private readonly found = new Map<string, Place>();

  constructor(
    private readonly assignment: Assignment,
    private readonly submission: Submission,
    private readonly examiner: Examiner,
  ) {}

  async mark(problem: Problem): Promise<ProblemMarks> {
    const { submission } = this;
    const { file } = problem;
    const { path, doubt } = await this.placeOf(problem);
    const work = workOf(submission.inventory, path);
    const marks = { ...(await this.markAt(path, problem)), work };
    if (doubt !== undefined) submission.flags.add(doubt);
    if (this.leaderOf(problem) === undefined) {
      const markVersion = (other: string): Promise<ProblemMarks> => this.markAt(other, problem);
      await compareVersions(submission, problem, path, marks, markVersion);
      if (marks.marks < marks.outOf) await this.compareOrFile(problem, path);
    }
    submission.take(file, path);
    if (path === undefined) {
      this.flagIfNothingFound();
      return marks;
    }
    submission.show(path);
    if (submission.places.matches(file).includes(path) || patternOf(file).test(path)) return marks;
    const taken = { message: `${path} was marked as ${file}` };
    return { ...marks, findings: [taken, ...marks.findings] };
  }

  private async placeOf({ id }: Problem): Promise<Place> {
    // The problem that is being marked may have been given only some of its tests.
    const problem = this.assignment.problems.find((each) => each.id === id) as Problem;
    const leader = this.leaderOf(problem);
    const place =
      this.found.get(id) ?? (await (leader ? this.placeOf(leader) : this.seek(problem)));
    this.found.set(id, place);
    return place;
  }

  /** The problem whose names decide which file `problem` is marked in, if that is another. */
  private leaderOf(problem: Problem): Problem | undefined {
    const { problems } = this.assignment;
    const named = "same-file-as" in problem ? problem["same-file-as"] : undefined;
    if (named !== undefined) return problems.find(({ id }) => id === named);
    if (problem.clues?.isAnyFile) return undefined;
    return problems.find(({ file, clues }) => file === problem.file && clues?.isAnyFile);
  }

  private async seek(problem: Problem): Promise<Place> {
    const { submission } = this;
    const place = submission.places.placeOf(problem.file);
    if (problem.kind !== "tests") return place;
    if (problem.clues?.isAnyFile) {
      return holderOf(submission, problem, place, (path) => {
        submission.take(problem.file, path);
        return this.examiner.loaded(problem);
      });
    }
    const path = place.path === undefined ? await this.orFileOf(problem) : undefined;
    return path === undefined ? place : { path };
  }

  /** The path of the problem's `or-file`, if that file passes at least one of the problem's tests. */
  private async orFileOf(problem: Problem): Promise<string | undefined> {
    if (problem.kind !== "tests" || problem["or-file"] === undefined) return undefined;
    const { path } = this.submission.places.placeOf(problem["or-file"]);
    if (path === undefined) return undefined;
    const lenient = { ...problem, language: [], forbid: [], "forbid-mutation": false };
    const { tests } = await this.markAt(path, lenient);
    return tests.some(({ passed }) => passed) ? path : undefined;
  }

  /** A starter file may have been left where the work was expected. */
  private async compareOrFile(problem: Problem, path: string | undefined): Promise<void> {
    const other = path === undefined ? undefined : await this.orFileOf(problem);
    if (other !== undefined && other !== path)
      this.submission.flags.add(`${other} may be meant for ${problem.id}, but ${path} was marked`);
  }

  private async markAt(path: string | undefined, problem: Problem): Promise<ProblemMarks> {
    const parts = problem.kind === "recipe" ? await this.partsOf(problem.file) : [];
    this.submission.take(problem.file, path);
    return this.examiner.mark(problem, parts);
  }

  /** The files among which a student has shared out the assignment's `file`, where they may. */
  private async partsOf(file: string): Promise<string[]> {
    const parts: string[] = [];
    for (const problem of this.assignment.problems) {
      if (problem.file !== file || !problem.clues?.isAnyFile) continue;
      const { path } = await this.placeOf(problem);
      if (path !== undefined) parts.push(path);
    }
    return parts;
  }

  private flagIfNothingFound(): void {
    const { submission } = this;
    const [stray = submission.inventory.paths[0]] = submission.readable();
    const named = this.assignment.problems.filter(({ file }) => !file.includes("*"));
    const isLost = named.every(({ file }) => submission.find(file) === undefined);
    if (isLost && stray !== undefined && submission.flags.size === 0)
      submission.flags.add(`it has none of the assignment's files, but has ${stray}`);
  }
}
