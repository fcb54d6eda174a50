/** Finds the work for one problem in a submission, has it marked, and says what was taken. */
import type { Assignment, Problem } from "../assignment/index.ts";
import type { ProblemMarks } from "../marks.ts";
import type { Submission } from "../submission.ts";
import { patternOf } from "./likeness.ts";
import type { Place, Wanted } from "./places.ts";
import { compareVersions } from "./versions.ts";

/** What the search needs of the marker. */
export interface Examiner {
  /** Marks `problem` in the file that the submission now gives for it. */
  mark(problem: Problem): Promise<ProblemMarks>;
}

export function wantedBy({ problems }: Assignment): Wanted[] {
  return problems.map((problem) => ({
    file: problem.file,
    names: "provides" in problem ? problem.provides : [],
  }));
}

export class Search {
  constructor(
    private readonly assignment: Assignment,
    private readonly submission: Submission,
    private readonly examiner: Examiner,
  ) {}

  async mark(problem: Problem): Promise<ProblemMarks> {
    const { submission } = this;
    const { file } = problem;
    const { path, doubt } = await this.placeOf(problem);
    const marks = await this.markAt(path, problem);
    if (doubt !== undefined) submission.flags.add(doubt);
    await compareVersions(submission, file, path, marks, (other) => this.markAt(other, problem));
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

  private async placeOf(problem: Problem): Promise<Place> {
    return this.submission.places.placeOf(problem.file);
  }

  private markAt(path: string | undefined, problem: Problem): Promise<ProblemMarks> {
    this.submission.take(problem.file, path);
    return this.examiner.mark(problem);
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
