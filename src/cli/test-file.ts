/** Tests one file, and puts the result into words. */
import { quietHost } from "../node/host.ts";
import { type Diagnostic, execute, Loader, type Report } from "../racket/engine/index.ts";
import { BuiltInLibraries } from "../racket/library/libraries.ts";
import { positionOf } from "../racket/values/span.ts";
import { formatProblems, savePicture, summarize } from "./diagnostics.ts";
import { limitsOf, type ProgramOptions } from "./options.ts";
import { unreadable } from "./paths.ts";
import { inert, painterFor } from "./terminal.ts";

export interface TestOptions extends ProgramOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
}

export interface FileResult {
  /** What to print. */
  readonly text: string;
  readonly passed: boolean;
  readonly tests: number;
  readonly failed: number;
  /** The full paths of the file and of those that it requires. */
  readonly paths: readonly string[];
}

/** Characters that a program may print while it is being tested. */
const MOST_OUTPUT = 16_000_000;
/** Lines of that output that are shown. */
const MOST_LINES_SHOWN = 40;

const libraries = new BuiltInLibraries();

export async function testFile(file: string, options: TestOptions): Promise<FileResult> {
  const host = quietHost();
  const loader = new Loader(host.files, { language: options.lang, libraries });
  const settings = {
    host,
    limits: { ...limitsOf(options), output: MOST_OUTPUT },
    seed: options.seed,
  };
  const { report } = await execute("test", loader, () => loader.open(file), settings).catch(
    (error) => {
      throw unreadable(file, error);
    },
  );
  return {
    text: options.json
      ? asJson(file, report, host.output())
      : asText(file, report, host.output() + host.errorOutput()),
    passed: report.status === "passed",
    tests: report.tests,
    failed: report.failures.length,
    paths: [...loader.paths],
  };
}

function asText(file: string, report: Report, output: string): string {
  const paint = painterFor(process.stdout);
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  const shown = lines
    .slice(0, MOST_LINES_SHOWN)
    .map((line) => (line.length > 500 ? `${line.slice(0, 500)}...` : line));
  if (lines.length > shown.length)
    shown.push(`... and ${lines.length - shown.length} more lines; posn run shows all`);
  const printed = shown.map((line) => `${paint("dim", inert(line))}\n`).join("");
  return `${printed}${formatProblems(report, paint)}${inert(file)}: ${summarize(report, paint)}\n`;
}

function asJson(
  file: string,
  { status, tests, failures, violations, error }: Report,
  output: string,
): string {
  const row = {
    file,
    status,
    tests,
    failed: failures.length,
    violations: violations.length,
    output,
    error: error ? plain(error) : null,
    failures: failures.map(plain),
  };
  return `${JSON.stringify(row)}\n`;
}

function plain({ message, span, hint, details, picture, cause }: Diagnostic): object {
  const place = span
    ? { ...positionOf(span), file: span.source.name }
    : { line: null, column: null };
  return {
    message,
    ...place,
    hint,
    details,
    picture: picture && savePicture(picture),
    cause: cause && plain(cause),
  };
}
