/** Finds a problem's file by what it defines, where students name their own files. */
import type { Problem } from "../assignment/index.ts";
import { isBackup } from "../file-names.ts";
import type { Subject } from "../subject.ts";
import type { Submission } from "../submission.ts";
import type { Clues } from "./clues.ts";
import { isCopyOf } from "./likeness.ts";
import { findNames } from "./names.ts";
import type { Place } from "./places.ts";

const MOST_SEARCHED = 20;

/** `byName` is the place that the names of the files suggest. `load` gives a program that loads. */
export async function holderOf(
  { inventory, places }: Submission,
  problem: Problem & { readonly kind: "tests" },
  byName: Place,
  load: (path: string) => Promise<Subject | undefined>,
): Promise<Place> {
  const { file, id, provides } = problem;
  const programs = inventory.distinct(places.candidatesFor(file).filter((path) => !isBackup(path)));
  if (programs.length === 0) return byName;
  if (programs.length === 1) return { path: programs[0] };
  const broken = new Set<string>();
  const holdings = async (path: string): Promise<number> => {
    const own = inventory.definitions(path);
    const subject = await load(path);
    if (subject === undefined) {
      broken.add(path);
      return provides.filter((name) => own.has(name)).length;
    }
    const { choices } = await findNames(subject, problem, problem.clues as Clues);
    const sure = [...choices.values()].filter(({ doubt }) => doubt === undefined);
    return sure.filter(({ alias }) => own.has(alias.label)).length;
  };
  const { path: named } = byName;
  if (named !== undefined && isCopyOf(file, named)) {
    if ((await holdings(named)) > 0 || broken.has(named)) return byName;
  }
  const counted: [path: string, count: number][] = [];
  for (const path of programs.slice(0, MOST_SEARCHED)) counted.push([path, await holdings(path)]);
  const [[path, most], [second, next]] = counted.sort((a, b) => b[1] - a[1]) as [
    [string, number],
    [string, number],
  ];
  if (most === 0) {
    const [guess = named] = broken;
    return { path: guess, doubt: `no file was found to hold the functions of ${id}` };
  }
  const doubt = next > 0 ? `${id} is in ${path} and ${second}; the first was marked` : undefined;
  return { path, doubt };
}
