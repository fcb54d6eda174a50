/** Reports as text for a terminal. */
import { isAbsolute, relative } from "node:path";
import type { Diagnostic, Report } from "../../racket/engine/index.ts";
import { positionOf, type Span } from "../../racket/engine/text.ts";
import { counted } from "../../racket/engine/wording.ts";
import { EXIT_FAILED } from "../exit.ts";
import { savePicture } from "./pictures.ts";
import { inert, type Paint, painterFor } from "./terminal.ts";

/** A longer line is shown only around the place in question. */
const WIDEST_EXCERPT = 110;

/** `file:line:column`, as editors and terminals link it. */
function locationOf(span: Span): string {
  const { name } = span.source;
  const nearby = isAbsolute(name) ? relative(".", name) : name;
  const { line, column } = positionOf(span);
  return `${nearby.startsWith("..") ? name : nearby}:${line}:${column}`;
}

/** The failures, signature violations and error of `report`, each followed by an empty line. */
export function formatProblems({ failures, violations, error }: Report, paint: Paint): string {
  const problems = [...failures, ...violations, ...(error ? [error] : [])];
  return problems.map((problem) => `${formatDiagnostic(problem, paint)}\n\n`).join("");
}

export function formatDiagnostic(diagnostic: Diagnostic, paint: Paint): string {
  const { message, span, hint, details = [], picture, cause } = diagnostic;
  const lines = [
    (span ? `${paint("bold", inert(locationOf(span)))}: ` : "") + paint("red", inert(message)),
  ];
  if (span) lines.push(...excerpt(span, paint));
  lines.push(...details.map((detail) => `  ${inert(detail)}`));
  if (picture) lines.push(`  Both images, and where they differ: ${savePicture(picture)}`);
  if (cause) lines.push(formatDiagnostic(cause, paint).replace(/^/gm, "  "));
  if (hint) lines.push(`  ${paint("cyan", "hint:")} ${inert(hint)}`);
  return lines.join("\n");
}

/** Shows `error`, and has the command end as failed. */
export function failWith(error: Diagnostic): void {
  console.error(formatDiagnostic(error, painterFor(process.stderr)));
  process.exitCode = EXIT_FAILED;
}

/** The line on which `span` starts, with the span marked under it. */
function excerpt(span: Span, paint: Paint): string[] {
  const { text } = span.source;
  const lineStart = span.start === 0 ? 0 : text.lastIndexOf("\n", span.start - 1) + 1;
  const from = span.start - lineStart > WIDEST_EXCERPT - 30 ? span.start - 30 : lineStart;
  const [line = ""] = text.slice(from, from + WIDEST_EXCERPT).split("\n", 1);
  if (line.trim() === "") return [];
  const indent = line.slice(0, span.start - from).replace(/[^\t]/gu, " ");
  const marked = [...line.slice(span.start - from, span.end - from)].length;
  const number = `${positionOf(span).line}`.padStart(4);
  return [
    `${paint("dim", `${number} |`)} ${inert(line)}`,
    `${paint("dim", `${" ".repeat(number.length)} |`)} ${indent}${paint("red", "^".repeat(Math.max(1, marked)))}`,
  ];
}

/** `diagnostic` as `--json` writes it. */
export function plainDiagnostic(diagnostic: Diagnostic): object {
  const { message, span, hint, details, picture, cause } = diagnostic;
  const place = span
    ? { ...positionOf(span), file: span.source.name }
    : { line: null, column: null };
  return {
    message,
    ...place,
    hint,
    details,
    picture: picture && savePicture(picture),
    cause: cause && plainDiagnostic(cause),
  };
}

/** One line on the tests of `report`. */
export function summarize({ status, tests, failures, violations }: Report, paint: Paint): string {
  const broken =
    violations.length > 0 ? `, ${counted(violations.length, "signature violation")}` : "";
  if (status === "failed")
    return paint("red", `${failures.length} of ${counted(tests, "test")} failed`) + broken;
  if (status !== "passed") return paint("red", status.replaceAll("-", " ")) + broken;
  return (tests === 0 ? "no tests" : paint("green", `${counted(tests, "test")} passed`)) + broken;
}
