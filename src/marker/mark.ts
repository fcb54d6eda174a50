/** Marks one submission. It needs no host beyond `Files`, so it runs in a worker or in a browser. */

import type { Files } from "../racket/engine/host.ts";
import { type Libraries, Loader, type Program, reportOfRefusal } from "../racket/engine/index.ts";
import { type Assignment, isOurs, marksFor, type Problem } from "./assignment/index.ts";
import { lacks, offered } from "./assignment/stand-in.ts";
import { findingOf } from "./finding.ts";
import {
  type Evidence,
  evidenceOf,
  type Finding,
  located,
  type Marks,
  type ProblemMarks,
  partOf,
  type TestResult,
} from "./marks.ts";
import { tryBugs } from "./problems/bugs.ts";
import { tryCoverage } from "./problems/coverage.ts";
import { type DesignProblem, isOnDesign, tryDesign } from "./problems/design.ts";
import { tryOwnTests } from "./problems/own-tests.ts";
import { tryPlay } from "./problems/play.ts";
import { reviewFindings } from "./problems/review.ts";
import { faultsExposed, formOf, replaysOf, type Target } from "./problems/transcript.ts";
import { breachesOf } from "./rules.ts";
import { Search, wantedBy } from "./search/index.ts";
import { withNamesFound } from "./search/renamed.ts";
import { type Conditions, type Environment, runOptions, Subject } from "./subject.ts";
import { Submission } from "./submission.ts";
import { parseTranscript } from "./transcript/index.ts";
import { weighed } from "./weights.ts";

export interface SubmissionOptions {
  readonly environment: Environment;
  /** Whether to draw frames of games, and the pictures in the source. */
  readonly frames?: boolean;
  /** The problems to try. By default, all of the assignment's. */
  readonly problems?: readonly Problem[];
  /** Takes each program that is expanded for marking, by its path. */
  readonly expanded?: Map<string, Program>;
}

/** The marks of the submission whose folder is `files`. Its programs can read all that `files` can. */
export async function markSubmission(
  assignment: Assignment,
  files: Files,
  options: SubmissionOptions,
): Promise<Marks> {
  const submission = new Submission(files, wantedBy(assignment));
  const search = new Search(assignment, submission, new Marker(assignment, submission, options));
  const problems: ProblemMarks[] = [];
  for (const problem of options.problems ?? assignment.problems)
    problems.push(await search.mark(problem));
  return { problems, flags: [...submission.flags], sources: submission.sources(options.frames) };
}

/** What `evidence` earns for `problem`. */
export function graded(
  problem: Problem,
  { share, ...evidence }: Evidence,
  flags: Iterable<string>,
): ProblemMarks {
  const outOf = marksFor(problem);
  const marks = partOf(outOf, share);
  const awaiting = problem.rubric?.marks ? { awaiting: problem.rubric.marks } : {};
  const { id } = problem;
  return weighed(problem, { id, marks, outOf, ...awaiting, ...evidence, flags: [...flags] });
}

/** The evidence of a problem that earns nothing, for these reasons, and whose tests are not run. */
export function noEvidence(findings: readonly Finding[]): Evidence {
  return { share: 0, tests: [], findings };
}

type Of<Kind> = Problem & { readonly kind: Kind };

class Marker {
  /** Problems that share a file share its compiled code. */
  private readonly loader: Loader;

  constructor(
    private readonly assignment: Assignment,
    private readonly submission: Submission,
    private readonly options: SubmissionOptions,
  ) {
    this.loader = this.newLoader(false);
  }

  async mark(problem: Problem, parts: readonly string[]): Promise<ProblemMarks> {
    const conditions = this.conditionsFor(problem);
    const evidence = await (problem.kind === "transcript"
      ? this.tryTranscript(problem, conditions)
      : isOnDesign(problem)
        ? this.tryDesign(problem, parts, conditions)
        : this.tryProgram(problem, conditions));
    const findings = [...evidence.findings, ...(await this.review(problem, conditions))];
    return graded(problem, { ...evidence, findings }, conditions.flags);
  }

  async loaded(problem: Problem): Promise<Subject | undefined> {
    const subject = await this.open(problem.file, this.loader, this.conditionsFor(problem));
    return subject instanceof Subject ? subject : undefined;
  }

  private conditionsFor({ limits }: Problem): Conditions {
    const { files } = this.submission;
    const { environment } = this.options;
    return { files, environment, flags: new Set(), limits, seed: this.assignment.seed };
  }

  private async review(problem: Problem, conditions: Conditions): Promise<Finding[]> {
    if (problem.kind === "transcript" || !problem.review) return [];
    const path = this.submission.find(problem.file);
    return path === undefined ? [] : reviewFindings(path, this.newLoader(true), conditions);
  }

