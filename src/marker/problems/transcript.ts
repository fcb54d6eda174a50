/** A student's own transcript of tests: its form and its replay, reported for a person to mark. */
import type { Program } from "../../racket/engine/index.ts";
import { counted } from "../../racket/engine/wording.ts";
import type { Faulty } from "../assignment/faulty.ts";
import { defineAliases } from "../assignment/stand-in.ts";
import { findingOf } from "../finding.ts";
import type { Finding, TestResult } from "../marks.ts";
import { type Conditions, runOptions, Subject } from "../subject.ts";
import type { CheckOptions } from "../transcript/check.ts";
import { checkTest, simonStandIn, type TranscriptTest } from "../transcript/index.ts";

/** A file cannot make the marker replay more than this many times the tests that were asked for. */
const MOST_REPLAYED = 3;

/** Why `test` fails at the prompt of `prompt`, and on which line of the transcript, if it does. */
export async function replay(
  test: TranscriptTest,
  subject: Subject,
  prompt: Program = subject.program,
): Promise<{ finding: Finding; line: number } | undefined> {
  const options: CheckOptions = {
    loader: subject.loader,
    program: prompt,
    standIn: async (run, cursor) => {
      await defineAliases(run, subject.aliases);
      return simonStandIn(run, cursor);
    },
    ...runOptions(subject.conditions),
  };
  const result = await checkTest(test, options);
  if (result.status === "passed") return undefined;
  const ending = subject.ending(result);
  if (!result.mistake) return { finding: ending as Finding, line: test.line };
  const { line, input, expected, actual } = result.mistake;
  const details = [
    `> ${input}`,
    `actual:   ${actual || "(nothing)"}`,
    `expected: ${expected || "(nothing)"}`,
  ];
  const differs = { message: "the result differs from the transcript", details };
  return {
    finding: findingOf(input === "" ? { message: "it has no interaction" } : differs),
    line,
  };
}

/** The results of checking that `file` has `count` different tests, numbered, described and set apart. */
export function formOf(
  tests: readonly TranscriptTest[],
  count: number,
  file: string,
): TestResult[] {
  const ruleFor = (
    name: string,
    faultOf: (test: TranscriptTest, index: number) => string | false,
  ): TestResult => {
    const faults = tests.flatMap((test, index) => {
      const fault = faultOf(test, index);
      return fault ? { file, line: test.line, message: `${titleOf(test, index)} ${fault}` } : [];
    });
    const [first, ...others] = faults;
    const details = others.slice(0, count).map(({ message }) => message);
    return resultOf(name, first && { ...first, details });
  };
  const firstWith = firstIndices(tests.map(interactionsOf));
  const firstNumbered = firstIndices(tests.map(({ number }) => number));
  const real = tests.filter(({ lines }) => lines.length > 0).length;
  return [
    resultOf(
      `there are ${count} tests`,
      real < count ? { file, message: `there are only ${real}` } : undefined,
    ),
    ruleFor("no test repeats another", (test, index) => {
      const first = firstWith.get(interactionsOf(test)) as number;
      return first < index && `repeats ${titleOf(tests[first] as TranscriptTest, first)}`;
    }),
    ruleFor("each test has its own number", ({ number }, index) => {
      if (number === undefined) return "has no number";
      return firstNumbered.get(number) !== index && "has the number of an earlier test";
    }),
    ruleFor(
      "each test has a description",
      ({ description }) => description === "" && "has no description",
    ),
    ruleFor(
      "lines of asterisks separate the tests",
      ({ followsAsterisks }, index) =>
        index > 0 && !followsAsterisks && "has no line of asterisks before it",
    ),
  ];
}

/** A module to replay tests on, under the assignment's name for it. */
export interface Target {
  readonly name: string;
  readonly subject: Subject;
}

/** The results of replaying `tests` on `judge`. Of a failure, they also tell how `others` fare. */
export async function replaysOf(
  tests: readonly TranscriptTest[],
  count: number,
  file: string,
  [judge, ...others]: readonly Target[],
): Promise<TestResult[]> {
  if (judge === undefined) return [];
  const results: TestResult[] = [];
  for (const [index, test] of tests.slice(0, MOST_REPLAYED * count).entries()) {
    const wrong = await replay(test, judge.subject);
    const details = [...(wrong?.finding.details ?? [])];
    for (const { name, subject } of wrong ? others : []) {
      details.push(
        (await replay(test, subject)) ? `It fails on ${name} too.` : `It passes on ${name}.`,
      );
    }
    const name = `${titleOf(test, index)} replays on ${judge.name}`;
    results.push(resultOf(name, wrong && { ...wrong.finding, file, line: wrong.line, details }));
  }
  return results;
}

/**
 * Which of the `faulty` programs the tests tell from a right one. A test that failed its replay
 * exposes nothing. The results are secret, so they are for the person who marks.
 */
export async function faultsExposed(
  tests: readonly TranscriptTest[],
  replays: readonly TestResult[],
  faulty: readonly Faulty[],
  conditions: Conditions,
): Promise<{ results: TestResult[]; summary: Finding[] }> {
  if (faulty.length === 0 || replays.length === 0) return { results: [], summary: [] };
  const sound = [...tests.entries()].filter(([index]) => replays[index]?.passed);
  const results: TestResult[] = [];
  for (const { name, program, loader } of faulty) {
    const subject = new Subject(program, loader, conditions);
    let exposer: string | undefined;
    for (const [index, test] of sound)
      if (exposer === undefined && (await replay(test, subject))) exposer = titleOf(test, index);
    const failure = exposer ? undefined : { message: "every test passes on it" };
    const title = `${name} is ${exposer ? `exposed by ${exposer}` : "not exposed"}`;
    results.push({ ...resultOf(title, failure), secret: true });
  }
  const exposed = results.filter(({ passed }) => passed).length;
  const message = `the tests expose ${exposed} of ${counted(faulty.length, "faulty program")}`;
  return { results, summary: [{ message }] };
}

function resultOf(name: string, failure: Finding | undefined): TestResult {
  return { name, secret: false, passed: failure === undefined, failure };
}

function titleOf({ number }: TranscriptTest, index: number): string {
  return number === undefined ? `the test in place ${index + 1}` : `test ${number}`;
}

/** A test's text without its spacing, quotes and remarks, by which a copy is known. */
function interactionsOf({ lines }: TranscriptTest): string {
  return lines.map((line) => line.replace(/;.*|[\s'>]/g, "")).join("");
}

function firstIndices<T>(items: readonly T[]): Map<T, number> {
  return new Map(items.map((item, index): [T, number] => [item, index]).reverse());
}
