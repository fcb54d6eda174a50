/** Mutation testing: plants bugs in a program, to learn which of them its tests would catch. */
import type { Program } from "../racket/engine/index.ts";
import type { Module } from "../racket/syntax/module.ts";
import { type Change, changesIn } from "./changes.ts";
import { Script, type Setting } from "./script.ts";
import { Suite } from "./suite.ts";
import { type Witness, Witnesses } from "./witness.ts";

export { type Change, changedText, describeChange, locateChange } from "./changes.ts";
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
export async function huntBugs(
  program: Program,
  setting: Setting,
  onProgress?: (done: number, total: number) => void | Promise<void>,
): Promise<Hunt> {
  const script = new Script(program, setting().host.files);
  const tests = script.statements.filter((each) => script.isTest(each));
  const suite = new Suite(script, tests, setting);
  await suite.vet({});
  const fuel = await suite.patience({});
  const changes = modulesUnderTest(script).flatMap(changesIn);
  const finders = new Map<Module, Witnesses>();
  const missed: Bug[] = [];
  let caught = 0;
  for (const [index, change] of changes.entries()) {
    await onProgress?.(index, changes.length);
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

function modulesUnderTest({ modules }: Script): Module[] {
  return modules.filter(({ scope }) => scope.context.enclosing === undefined);
}
