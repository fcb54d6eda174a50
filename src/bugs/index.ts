/** Mutation testing: plants bugs in a program, to learn which of them its tests would catch. */
import type { Diagnostic, Program } from "../racket/engine/index.ts";
import type { Module, Statement, Target } from "../racket/engine/tree.ts";
import { type Change, changesIn, describeChange } from "./changes.ts";
import { Script, type Setting, targetsIn } from "./script.ts";
import { Suite } from "./suite.ts";
import { type Witness, Witnesses } from "./witness.ts";

export { type Change, changedText, locateChange } from "./changes.ts";
export { Script, type Setting } from "./script.ts";

/** A change that is known to make the program behave otherwise. */
export interface Bug extends Change {
  readonly witness: Witness;
}

/** "(sum '()) gives 1 instead of 0", after any calls that lead up to that. */
export function describeWitness({ witness: { calls, outcome } }: Bug): string {
  const earlier = calls.length > 1 ? `after ${calls.slice(0, -1).join(" ")}, ` : "";
  return `${earlier}${calls.at(-1)} ${outcome}`;
}

/** What to tell the author of tests that miss `bug`. */
export function describeMiss(bug: Bug): Diagnostic {
  return {
    message: `no test fails if, ${describeChange(bug)}`,
    span: bug.span,
    details: [`With that bug, ${describeWitness(bug)}.`],
  };
}

/** The bugs that can be planted in `script`, and shown by calls of `names`. */
export async function plantBugs(
  script: Script,
  setting: Setting,
  options: { readonly names?: readonly string[]; readonly others?: readonly Script[] } = {},
): Promise<Bug[]> {
  const witnesses = new Witnesses(script, script.program.module, setting, options);
  const bugs: Bug[] = [];
  for (const change of modulesUnderTest(script).flatMap(changesIn)) {
    const witness = await witnesses.find(change);
    if (witness) bugs.push({ ...change, witness });
  }
  return bugs;
}

export interface Hunt {
  readonly caught: number;
  readonly missed: readonly Bug[];
}

/** Which bugs in `program`, and in the files that it requires, its own tests catch. */
export async function huntBugs(program: Program, setting: Setting): Promise<Hunt> {
  const script = new Script(program, setting().host.files);
  const tests = script.statements.filter((each) => script.isTest(each));
  const suite = new Suite(script, tests, setting);
  await suite.vet({});
  const fuel = await suite.patience({});
  const finders = new Map<Module, Witnesses>();
  const missed: Bug[] = [];
  let caught = 0;
  const judges = judgesIn(script);
  for (const change of modulesUnderTest(script).flatMap(changesIn)) {
    if (judges.has(change.original.variable)) continue;
    if (await suite.catches({ change }, fuel)) {
      caught++;
      continue;
    }
    const finder = finders.get(change.module) ?? new Witnesses(script, change.module, setting);
    finders.set(change.module, finder);
    const witness = await finder.find(change);
    if (witness) missed.push({ ...change, witness });
  }
  return { caught, missed };
}

/** The functions that are named only as the predicate of a `check-satisfied`. They are tests. */
function judgesIn({ statements }: Script): Set<Target> {
  const withoutPredicate = (each: Statement): Statement =>
    each.kind === "test" && each.check.name === "check-satisfied"
      ? { ...each, operands: each.operands.slice(0, 1) }
      : each;
  const usedOtherwise = targetsIn(statements.map(withoutPredicate));
  return new Set([...targetsIn(statements)].filter((target) => !usedOtherwise.has(target)));
}

function modulesUnderTest({ modules }: Script): Module[] {
  return modules.filter(({ scope }) => scope.context.enclosing === undefined);
}
