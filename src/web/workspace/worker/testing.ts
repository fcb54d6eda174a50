/** Tests a file as `posn test` does, and tells how each of its tests went. */
import { toPng } from "../../../image/index.ts";
import { MOST_KEPT_OUTPUT } from "../../../racket/engine/host.ts";
import {
  type Diagnostic,
  execute,
  type Libraries,
  Loader,
  type Run,
} from "../../../racket/engine/index.ts";
import { Coverage, TestLog } from "../../../racket/engine/machine.ts";
import type { Span } from "../../../racket/engine/text.ts";
import { unreachedSpans } from "../../../recipe/unreached.ts";
import { summaryOf } from "../transcript.ts";
import { fromTop, LIMITS, quietHost } from "./host.ts";
import type { Note, Place, Project } from "./protocol.ts";
import { detailsOf, MOST_NOTES, noteOf, placeOf } from "./showing.ts";

/** One endless file must not hold up the rest. */
const SECONDS = 10;

export interface Png {
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** A note that can leave the page, since its picture is a PNG file. */
export interface Failure extends Omit<Note, "picture"> {
  readonly png?: Png;
  /** Where the test is, which need not be where its check is. */
  readonly test?: Place;
}

/** Unlike those of a place, its offsets count DrRacket's header. */
export interface Expression {
  readonly start: number;
  readonly end: number;
  readonly isReached: boolean;
}

export interface Tested {
  readonly passes: readonly Place[];
  readonly failures: readonly Failure[];
  readonly violations: readonly Note[];
  readonly error?: Note;
  readonly output: string;
  /** One line on how it went. */
  readonly summary: string;
  /** The expressions of the file, and of each that it requires. */
  readonly coverage: readonly (readonly [path: string, expressions: readonly Expression[]])[];
}

export async function testProject(
  { path, files }: Project,
  libraries: Libraries,
  onStart: (run: Run) => void,
): Promise<Tested> {
  let output = "";
  const write = (text: string): void => {
    output += text;
  };
  const host = { ...quietHost(files), write, writeError: write };
  const loader = new Loader(host.files, { libraries, coverage: true });
  const limits = { ...LIMITS, seconds: SECONDS, output: MOST_KEPT_OUTPUT };
  const { report, run } = await execute("test", loader, () => loader.open(path), {
    host,
    limits,
    onStart,
  });
  const log = run?.machine.state(TestLog) ?? new TestLog();
  const tests = log.failures.map(({ testSpan, span }) => testSpan ?? span);
  return {
    passes: [...log.passes].flatMap((span) => (span ? placeOf(span) : [])),
    failures: firstOfEach(tests).map((index, count) =>
      failureOf(report.failures[index] as Diagnostic, tests[index], count < MOST_NOTES),
    ),
    violations: report.violations.slice(0, MOST_NOTES).map(noteOf),
    error: report.error && noteOf(report.error),
    output,
    summary: [
      summaryOf({ ...report, failed: report.failures.length }) ?? [],
      report.error?.message ?? [],
    ]
      .flat()
      .join("; "),
    coverage: run ? coverageOf(run) : [],
  };
}

/** The index at which each of `tests` first occurs. One in a loop may fail thousands of times. */
function firstOfEach(tests: readonly (Span | undefined)[]): number[] {
  const firsts = new Map<Span | undefined, number>();
  for (const [index, test] of tests.entries()) if (!firsts.has(test)) firsts.set(test, index);
  return [...firsts.values()];
}

function failureOf(diagnostic: Diagnostic, test: Span | undefined, isDrawn: boolean): Failure {
  const { picture } = diagnostic;
  return {
    ...noteOf({ ...diagnostic, picture: undefined }),
    details: detailsOf(diagnostic),
    png:
      picture && isDrawn
        ? { bytes: toPng(picture), width: picture.width, height: picture.height }
        : undefined,
    test: test && placeOf(test),
  };
}

function coverageOf(run: Run): Tested["coverage"] {
  const spans = run.machine
    .state(Coverage)
    .points()
    .map(({ span }) => span);
  const sources = new Set(spans.map(({ source }) => source));
  return [...sources].map((source) => {
    const isUnreached = new Uint8Array(source.text.length);
    for (const { start, end } of unreachedSpans(run, source)) isUnreached.fill(1, start, end);
    const expressions = spans
      .filter((span) => span.source === source)
      .map(({ start, end }) => ({ start, end, isReached: isUnreached[start] === 0 }));
    return [fromTop(source.name), expressions];
  });
}
