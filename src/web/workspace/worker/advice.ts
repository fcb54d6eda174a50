/** The analyst's answers, in the forms that the editor takes. Its offsets leave out DrRacket's header. */
import {
  Analyst,
  definitionAt,
  type Edit,
  type Explanation,
  explain,
  findingsIn,
  type Heading,
  menderOf,
  type Name,
  namesAt,
  outlineOf,
  Refusal,
  referencesAt,
  renamable,
  rename,
  type Setting,
  type Snapshot,
  type Project as Surroundings,
  signatureAt,
} from "../../../analyst/index.ts";
import { isProgram } from "../../../marker/file-names.ts";
import type { Span } from "../../../racket/engine/text.ts";
import { headerOf } from "../files/language.ts";
import { WorkFolder } from "./host.ts";
import type { Change, Explained, Landmark, Place, Project, Underline } from "./protocol.ts";
import { MOST_NOTES, noteOf, placeOf } from "./showing.ts";

export type Refusable<T> = T | { readonly refusal: string };

/** Each public method is a question about the project's open file. */
export class Advice {
  private readonly analyst: Analyst;

  constructor(private readonly setting: Setting) {
    this.analyst = new Analyst(setting);
  }

  check(project: Project): Underline[] {
    const { snapshot, around } = this.look(project);
    const fixesFor = menderOf(snapshot, around);
    return findingsIn(snapshot)
      .slice(0, MOST_NOTES)
      .map(({ severity, origin, mistake, span, ...finding }) => ({
        ...noteOf({ ...finding, span: origin ?? span }),
        underlined: placeOf(span),
        severity,
        fixes: (mistake ? fixesFor(mistake) : []).map(({ title, edits }) => ({
          title,
          changes: edits.map(changeOf),
        })),
      }));
  }

  names(project: Project, offset?: number): Name[] {
    const { snapshot, at } = this.look(project, offset);
    return namesAt(snapshot, offset === undefined ? undefined : at);
  }

  explain(project: Project, name: string, offset?: number): Explained | undefined {
    const { snapshot, at } = this.look(project, offset);
    const found = explain(snapshot, name, offset === undefined ? undefined : at);
    return found && shown(found);
  }

  /** How the call at `offset` goes: the text before the present parameter, that, and the rest. */
  signature(project: Project, offset: number): [string, string, string] | undefined {
    const { snapshot, at } = this.look(project, offset);
    const found = signatureAt(snapshot, at);
    if (!found) return undefined;
    const { usage, extents, active = -1 } = found;
    const [start, end] = extents[active] ?? [0, 0];
    return [usage.slice(0, start), usage.slice(start, end), usage.slice(end)];
  }

  definition(project: Project, offset: number): Place | undefined {
    const { snapshot, at } = this.look(project, offset);
    const span = definitionAt(snapshot, at);
    return span && placeOf(span);
  }

  uses(project: Project, offset: number): Landmark[] {
    const { snapshot, at, around } = this.look(project, offset);
    return referencesAt(snapshot, at, around).map(({ span }) => ({
      text: lineOf(span),
      place: placeOf(span),
      depth: 0,
    }));
  }

  outline(project: Project): Landmark[] {
    const flat = (headings: readonly Heading[], depth: number): Landmark[] =>
      headings.flatMap(({ name, nameSpan, children }) => [
        { text: name, place: placeOf(nameSpan), depth },
        ...flat(children, depth + 1),
      ]);
    return flat(outlineOf(this.look(project).snapshot), 0);
  }

  renamable(project: Project, offset: number): Refusable<{ readonly name: string }> {
    const { snapshot, at } = this.look(project, offset);
    return refusing(() => ({ name: renamable(snapshot, at).name }));
  }

  rename(project: Project, offset: number, to: string): Refusable<{ readonly changes: Change[] }> {
    const { snapshot, at, around } = this.look(project, offset);
    return refusing(() => ({ changes: rename(snapshot, at, to, around).map(changeOf) }));
  }

  private look(
    { path, files: all }: Project,
    offset = 0,
  ): { snapshot: Snapshot; at: number; around: Surroundings } {
    const files = new WorkFolder(all);
    const snapshot = this.analyst.snapshot(files, path);
    const programs = (): string[] =>
      all.map((file) => files.resolve(".", file.path)).filter(isProgram);
    const at = offset + headerOf(snapshot.source.text).length;
    return { snapshot, at, around: { files, setting: this.setting, programs } };
  }
}

function shown(found: Explanation): Explained {
  return { ...found, definition: found.definition && placeOf(found.definition) };
}

function changeOf({ span, text }: Edit): Change {
  const { path, start, end } = placeOf(span);
  return { path, from: start, to: end, insert: text };
}

function lineOf({ source: { text }, start }: Span): string {
  const from = text.lastIndexOf("\n", start) + 1;
  return (text.slice(from, from + 200).split("\n", 1)[0] as string).trim();
}

function refusing<T>(work: () => T): Refusable<T> {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal) return { refusal: thrown.message };
    throw thrown;
  }
}
