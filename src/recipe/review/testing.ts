/** Which functions have tests, and which need none. */
import type { Defined, Outline } from "./outline.ts";

/** These wait for a person, so no test can call them. */
const INTERACTIVE =
  /^(?:big-bang|animate|universe|run-simulation|run-movie|launch-many-worlds|read-line)$/;

const TEST_HELPER = /^(?:run-?(?:all-)?)?tests?\b|-tests?$/;

/** The names that tests use, either directly or through an example such as `(define RESULT (f 1))`. */
export function testedNames({ inTests, constants }: Outline): Set<string> {
  const examples = new Map(constants.map((each) => [each.name.name, each.mentions]));
  const tested = new Set(inTests);
  for (const name of tested)
    for (const mention of examples.get(name) ?? []) tested.add(mention.name);
  return tested;
}

/** The functions that need no tests in this file. */
export function exemptNames({ functions, inTests, isLibrary }: Outline): Set<string> {
  const names = functions.map(({ name }) => name.name);
  // The tests of a module that only provides functions are usually in another file.
  if (isLibrary && inTests.size === 0) return new Set(names);
  return new Set([...launcherNames(functions), ...names.filter((name) => TEST_HELPER.test(name))]);
}

/** `main`, and the functions that start a world or call one that does. */
function launcherNames(functions: readonly Defined[]): Set<string> {
  const callers = new Map<string, Defined[]>();
  const launchers = new Set<string>();
  for (const each of functions) {
    if (each.name.name === "main") launchers.add("main");
    for (const { name } of each.mentions) {
      if (INTERACTIVE.test(name)) launchers.add(each.name.name);
      const known = callers.get(name) ?? [];
      known.push(each);
      callers.set(name, known);
    }
  }
  for (const name of launchers)
    for (const caller of callers.get(name) ?? []) launchers.add(caller.name.name);
  return launchers;
}