  private async tryProgram(
    problem: Exclude<Problem, Of<"transcript"> | DesignProblem>,
    conditions: Conditions,
  ): Promise<Evidence> {
    if (problem.kind === "hand") {
      if (this.submission.find(problem.file) === undefined)
        return noEvidence([this.absent(problem.file)]);
      return evidenceOf([{ name: "the file is there", secret: false, passed: true }]);
    }
    if (problem.kind === "bugs") {
      const path = this.submission.find(problem.file);
      if (path === undefined) return noEvidence([this.absent(problem.file)]);
      return tryBugs(problem, path, withoutAnswers(this.assignment.libraries), conditions);
    }
    const loader = problem.kind === "coverage" ? this.newLoader(true) : this.loader;
    const subject = await this.open(problem.file, loader, conditions);
    if (!(subject instanceof Subject)) return noEvidence([subject]);
    const breaches = breachesOf(subject.program, problem);
    if (breaches.length > 0) return noEvidence(breaches);
    switch (problem.kind) {
      case "loads":
        return evidenceOf([{ name: "the file loads", secret: false, passed: true }]);
      case "tests":
        return withNamesFound(subject, problem, (known) => tryTests(known, problem));
      case "own-tests":
        return tryOwnTests(subject, problem.least);
      case "coverage":
        return tryCoverage(subject, problem.target);
      case "play":
        return tryPlay(subject, problem.script, this.options.frames ?? false);
    }
  }

  private async tryDesign(
    problem: DesignProblem,
    parts: readonly string[],
    conditions: Conditions,
  ): Promise<Evidence> {
    const path = this.submission.find(problem.file);
    if (path === undefined) return noEvidence([this.absent(problem.file)]);
    return tryDesign(problem, [path, ...parts], this.submission, this.loader, conditions);
  }

  private async tryTranscript(
    { file, count, against, faulty = [] }: Of<"transcript">,
    conditions: Conditions,
  ): Promise<Evidence> {
    const path = this.submission.find(file);
    if (path === undefined) return noEvidence([this.absent(file)]);
    const text = this.submission.decode(path);
    if (typeof text !== "string") return noEvidence([text]);
    const written = parseTranscript(text);
    const targets: Target[] = [];
    const findings: Finding[] = [];
    for (const name of against) {
      if (isOurs(name) && !this.assignment.libraries.find(name)) continue;
      const subject = isOurs(name)
        ? this.builtIn(name, conditions)
        : await this.open(name, this.loader, conditions);
      if (subject instanceof Subject) targets.push({ name, subject });
      else findings.push({ message: `no test was replayed on ${name}, which does not run` });
    }
    const replays = await replaysOf(written, count, path, targets);
    const { results, summary } = await faultsExposed(written, replays, faulty, conditions);
    const tests = [...formOf(written, count, path), ...replays, ...results];
    return evidenceOf(tests, [...findings, ...summary]);
  }

  /** The program that the assignment calls `file`, or the reason why it does not run. */
  private async open(
    file: string,
    loader: Loader,
    conditions: Conditions,
  ): Promise<Subject | Finding> {
    const path = this.submission.find(file);
    if (path === undefined) return this.absent(file);
    let program: Program;
    loader.macros.confinement = runOptions(conditions);
    try {
      program = loader.open(path);
    } catch (thrown) {
      const { status, error = { message: status } } = reportOfRefusal(thrown);
      const finding = findingOf(error);
      // If a macro ran out of time or memory, the program may be right but slow, so a person must
      // look.
      if (status !== "syntax-error") conditions.flags.add(located(finding));
      return finding;
    }
    this.options.expanded?.set(path, program);
    // Load the program once here, so that a failure to load is not found again by every test.
    const subject = new Subject(program, loader, conditions);
    return (await subject.loadingFailure()) ?? subject;
  }

  private builtIn(module: string, conditions: Conditions): Subject {
    const loader = new Loader(conditions.files, { libraries: this.assignment.libraries });
    return new Subject(loader.blank(`(require ${module})`), loader, conditions);
  }

  private absent(file: string): Finding {
    const others = this.submission.readable().slice(0, 10);
    const details = others.length > 0 ? [`The submission has ${others.join(", ")}.`] : [];
    return { message: `${file} is missing`, details };
  }

  private newLoader(coverage: boolean): Loader {
    return new Loader(this.submission.files, {
      coverage,
      libraries: withoutAnswers(this.assignment.libraries),
    });
  }
}

async function tryTests(subject: Subject, { tests, provides }: Of<"tests">): Promise<Evidence> {
  const { module, source } = subject.program;
  const lacking = provides.filter((name) => !subject.aliases.has(name) && !offered(module, name));
  const results: TestResult[] = [];
  for (const { name, secret, release, run } of tests) {
    const failure = await run(subject);
    results.push({ name, secret, release, passed: failure === undefined, failure });
  }
  return evidenceOf(
    results,
    lacking.map((name) => ({ file: source.name, message: lacks(module, name) })),
  );
}

/** posn's own modules hold the handouts' answers, so a submission may not require them. */
function withoutAnswers(libraries: Libraries): Libraries {
  return {
    find: (name) => (isOurs(name) ? undefined : libraries.find(name)),
    homesOf: (name) => libraries.homesOf(name).filter((home) => !isOurs(home)),
  };
}
