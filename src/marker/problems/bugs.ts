/** The problem of whether a student's tests accept staff's right programs and catch the wrong ones. */
import { Graft } from "../../bugs/graft.ts";
import { Suite } from "../../bugs/suite.ts";
import { type Libraries, type Report, reportOfRefusal } from "../../racket/engine/index.ts";
import { type Span, textOf } from "../../racket/engine/text.ts";
import { counted, enumerate } from "../../racket/engine/wording.ts";
import type { Problem } from "../assignment/index.ts";
import type { Wrong } from "../assignment/models.ts";
import { findingOf, refusalOf } from "../finding.ts";
import { type Evidence, evidenceOf, type Finding, located, type TestResult } from "../marks.ts";
import { breachesOf } from "../rules.ts";
import { type Conditions, runOptions } from "../subject.ts";

const MOST_WRONG_SHOWN = 10;
const LONGEST_TEST_SHOWN = 200;

/** Marks for the share of the wrong programs that the tests in the file at `path` catch. */
export async function tryBugs(
  problem: Problem & { kind: "bugs" },
  path: string,
  libraries: Libraries,
  conditions: Conditions,
): Promise<Evidence> {
  const { models } = problem;
  if (models === undefined) {
    const message = "staff will run these tests on right and wrong programs of their own";
    return evidenceOf([{ name: "the file is there", secret: false, passed: true }], [{ message }]);
  }
  let graft: Graft;
  try {
    graft = new Graft(path, models.rights[0], { files: conditions.files, libraries });
  } catch (thrown) {
    flagIfOurs(reportOfRefusal(thrown), conditions);
    return evidenceOf([], [refusalOf(thrown)]);
  }
  const breaches = breachesOf(graft.script.program, problem);
  if (breaches.length > 0) return evidenceOf([], breaches);

  const suite = new Suite(graft.script, graft.tests, () => runOptions(conditions));
  for (const right of models.rights) await suite.vet(graft.against(right));
  const wrongs = await models.wrongs(conditions);
  if (wrongs.length === 0) conditions.flags.add("no bug could be planted; list some in `wrong`");
  const patience = wrongs[0]?.change && (await suite.patience(graft.against(models.rights[0])));
  const missed: Wrong[] = [];
  for (const wrong of wrongs)
    if (!(await suite.catches(graft.against(wrong.model, wrong.change), patience)))
      missed.push(wrong);

  const unrun = [
    ...graft.leftOut.map(({ refusal }) => refusal),
    ...[...suite.misfires.values()].flatMap(({ ending }) => ending ?? []),
  ];
  if (missed.length > 0) for (const report of unrun) flagIfOurs(report, conditions);
  const faults = faultsOf(graft, suite);
  const more = faults.length - MOST_WRONG_SHOWN;
  return evidenceOf(
    wrongs.map((wrong) => resultOf(wrong, !missed.includes(wrong))),
    [
      graft.tests.length > 0
        ? summaryOf(wrongs.length, missed)
        : { message: `no test uses ${enumerate(problem.provides, "or")}, so no bug is caught` },
      ...faults.slice(0, MOST_WRONG_SHOWN),
      ...(more > 0 ? [{ message: `and ${more} more like those` }] : []),
    ],
  );
}

/** Only the clock depends on the machine, and only what posn lacks is not the student's doing. */
function flagIfOurs({ status, error }: Report, { flags }: Conditions): void {
  if (error && (status === "unsupported" || (status === "timeout" && !error.steps)))
    flags.add(located(findingOf(error)));
}

/** Each is secret, so that staff see the bug and a student does not. */
function resultOf({ name, witness }: Wrong, passed: boolean): TestResult {
  const failure = { message: "no test catches it", details: witness ? [witness] : [] };
  return { name, secret: true, passed, failure: passed ? undefined : failure };
}

function summaryOf(total: number, missed: readonly Wrong[]): Finding {
  const places = [...new Set(missed.flatMap(({ change }) => change?.original.variable.name ?? []))];
  const where = places.length > 0 ? `, in ${enumerate(places, "and")}` : "";
  const rest = missed.length > 0 ? `; ${missed.length} got through${where}` : "";
  return { message: `the tests catch ${total - missed.length} of ${counted(total, "bug")}${rest}` };
}

/** The tests that count for nothing. What a right program gives is not told, as it is the answer. */
function faultsOf({ leftOut, script }: Graft, { misfires }: Suite): Finding[] {
  const sources = new Set(script.statements.map(({ span }) => span.source));
  const isOwn = (span: Span | undefined): span is Span => !!span && sources.has(span.source);
  const about = (span: Span, message: string, ...reasons: (string | undefined)[]): Finding => {
    const text = textOf(span).trim().replace(/\s+/g, " ").slice(0, LONGEST_TEST_SHOWN);
    return findingOf({ message, span, details: [text, ...reasons.flatMap((it) => it ?? [])] });
  };
  const unreadable = leftOut
    .filter(({ span }) => /\((check|test|run-tests|define-test)/.test(textOf(span)))
    .map(({ span, refusal }) => about(span, "this test cannot be run", refusal.error?.message));
  const wrong = [...misfires.values()].map(({ test, failure, ending }) => {
    const place = isOwn(failure.span) ? failure.span : test.span;
    if (ending) return about(test.span, "this test cannot be run", failure.message);
    if (failure.cause && isOwn(failure.cause.span))
      return about(place, "this test cannot be run", failure.cause.message);
    return about(place, "this test fails on a right program, so it catches nothing");
  });
  return [...wrong, ...unreadable];
}
