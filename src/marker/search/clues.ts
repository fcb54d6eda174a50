/** What a problem's `[problem.find]` says about the names that students may have changed. */
import type { Test } from "../assignment/index.ts";
import type { ProblemSettings } from "../assignment/settings.ts";
import { Mistake } from "../mistake.ts";
import { readSignature, type Shape } from "./signatures.ts";

export interface Clues {
  readonly isAnyFile: boolean;
  /** The names that students choose for themselves. */
  readonly anyName: readonly string[];
  readonly shapes: ReadonlyMap<string, Shape>;
  readonly examples: ReadonlyMap<string, readonly Test[]>;
  /** The assignment's other names. None of them is ever taken for another. */
  readonly reserved: readonly string[];
}

/** The clues of `problem`, which is one of `all`. Throws a `Mistake` if they make no sense. */
export function cluesOf(
  problem: ProblemSettings & { readonly kind: "tests" },
  all: readonly ProblemSettings[],
  testsIn: (path: string) => readonly Test[],
): Clues | undefined {
  if (problem.find === undefined) return undefined;
  const { id, find, provides } = problem;
  const mistake = (text: string): Mistake => new Mistake(`problem[${id}].find ${text}`);
  const shapes = new Map(
    find.signatures.map((text) => {
      const signature = readSignature(text);
      if (signature) return signature;
      throw mistake(`has "${text}", which is not like "sum : [List-of Number] -> Number"`);
    }),
  );
  const examples = new Map<string, Test[]>();
  for (const test of find.examples.flatMap(testsIn)) {
    const [name = ""] = test.name.split(" ", 1);
    if (!provides.includes(name))
      throw mistake(
        `has the example "${test.name}", whose title must start with a name in provides`,
      );
    examples.set(name, [...(examples.get(name) ?? []), test]);
  }
  for (const name of [...shapes.keys(), ...find["any-name"]])
    if (!provides.includes(name)) throw mistake(`names ${name}, which is not in provides`);
  for (const name of find["any-name"])
    if (!shapes.has(name) || !examples.has(name))
      throw mistake(`needs a signature and an example for ${name}, since it may have any name`);
  const reserved = all
    .flatMap((each) => (each.kind === "tests" ? each.provides : []))
    .filter((name) => !find["any-name"].includes(name));
  return { isAnyFile: find["any-file"], anyName: find["any-name"], shapes, examples, reserved };
}
