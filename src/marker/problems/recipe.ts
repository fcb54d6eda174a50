/** A problem that marks each function for the steps of the design recipe. */
import { type Loader, reportOfRefusal } from "../../racket/engine/index.ts";
import { openProgram, type SavedProgram } from "../../racket/engine/saved.ts";
import { counted } from "../../racket/engine/wording.ts";
import {
  type Design,
  designsIn,
  type Remark,
  type RemarkKind,
  remarksOnFailures,
} from "../../recipe/index.ts";
import { findingOf, refusalOf } from "../finding.ts";
import { TOP } from "../folder.ts";
import { type Evidence, type Finding, located } from "../marks.ts";
import { type Conditions, Subject } from "../subject.ts";

/** Each part that a problem may ask for: its name in the feedback, and the remarks that cost it. */
const PARTS = {
  signature: { name: "each function has a signature", kinds: ["signature", "argument-count"] },
  purpose: { name: "each function has a purpose statement", kinds: ["purpose"] },
  tests: { name: "each function has a test", kinds: ["test"] },
  passing: { name: "each function passes its tests", kinds: ["test", "failure"] },
} as const satisfies Record<string, { name: string; kinds: readonly RemarkKind[] }>;

export interface RecipeSettings {
  readonly parts: readonly (keyof typeof PARTS)[];
  readonly least: number;
}

const MOST_REMARKS_SHOWN = 10;
const MOST_FILES = 50;

/**
 * Marks for the share of `parts` that the functions have, in the files at `paths` and those that they
 * require. A test in any of `others` counts. Functions short of `least` count as having none.
 */
export async function tryRecipe(
  paths: readonly string[],
  others: readonly string[],
  { parts, least }: RecipeSettings,
  loader: Loader,
  conditions: Conditions,
): Promise<Evidence> {
  const { files, flags } = conditions;
  const read = (name: string): SavedProgram =>
    openProgram(name, files.read(files.resolve(TOP, name)), "asl");
  let mains: SavedProgram[];
  try {
    mains = paths.map(read);
  } catch (thrown) {
    return { share: 0, tests: [], findings: [refusalOf(thrown)] };
  }
  const rest = others.slice(0, MOST_FILES).flatMap((name) => {
    try {
      return paths.includes(name) ? [] : [read(name)];
    } catch {
      return [];
    }
  });
  const programs = [...mains, ...rest.filter((each) => mains.some((main) => requires(main, each)))];
  const suites = rest.filter((each) => programs.some((program) => requires(each, program)));
  const designs = programs.flatMap((program) => designsIn(program, [...programs, ...suites]));
  const runs: TestRun[] = [];
  if (parts.includes("passing"))
    for (const path of paths) runs.push(await tested(path, loader, conditions));
  const failures = runs.flatMap((run) => run.failures);
  const ending = runs.find((run) => run.ending)?.ending;
  const written = designs.filter(({ remarks }) => !remarks.some(({ kind }) => kind === "dots"));
  const count = Math.max(least, designs.length);
  const results = parts.map((part) => {
    const { name, kinds } = PARTS[part];
    const against = ({ name, remarks }: Design): Remark[] =>
      [...remarks, ...failures.filter(({ subject }) => subject === name)].filter(({ kind }) =>
        (kinds as readonly RemarkKind[]).includes(kind),
      );
    const all = written.map(against);
    for (const remark of all.flat()) if (remark.isDoubtful) flags.add(located(findingOf(remark)));
    const isEnded = part === "passing" && ending !== undefined;
    const earned = isEnded
      ? 0
      : all.filter((remarks) => remarks.every(({ isDoubtful }) => isDoubtful)).length;
    // A function that has no test is named once, under the part that asks for one.
    const isRepeated = ({ kind }: Remark): boolean =>
      kind === "test" && part === "passing" && parts.includes("tests");
    const shown = all.flat().filter((remark) => !isRepeated(remark));
    const failure = isEnded ? ending : summaryOf(shown, earned, count);
    return { earned, test: { name, secret: false, passed: failure === undefined, failure } };
  });
  const unfinished = designs.filter((design) => !written.includes(design)).map(({ name }) => name);
  return {
    share: results.reduce((sum, { earned }) => sum + earned, 0) / (parts.length * count),
    tests: results.map(({ test }) => test),
    findings: [
      ...(unfinished.length > 0
        ? [
            {
              message: `these earn nothing until their dots are filled in: ${listed(unfinished).join(", ")}`,
            },
          ]
        : []),
      ...(designs.length < least
        ? [
            {
              message: `there should be at least ${counted(least, "function")}, not ${designs.length}`,
            },
          ]
        : []),
    ],
  };
}

function requires({ source }: SavedProgram, other: SavedProgram): boolean {
  const name = other.source.name.split("/").at(-1);
  return source.text.includes(`"${name}"`) || source.text.includes(`/${name}"`);
}

/** The tests of a file that fail, and whatever keeps them from all running. */
interface TestRun {
  readonly failures: readonly Remark[];
  readonly ending?: Finding;
}

async function tested(path: string, loader: Loader, conditions: Conditions): Promise<TestRun> {
  let subject: Subject;
  try {
    subject = new Subject(loader.open(path), loader, conditions);
  } catch (thrown) {
    const ending = refusalOf(thrown);
    if (reportOfRefusal(thrown).status === "unsupported") conditions.flags.add(located(ending));
    return { failures: [], ending };
  }
  const report = await subject.newRun().start(["test"]);
  return {
    failures: remarksOnFailures(subject.program, report.failures),
    ending: subject.ending(report),
  };
}

function summaryOf(remarks: readonly Remark[], earned: number, count: number): Finding | undefined {
  if (earned === count && remarks.length === 0) return undefined;
  const details = listed(remarks.map((remark) => located(findingOf(remark))));
  return { message: `this holds for ${earned} of ${counted(count, "function")}`, details };
}

function listed(lines: readonly string[]): string[] {
  const more = lines.length - MOST_REMARKS_SHOWN;
  return more > 0 ? [...lines.slice(0, MOST_REMARKS_SHOWN), `and ${more} more`] : [...lines];
}
