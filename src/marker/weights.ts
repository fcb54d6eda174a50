/** What each test of a problem is worth. */
import type { Problem, Test } from "./assignment/index.ts";
import { type ProblemSettings, SETTINGS_FILE } from "./assignment/settings.ts";
import { groupedBy } from "./grouping.ts";
import { type ProblemMarks, partOf } from "./marks.ts";
import { refuse } from "./mistake.ts";

/**
 * `tests` with their weights, less those that are dropped. Throws a `Mistake` if the settings name a
 * test unclearly, or name one that is not there although `tests` are all that there are.
 */
export function withWeights(
  tests: readonly Test[],
  { id, weights, drop }: ProblemSettings & { kind: "tests" },
  areAll: boolean,
): Test[] {
  const mistakes = [...Object.keys(weights), ...drop].flatMap((name) => {
    const count = tests.filter((test) => test.name === name).length;
    if (count > 1) return `has ${count} tests named "${name}"; give each a name of its own`;
    const isKnown = count === 1 || tests.some(({ file }) => file === name);
    return isKnown || !areAll ? [] : `has no test, and no file of tests, named "${name}"`;
  });
  const kept = tests.filter(({ name, file }) => !drop.includes(name) && !drop.includes(file));
  if (areAll && kept.length === 0) mistakes.push("drops every test");
  refuse(mistakes.map((mistake) => `${SETTINGS_FILE}: problem[${id}] ${mistake}`));
  const weightOf = new Map(Object.entries(weights));
  return kept.map((test) => ({
    ...test,
    weight: weightOf.get(test.name) ?? weightOf.get(test.file),
  }));
}

/** What the tests in `marks` earn as `problem` now stands, though they may have been run before it changed. */
export function weighed(problem: Problem, marks: ProblemMarks): ProblemMarks {
  if (problem.kind !== "tests" || marks.tests.length === 0) return marks;
  const keyOf = ({ name, secret }: Pick<Test, "name" | "secret">): string => `${secret} ${name}`;
  const waiting = groupedBy(problem.tests, (test) => [keyOf(test)]);
  let [earned, whole] = [0, 0];
  const tests = marks.tests.filter((result) => {
    const test = waiting.get(keyOf(result))?.shift();
    const weight = test === undefined || result.failure?.undecided ? 0 : (test.weight ?? 1);
    whole += weight;
    if (result.passed) earned += weight;
    return test !== undefined;
  });
  const outOf = problem.marks;
  return { ...marks, tests, outOf, marks: partOf(outOf, whole && earned / whole) };
}
