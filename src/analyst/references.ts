/** The definition and the uses of a name, in whichever files can see it. */
import { FileError, type Files } from "../racket/engine/host.ts";
import { decodeFile } from "../racket/engine/saved.ts";
import { type Span, stringIn } from "../racket/engine/text.ts";
import type { Binding } from "../racket/engine/tree.ts";
import { Problem } from "../racket/engine/values.ts";
import { type Setting, snapshotOf } from "./analyst.ts";
import { definitionOf, homeOf, keyOf } from "./definitions.ts";
import { itemsOf, type Occurrence, type Snapshot } from "./snapshot.ts";

/** The files among which to look. */
export interface Project {
  readonly files: Files;
  readonly setting: Setting;
  /** The full paths of its programs, which may take a while to find. */
  programs(): readonly string[];
}

/** Where the name at `offset` is defined. For the name of a file that is required, that file's start. */
export function definitionAt(snapshot: Snapshot, offset: number): Span | undefined {
  const binding = snapshot.at(offset)?.binding;
  if (binding) return definitionOf(binding);
  const around = itemsOf(snapshot.listsAround(offset).at(-1));
  const file = stringIn(around.find(({ span }) => span.start <= offset && offset < span.end));
  const ending = `/${file?.replace(/^(\.\.?\/)+/, "")}`;
  const name = [...snapshot.needs].find((path) => path.endsWith(ending));
  return name === undefined ? undefined : { source: { name, text: "" }, start: 0, end: 0 };
}

/** Where the name at `offset` is bound and used. A built-in name is looked for only in this file. */
export function referencesAt(snapshot: Snapshot, offset: number, project: Project): Occurrence[] {
  const binding = snapshot.at(offset)?.binding;
  if (!binding) return [];
  return filesSeeing(binding, snapshot, project).flatMap((each) => occurrencesOf(binding, each));
}

/** Where `binding` is written in `snapshot`, from the top down. */
export function occurrencesOf(binding: Binding, snapshot: Snapshot): Occurrence[] {
  const key = keyOf(binding);
  const found = snapshot
    .occurrences()
    .filter((each) => each.binding && keyOf(each.binding) === key);
  const distinct = new Map(found.toReversed().map((each) => [each.span.start, each]));
  return [...distinct.values()].sort((a, b) => a.span.start - b.span.start);
}

/** The files that can use `binding`: its own, those that require it, and those in which a mistake may hide a `require`. */
export function filesSeeing(binding: Binding, snapshot: Snapshot, project: Project): Snapshot[] {
  const home = homeOf(binding)?.source.name;
  if (home === undefined || (binding.kind === "variable" && binding.place !== "module"))
    return [snapshot];
  const { files, setting } = project;
  // To require a file one must name it, which spares analyzing most of a large project.
  const texts = new Map(project.programs().map((path) => [path, textAt(path, files)]));
  const candidates = new Set([home, snapshot.path]);
  for (const required of candidates) {
    const stem = required.replace(/^.*\/|(?<=\.)\w*$/g, "");
    for (const [path, text] of texts) if (text.includes(stem)) candidates.add(path);
  }
  return [...candidates]
    .map((path) => (path === snapshot.path ? snapshot : snapshotOf(files, path, setting)))
    .filter(({ path, needs, mistakes }) => path === home || needs.has(home) || mistakes.length > 0);
}

/** The text of a file, or "" if it cannot be read. */
export function textAt(path: string, files: Files): string {
  try {
    return decodeFile(path, files.read(path)).text;
  } catch (thrown) {
    if (thrown instanceof FileError || thrown instanceof Problem) return "";
    throw thrown;
  }
}
