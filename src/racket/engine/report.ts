/** How a run ended, as data that a terminal, a page or a marker can show. */
import { type Image, ImageError, imageDifference } from "../../image/index.ts";
import { exhausted, isExhaustion, OutOfFuel } from "../runtime/budget.ts";
import type { Reason, TestFailure, TestLog } from "../runtime/test-log.ts";
import { firstDifference } from "../values/difference.ts";
import {
  Exit,
  Halt,
  type HaltReason,
  RacketError,
  SourceError,
  type Voice,
} from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import { within } from "../values/teaching-equality.ts";
import { Str } from "../values/text.ts";
import { Picture } from "../values/value.ts";

export type Status =
  "passed" | "failed" | "syntax-error" | "runtime-error" | Exclude<HaltReason, "exit">;

/** Something to tell the student about a place in their program. */
export interface Diagnostic {
  /** For an error, Racket's wording. It holds no location. */
  readonly message: string;
  readonly span?: Span;
  /** Our own advice. */
  readonly hint?: string;
  /** More lines, such as the two values that a test found to differ. */
  readonly details?: readonly string[];
  /** Two images that should have been the same, and where they differ. */
  readonly picture?: Image;
  /** The error that made a test fail. */
  readonly cause?: Diagnostic;
  /** The limit on steps, if that and not the clock caused a timeout. */
  readonly steps?: number;
}

export interface Report {
  readonly status: Status;
  readonly tests: number;
  readonly failures: readonly Diagnostic[];
  readonly violations: readonly Diagnostic[];
  /** What ended the run early. */
  readonly error?: Diagnostic;
  /** Whether the program called `exit`. */
  readonly exited?: boolean;
}

/** The report of a run that made the tests in `log`, and ended by throwing `thrown` if anything. */
export function reportOf(
  log: TestLog,
  voice: Voice,
  thrown?: unknown,
  describe = describeFailure,
): Report {
  const report: Report = {
    status: log.failures.length > 0 ? "failed" : "passed",
    tests: log.count,
    failures: log.failures.map((failure) => describe(failure, voice)),
    violations: log.violations.map(({ span, wording }) => ({ message: wording(voice), span })),
  };
  if (thrown === undefined) return report;
  if (thrown instanceof Exit) {
    // `(exit (run-tests suite))` exits with the number of failures, which is no further error.
    if (thrown.status === 0 || report.status === "failed") return { ...report, exited: true };
    const { message, span } = thrown;
    return { ...report, exited: true, status: "runtime-error", error: { message, span } };
  }
  if (thrown instanceof RacketError)
    return { ...report, status: "runtime-error", error: describeError(thrown, voice) };
  return { ...report, ...endingOf(thrown) };
}

/** The report of a program that threw `thrown` before it could start. */
export function reportOfRefusal(thrown: unknown): Report {
  return { tests: 0, failures: [], violations: [], ...endingOf(thrown) };
}

function endingOf(thrown: unknown): Pick<Report, "status" | "error"> {
  if (isExhaustion(thrown)) return endingOf(exhausted(thrown));
  if (thrown instanceof SourceError || thrown instanceof Halt) {
    const { message, span, hint } = thrown;
    const status = thrown instanceof Halt ? (thrown.reason as Status) : "syntax-error";
    const steps = thrown instanceof OutOfFuel ? thrown.steps : undefined;
    return { status, error: { message, span, hint, steps } };
  }
  // A fault of ours is never passed off as the student's mistake.
  const hint = "This is a fault in posn, not in the program.";
  return {
    status: "unsupported",
    error: { message: `posn could not go on: ${String(thrown)}`, hint },
  };
}

/** An error at run time, in the words of the program's language. */
export function describeError({ wording, span, hint }: RacketError, voice: Voice): Diagnostic {
  return { message: wording(voice), span, hint };
}

/** Says only which test failed. */
export function nameFailure({ title, span }: TestFailure): Diagnostic {
  return { message: `${title} failed`, span, details: ["The values are too large to show."] };
}

/** A failed test, with the values that show why. */
export function describeFailure(failure: TestFailure, voice: Voice): Diagnostic {
  const described = describeReason(failure, voice);
  const notes = failure.notes?.flatMap((note) => note(voice).split("\n")) ?? [];
  const details = [...notes, ...(described.details ?? [])].filter((line) => line !== "");
  return { ...described, details: details.length > 0 ? details : undefined };
}

function describeReason({ title, span, reason }: TestFailure, voice: Voice): Diagnostic {
  const failed = { message: `${title} failed`, span };
  switch (reason.kind) {
    case "error":
      return {
        ...failed,
        message: `${title} failed with an error`,
        cause: describeError(reason.error, voice),
      };
    case "other":
      return { ...failed, details: reason.wording(voice).split("\n") };
    case "unequal":
      return { ...failed, ...describeDifference(reason, voice) };
  }
}

function describeDifference(
  { actual, expected, tolerance }: Reason & { kind: "unequal" },
  voice: Voice,
): Pick<Diagnostic, "details" | "picture"> {
  const details = [`actual:   ${voice.brief(actual)}`, `expected: ${voice.brief(expected)}`];
  if (tolerance !== undefined) details.push(`within:   ${voice.brief(tolerance)}`);
  const difference = firstDifference(
    actual,
    expected,
    tolerance === undefined ? undefined : within(tolerance),
  );
  if (!difference) return { details };
  const { place, first, second, lengths } = difference;
  if (place) {
    details.push(
      `They first differ at ${place(voice)}: ${voice.brief(first)} instead of ${voice.brief(second)}.`,
    );
  }
  if (lengths) details.push(`The list's length is ${lengths[0]} instead of ${lengths[1]}.`);
  if (first instanceof Str && second instanceof Str)
    details.push(...partingOf(first, second, voice));
  const arePictures = first instanceof Picture && second instanceof Picture;
  return { details, picture: arePictures ? pictureOfDifference(first, second) : undefined };
}

/** A damaged picture cannot be drawn, and the rest of the failure is still worth telling. */
function pictureOfDifference(actual: Picture, expected: Picture): Image | undefined {
  try {
    return imageDifference(actual.image, expected.image);
  } catch (error) {
    if (error instanceof ImageError) return undefined;
    throw error;
  }
}

/** So many characters of two strings are shown from where they part. */
const EXCERPT = 16;

/** Where two strings part, unless they are short enough to see that at a glance. */
function partingOf(first: Str, second: Str, voice: Voice): string[] {
  if (Math.max(first.length, second.length) <= EXCERPT) return [];
  const [ones, others] = [first.characters, second.characters];
  let index = 0;
  while (index < ones.length && ones[index] === others[index]) index++;
  const from = (characters: ArrayLike<string>): string =>
    voice.write(
      new Str(Array.from({ length: EXCERPT }, (_, at) => characters[index + at]).join("")),
    );
  return [`From index ${index} the string has ${from(ones)} instead of ${from(others)}.`];
}
