/** What marking gives. It is plain data, for a report, a terminal or another process. */
import { toBase64 } from "../image/files/bytes.ts";
import type { ByHand } from "./hand/result.ts";
import type { Inset } from "./insets.ts";
import type { Fingerprint } from "./similar/fingerprint.ts";

/** Something that went wrong, with its place in the submission if it has one. */
export interface Finding {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** More lines, such as the calls that a test made and the two values that differed. */
  readonly details?: readonly string[];
  /** The frame of a game in which it was seen. */
  readonly svg?: string;
  /** Set if a test could not tell whether the program is right. That test counts neither way. */
  readonly undecided?: true;
}

export interface TestResult {
  readonly name: string;
  readonly secret: boolean;
  readonly release?: true;
  readonly passed: boolean;
  readonly failure?: Finding;
}

/** A picture of a game, for a person to look at. */
export interface Frame {
  readonly caption: string;
  /** In base 64. */
  readonly png: string;
}

/** What came of trying one problem. */
export interface Evidence {
  /** The part of the marks that was earned, from 0 to 1. */
  readonly share: number;
  readonly tests: readonly TestResult[];
  /** What the student is told, whichever tests are secret. */
  readonly findings: readonly Finding[];
  readonly frames?: readonly Frame[];
}

export interface ProblemMarks extends Omit<Evidence, "share">, ByHand {
  readonly id: string;
  readonly marks: number;
  readonly outOf: number;
  /** Reasons why a person must look before these marks can stand. */
  readonly flags: readonly string[];
}

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** What stands in it besides text, if pictures were asked for. */
  readonly insets?: readonly Inset[];
}

/** The marks of one submission, before anything is taken off for lateness. */
export interface Marks {
  readonly problems: readonly ProblemMarks[];
  /** Reasons for a person to look that concern no one problem. */
  readonly flags: readonly string[];
  readonly sources: readonly SourceFile[];
  /** What it is compared with other submissions by, if that was asked for. */
  readonly fingerprint?: Fingerprint;
}

/** The evidence of `tests` that all count the same. */
export function evidenceOf(
  tests: readonly TestResult[],
  findings: readonly Finding[] = [],
): Evidence {
  const passed = tests.filter((test) => test.passed).length;
  const decided = tests.filter(({ failure }) => !failure?.undecided).length;
  return { share: passed / Math.max(1, decided), tests, findings };
}

/** What shows the frame of `finding` in an `img`, where nothing in it can run. */
export function frameUrl({ svg }: Finding): string | undefined {
  return svg && `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;
}

/** `marks` to two decimal places. */
export function rounded(marks: number): number {
  return Math.round(marks * 100) / 100;
}

/** `share` of `outOf`. Rounding never turns part of the marks into all of them. */
export function partOf(outOf: number, share: number): number {
  return share < 1 && outOf > 0 ? Math.min(rounded(outOf * share), rounded(outOf - 0.01)) : outOf;
}

export function totalOf({ problems }: Pick<Marks, "problems">): number {
  return rounded(problems.reduce((sum, { marks }) => sum + marks, 0));
}

/** Every reason for a person to look, each with the problem that it concerns. */
export function flagsOf({ flags, problems }: Omit<Marks, "sources">): string[] {
  return [...flags, ...problems.flatMap(({ id, flags }) => flags.map((flag) => `${id}: ${flag}`))];
}

/** "simon.rkt:12: message". */
export function located({ message, file, line }: Finding): string {
  if (file === undefined) return message;
  return `${file}${line === undefined ? "" : `:${line}`}: ${message}`;
}
