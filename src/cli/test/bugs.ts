/** `posn test --bugs`: the bugs that a file's tests would miss. */
import { type Bug, describeMiss, huntBugs } from "../../bugs/index.ts";
import { quietHost } from "../../node/host.ts";
import type { Program, Report, RunOptions } from "../../racket/engine/index.ts";
import { positionOf, textOf } from "../../racket/engine/text.ts";
import { counted } from "../../racket/engine/wording.ts";
import { quietLimitsOf } from "../limits.ts";
import { formatDiagnostic } from "../terminal/diagnostics.ts";
import { inert, painter } from "../terminal/terminal.ts";
import type { BugsResult, TestJob } from "./result.ts";

/** Plants bugs in the program that `open` gives, if its tests passed. */
export async function bugsResult(
  { file, options, isColored }: TestJob,
  { status }: Report,
  open: () => Program,
): Promise<BugsResult> {
  if (status !== "passed")
    return { text: `${inert(file)}: bugs are planted only once the file passes\n`, json: null };
  const setting = (): RunOptions => ({
    host: { ...quietHost(), guard: undefined },
    limits: quietLimitsOf(options),
    show: () => {},
  });
  const { caught, missed } = await huntBugs(open(), setting);
  const paint = painter(isColored);
  const listed = missed.map((bug) => `\n${formatDiagnostic(describeMiss(bug), paint)}\n`);
  const total = caught + missed.length;
  const verdict = `the tests catch ${caught} of ${counted(total, "planted bug")}`;
  const summary =
    total === 0 ? "no bug could be planted" : paint(caught === total ? "green" : "red", verdict);
  return {
    text: `${listed.join("")}${missed.length > 0 ? "\n" : ""}${inert(file)}: ${summary}\n`,
    json: { planted: total, caught, missed: missed.map(plainBug) },
  };
}

function plainBug({ span, original, replacement, witness }: Bug): object {
  return {
    file: span.source.name,
    ...positionOf(span),
    function: original.variable.name,
    original: textOf(span),
    replacement,
    ...witness,
  };
}
