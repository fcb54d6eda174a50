/** Changes that an editor can offer: a name's right spelling, a missing `require`, a template. */
import type { Mistake } from "../racket/engine/index.ts";
import { isComment, type Span, textOf } from "../racket/engine/text.ts";
import type { Exports } from "../racket/engine/tree.ts";
import { writeSymbol } from "../racket/engine/values.ts";
import { templatesFor } from "../recipe/template/index.ts";
import { paragraphAfter, withCallees } from "../recipe/template/placing.ts";
import { snapshotOf } from "./analyst.ts";
import type { Edit } from "./edits.ts";
import { type Project, textAt } from "./references.ts";
import { headOf, type Snapshot } from "./snapshot.ts";

/** Editors ask for actions as the cursor moves, so a slow macro in another file is not waited for. */
const NEIGHBOR_MILLISECONDS = 100;

export interface Action {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** The ways to mend the mistakes between two offsets. Several may need the same `require`. */
export function fixesAt(
  snapshot: Snapshot,
  start: number,
  end: number,
  project: Project,
): Action[] {
  const there = snapshot.mistakes.filter(
    ({ span }) => span && span.start <= end && start <= span.end,
  );
  const fixes = there.flatMap(menderOf(snapshot, project));
  return [...new Map(fixes.map((fix) => [fix.title, fix])).values()];
}

/** What gives the ways to mend a mistake of `snapshot`, likeliest first. */
export function menderOf(snapshot: Snapshot, project: Project): (mistake: Mistake) => Action[] {
  let neighbors: [module: string, Exports][] | undefined;
  const providing = (name: string): string[] => {
    neighbors ??= neighborsOf(snapshot, project);
    return neighbors.flatMap(([module, exports]) => (exports.has(name) ? module : []));
  };
  return (mistake) => {
    const { span, fix } = mistake;
    if (span?.source !== snapshot.source) return [];
    const modules = snapshot.isUndefined(mistake) ? providing(textOf(span)) : [];
    if (fix && "require" in fix) modules.push(fix.require);
    const fixes = modules.map((module) => requiring(module, snapshot));
    // A macro from another file has its mistakes shown at the whole of its use.
    if (fix && "spelling" in fix && snapshot.tokens.atomAt(span.start)?.end === span.end) {
      const text = writeSymbol(fix.spelling);
      fixes.push({ title: `Change to ${text}`, edits: [{ span, text }] });
    }
    return fixes;
  };
}

/** The files beside this one that it could require and does not, and what each provides. */
function neighborsOf({ path, needs }: Snapshot, { files, setting }: Project): [string, Exports][] {
  const folder = files.folderOf(path);
  const names = files.kind(folder) === "folder" ? files.list(folder) : [];
  return names.flatMap((name): [string, Exports][] => {
    const other = files.resolve(folder, name);
    if (!/^[-\w+.]+\.rkt$/.test(name) || other === path || needs.has(other)) return [];
    if (!textAt(other, files).includes("(provide")) return [];
    const { program, needs: theirs } = snapshotOf(files, other, setting, NEIGHBOR_MILLISECONDS);
    return program && !theirs.has(path)
      ? [[`"${name}"`, program.module.scope.context.exports]]
      : [];
  });
}

/** Adds a `require` on a line of its own, after those that the file starts with, or else after its language. */
function requiring(module: string, snapshot: Snapshot): Action {
  const { program, source, tokens } = snapshot;
  const { forms = [], languageSpan } = program ?? {};
  const firstOther = forms.findIndex((form) => headOf(form) !== "require");
  const after = (forms[firstOther - 1]?.span ?? languageSpan)?.end ?? 0;
  const next = tokens.at(tokens.indexAt(after));
  const isRemarked =
    next?.kind === "line-comment" && !source.text.slice(after, next.start).includes("\n");
  const end = isRemarked && after > 0 ? next.end : after;
  // DrRacket's header includes its line end, and an editor may keep all of it out of reach.
  const at = end > 0 && source.text[end] === "\n" ? end + 1 : end;
  const line = `(require ${module})`;
  const text = at === 0 || at > end ? `${line}\n` : `\n${line}`;
  return { title: `Add ${line}`, edits: [{ span: snapshot.spanOf(at, at), text }] };
}

/** For the data definition whose comment `offset` is in: its template, with those that it calls and the file lacks. */
export function templatesAt(snapshot: Snapshot, offset: number): Action[] {
  const { source, tokens, program } = snapshot;
  const here = tokens.covering(offset) ?? tokens.covering(offset - 1);
  if (!here || !isComment(here)) return [];
  const { templates } = templatesFor(source, { language: program?.language });
  const insertion = ({ code, span }: { code: string; span: Span }): Edit => {
    const { from, insert } = paragraphAfter(tokens, span.start, code);
    return { span: snapshot.spanOf(from, from), text: insert };
  };
  return templates
    .filter(
      ({ existing, span }) =>
        !existing && span.start <= offset && isOneParagraph(source.text.slice(span.start, offset)),
    )
    .map((template) => {
      const needed = withCallees(template, templates).sort((a, b) => a.span.start - b.span.start);
      return { title: `Write the template for ${template.type}`, edits: needed.map(insertion) };
    });
}

function isOneParagraph(text: string): boolean {
  return !/\n[ \t]*\n/.test(text);
}
