/** An assignment: its settings and its tests, checked and ready to mark any number of submissions. */

import { type Files, type Limits, MOST_KEPT_OUTPUT } from "../../racket/engine/host.ts";
import { BuiltInLibraries, type Libraries, type Loader } from "../../racket/engine/index.ts";
import { isLevel, LEVELS } from "../../racket/engine/levels.ts";
import { decodeFile } from "../../racket/engine/saved.ts";
import { FULL_LANGUAGES } from "../../racket/engine/tree.ts";
import { refusalOf } from "../finding.ts";
import { TOP } from "../folder.ts";
import type { Finding } from "../marks.ts";
import { Mistake } from "../mistake.ts";
import { type Clues, cluesOf } from "../search/clues.ts";
import type { Subject } from "../subject.ts";
import { withWeights } from "../weights.ts";
import { type Faulty, faultyPrograms } from "./faulty.ts";
import { type Models, modelsOf } from "./models.ts";
import { racketTests, testLoader } from "./racket-tests.ts";
import { type ProblemSettings, readSettings, SETTINGS_FILE, type Settings } from "./settings.ts";
import { standInFor } from "./stand-in.ts";
import { transcriptTests } from "./transcript-tests.ts";

/** A test as its file has it. */
export interface WrittenTest {
  readonly name: string;
  /** Tries a fresh instance of `subject`, and gives the reason why it fails, if it does. */
  run(subject: Subject): Promise<Finding | undefined>;
  /** The students' names that it uses. */
  uses?(): Iterable<string>;
}

export interface Test extends WrittenTest {
  readonly file: string;
  readonly secret: boolean;
  /** Set on a secret test whose failure a student may see by spending a release token. */
  readonly release?: true;
  /** What it is worth beside the problem's other tests, if not 1. */
  readonly weight?: number;
}

type Prepared<Written> = Written extends unknown
  ? Omit<Written, "limits"> & {
      readonly limits: Limits;
      readonly tests: readonly Test[];
      /** Set on a problem of bugs, unless only the public part of the assignment is there. */
      readonly models?: Models;
      readonly faulty?: readonly Faulty[];
      /** Set on a problem of tests whose names are looked for. */
      readonly clues?: Clues;
    }
  : never;

export type Problem = Prepared<ProblemSettings>;

export interface Assignment extends Omit<Settings, "problem" | "limits" | "format"> {
  readonly problems: readonly Problem[];
  /** The total of the problems that are no bonus. */
  readonly outOf: number;
  readonly libraries: Libraries;
}

export interface LoadOptions {
  /** Leaves out the release and secret tests, whose files need not be there. */
  readonly publicOnly?: boolean;
  /** These override the assignment's own. */
  readonly seed?: number;
  readonly seconds?: number;
  readonly megabytes?: number;
}

const DEFAULT_LIMITS = { steps: 5_000_000, seconds: 10, megabytes: 512 };

/** The assignment whose folder is `files`. Throws a `Mistake` for anything wrong with it. */
export function loadAssignment(files: Files, options: LoadOptions = {}): Assignment {
  const { problem: written, limits, ...settings } = readSettings(textOf(SETTINGS_FILE, files));
  const libraries = new BuiltInLibraries();
  const mistakes = [
    ...deadlineMistakes(settings),
    ...written.flatMap((each) => problemMistakes(each, written, libraries, options)),
  ];
  if (mistakes.length > 0)
    throw new Mistake(mistakes.map((each) => `${SETTINGS_FILE}: ${each}`).join("\n"));
  const loaderFor = testLoaders(files, libraries);
  const problems = written.map((problem) => {
    const own = { ...DEFAULT_LIMITS, ...limits, ...problem.limits };
    const { seconds = own.seconds, megabytes = own.megabytes } = options;
    const { tests = [], clues } =
      problem.kind === "tests" ? testsOf(problem, written, files, loaderFor(problem), options) : {};
    return {
      ...problem,
      tests,
      clues,
      models: problem.kind === "bugs" ? modelsOf(problem, files, libraries, options) : undefined,
      faulty:
        problem.kind === "transcript" && !options.publicOnly
          ? faultyPrograms(problem.wrong, files, libraries)
          : undefined,
      limits: { fuel: own.steps, seconds, megabytes, output: MOST_KEPT_OUTPUT },
    };
  });
  const outOf = problems.reduce((sum, each) => sum + (isBonus(each) ? 0 : worthOf(each)), 0);
  return { ...settings, seed: options.seed ?? settings.seed, problems, outOf, libraries };
}

/** What `problem` is worth, with the marks that a person gives. */
export function worthOf(problem: Problem): number {
  return marksFor(problem) + (problem.rubric?.marks ?? 0);
}

/** The marks that posn itself gives for `problem`. */
export function marksFor(problem: Problem): number {
  return problem.kind === "transcript" ? 0 : problem.marks;
}

export function isBonus(problem: Problem): boolean {
  return problem.kind !== "transcript" && problem.bonus;
}

export function isTranscript(path: string): boolean {
  return /\.txt$/i.test(path);
}

/** Is this the name of one of posn's own modules, such as posn/simon? */
export function isOurs(name: string): boolean {
  return /^posn\/[^.]*$/.test(name);
}

