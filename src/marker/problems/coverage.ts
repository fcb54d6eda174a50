/** The problem of how much of a program its own tests reach. */
import { Coverage } from "../../racket/engine/machine.ts";
import { positionOf, type Span } from "../../racket/engine/text.ts";
import { expanded, modulesOf, type Statement, usesIn } from "../../racket/engine/tree.ts";
import { isDots, unreachedSpans } from "../../recipe/index.ts";
import type { Evidence, Finding } from "../marks.ts";
import type { Subject } from "../subject.ts";

const MOST_LINES_NAMED = 40;

/** Marks for the share of the expressions in functions that the tests reach, in full at `target`. */
export async function tryCoverage(subject: Subject, target: number): Promise<Evidence> {
  const run = subject.newRun();
  const report = await run.start(["test"]);
  const ending = subject.ending(report);
  const functions = testableFunctions(subject);
  const isTestable = (span: Span): boolean => functions.some((whole) => isWithin(span, whole));
  const points = run.machine
    .state(Coverage)
    .points()
    .filter(({ span }) => isTestable(span));
  const missed = points.filter(({ reached }) => !reached);
  const sources = new Set(missed.map(({ span }) => span.source));
  const gaps = [...sources].flatMap((source) => unreachedSpans(run, source)).filter(isTestable);
  const covered = report.tests > 0 && points.length > 0 ? 1 - missed.length / points.length : 0;
  const share = Math.min(1, covered / target);
  const message = `its tests reach ${Math.floor(100 * covered)}% of the expressions in its functions; ${Math.round(100 * target)}% earns full marks`;
  return {
    share,
    findings: [...(ending ? [ending] : []), { message }, ...linesOf(gaps)],
    tests: [{ name: "its tests cover its functions", secret: false, passed: share === 1 }],
  };
}

/** No test can reach a function that starts a world, or a template. */
function testableFunctions({ program }: Subject): Span[] {
  return modulesOf(program.module).flatMap(({ statements, scope }) => {
    const isTestable = (statement: Statement): boolean =>
      statement.kind === "define" &&
      expanded(statement.value).kind === "lambda" &&
      !usesIn({ scope, statements: [statement] }).some(
        ({ name }) => name === "big-bang" || isDots(name),
      );
    return statements.filter(isTestable).map(({ span }) => span);
  });
}

function isWithin(part: Span, whole: Span): boolean {
  return part.source === whole.source && part.start > whole.start && part.end <= whole.end;
}

function linesOf(missed: readonly Span[]): Finding[] {
  return [...new Set(missed.map(({ source }) => source))].map((source) => {
    const spans = missed.filter((span) => span.source === source);
    const lines = new Set<number>();
    for (const span of spans) if (lines.size <= MOST_LINES_NAMED) lines.add(positionOf(span).line);
    const named = [...lines].slice(0, MOST_LINES_NAMED).join(", ");
    const more = lines.size > MOST_LINES_NAMED ? " and more" : "";
    return { file: source.name, message: `no test reaches part of line ${named}${more}` };
  });
}
