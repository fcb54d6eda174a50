/** A tested file's result, in words or as JSON. Jobs and results can pass between processes. */
import type { Report } from "../../racket/engine/index.ts";
import type { ProgramOptions } from "../options.ts";
import { formatProblems, plainDiagnostic, summarize } from "../terminal/diagnostics.ts";
import { inert, jsonLine, type Paint, painter } from "../terminal/terminal.ts";

export interface TestOptions extends ProgramOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
  readonly bugs?: boolean;
}

export interface TestJob {
  readonly file: string;
  readonly options: TestOptions;
  readonly isColored: boolean;
}

export type FileResult = TestedFile | { readonly kind: "unreadable"; readonly message: string };

export interface TestedFile {
  readonly kind: "tested";
  /** What to print. */
  readonly text: string;
  readonly passed: boolean;
  readonly tests: number;
  readonly failed: number;
  /** The full paths of the file and of those that it requires, if they are known. */
  readonly paths?: readonly string[];
}

/** So much of a program's output is shown. */
const MOST_LINES = 40;
const MOST_COLUMNS = 500;

/** What `--bugs` adds to a result. */
export interface BugsResult {
  readonly text: string;
  readonly json: object | null;
}

/** The result of `job`, whose program printed `output`. */
export function resultOf(
  job: TestJob,
  report: Report,
  output: string,
  bugs?: BugsResult,
): TestedFile {
  const { file, options, isColored } = job;
  return {
    kind: "tested",
    text: options.json
      ? asJson(file, report, output, bugs)
      : asText(file, report, output, painter(isColored)) + (bugs?.text ?? ""),
    passed: report.status === "passed",
    tests: report.tests,
    failed: report.failures.length,
  };
}

function asText(file: string, report: Report, output: string, paint: Paint): string {
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n", MOST_LINES + 1);
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}...` : line));
  if (lines.length > MOST_LINES) shown.push("... and more; posn run shows all");
  const printed = shown.map((line) => `${paint("dim", inert(line))}\n`).join("");
  return `${printed}${formatProblems(report, paint)}${inert(file)}: ${summarize(report, paint)}\n`;
}

function asJson(file: string, report: Report, output: string, bugs?: BugsResult): string {
  const { status, tests, failures, violations, error } = report;
  const row = {
    file,
    status,
    tests,
    failed: failures.length,
    violations: violations.length,
    output,
    error: error ? plainDiagnostic(error) : null,
    failures: failures.map(plainDiagnostic),
    bugs: bugs?.json,
  };
  return jsonLine(row);
}