export function textOf(path: string, files: Files): string {
  const full = files.resolve(TOP, path);
  if (files.kind(full) !== "file") throw new Mistake(`the assignment has no file ${path}`);
  try {
    return decodeFile(path, files.read(full)).text;
  } catch (thrown) {
    throw new Mistake(`${path}: ${refusalOf(thrown).message}`);
  }
}

/** Problems that ask the same of a submission share a loader, so their helpers are compiled once. */
function testLoaders(
  files: Files,
  libraries: Libraries,
): (problem: ProblemSettings & { kind: "tests" }) => Loader {
  const loaders = new Map<string, Loader>();
  return ({ file, provides, "may-provide": optional }) => {
    const key = JSON.stringify([file, provides, optional]);
    const loader =
      loaders.get(key) ?? testLoader(files, libraries, file, standInFor(provides, optional));
    loaders.set(key, loader);
    return loader;
  };
}

function testsOf(
  problem: ProblemSettings & { kind: "tests" },
  all: readonly ProblemSettings[],
  files: Files,
  loader: Loader,
  { publicOnly }: LoadOptions,
): { tests: Test[]; clues?: Clues } {
  const testsIn = (path: string, secret: boolean): Test[] => {
    const text = textOf(path, files);
    const tests = isTranscript(path)
      ? transcriptTests(path, text, [...problem.provides, ...problem["may-provide"]])
      : racketTests(path, loader);
    if (tests.length === 0) throw new Mistake(`${path} has no test at its top level`);
    return tests.map((test) => ({ ...test, file: path, secret }));
  };
  const tests = [
    ...problem.public.flatMap((path) => testsIn(path, false)),
    ...(publicOnly ? [] : problem.release)
      .flatMap((path) => testsIn(path, true))
      .map((test): Test => ({ ...test, release: true })),
    ...(publicOnly ? [] : problem.secret).flatMap((path) => testsIn(path, true)),
  ];
  return {
    tests: withWeights(tests, problem, !publicOnly),
    clues: cluesOf(problem, all, (path) => testsIn(path, false)),
  };
}

function deadlineMistakes({
  deadlines,
  extensions,
}: Pick<Settings, "deadlines" | "extensions">): string[] {
  const extended = Object.entries(extensions);
  if (!deadlines) return extended.length > 0 ? ["there are extensions, but no deadlines"] : [];
  if (deadlines["late-share"] !== undefined && deadlines["daily-penalty"] !== undefined)
    return ["deadlines may have late-share or daily-penalty, but not both"];
  const all = [
    ["deadlines", deadlines] as const,
    ...extended.map(([who, each]) => [`extensions.${who}`, each] as const),
  ];
  return all.flatMap(([place, { due, late = due }]) => {
    if (due < deadlines.due) return `${place}.due comes before the class's deadline`;
    return late < due ? `${place}.late comes before its due` : [];
  });
}

function problemMistakes(
  problem: ProblemSettings,
  all: readonly ProblemSettings[],
  libraries: Libraries,
  { publicOnly }: LoadOptions,
): string[] {
  const mistakes: string[] = [];
  if (all.find(({ id }) => id === problem.id) !== problem) mistakes.push("is there twice");
  if (problem.kind === "transcript") {
    for (const name of problem.against.filter((each) => isOurs(each) && !libraries.find(each))) {
      // A course's own site has none of posn's modules.
      if (!publicOnly) mistakes.push(`is against ${name}, which posn does not have`);
    }
  } else {
    const leader = all.find(({ id }) => id === problem["same-file-as"]);
    const canLead =
      leader?.kind === "tests" && leader.find?.["any-file"] && !leader["same-file-as"];
    if (problem["same-file-as"] !== undefined && !canLead)
      mistakes.push("must name, in same-file-as, a problem that has any-file");
    for (const language of problem.language) {
      if (isLevel(language) || FULL_LANGUAGES.includes(language)) continue;
      mistakes.push(
        `allows the language ${language}, which is none of ${[...LEVELS, ...FULL_LANGUAGES].join(", ")}`,
      );
    }
    for (const name of problem.forbid) {
      if (libraries.homesOf(name).length > 0 || libraries.find("racket")?.has(name)) continue;
      mistakes.push(`forbids ${name}, which is not a built-in name`);
    }
  }
  if (problem.kind === "hand") {
    const hasRules = problem.language.length + problem.forbid.length > 0;
    if (hasRules || problem["forbid-mutation"])
      mistakes.push("is marked by hand, so it can have no language, forbid or forbid-mutation");
  }
  if (problem.kind === "bugs") {
    const lacksRight = !publicOnly && problem.right.length + problem["public-right"].length === 0;
    if (problem.provides.length === 0 || lacksRight)
      mistakes.push("must list the names that tests use, in provides, and a program in right");
  }
  if (problem.kind === "tests") {
    const listed = [...problem.public, ...problem.release, ...problem.secret];
    if (listed.length === 0 && !publicOnly) mistakes.push("has neither public nor secret tests");
    if (new Set(listed).size < listed.length) mistakes.push("lists a file of tests twice");
    for (const name of problem["may-provide"].filter((each) => problem.provides.includes(each)))
      mistakes.push(`lists ${name} in both provides and may-provide`);
    if (problem.file.includes("*") && problem.provides.length > 0)
      mistakes.push("has names in provides, so its file must have one name");
  }
  return mistakes.map((mistake) => `problem[${problem.id}] ${mistake}`);
}
