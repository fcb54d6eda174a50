/** Changes that an editor can offer: a name's right spelling, a missing `require`, a template. */
import type { Mistake } from "../racket/engine/index.ts";
import { isComment, type Span, textOf } from "../racket/engine/text.ts";
import { writeSymbol } from "../racket/engine/values.ts";
import { templatesFor } from "../recipe/template/index.ts";
import { paragraphAfter, withCallees } from "../recipe/template/placing.ts";
import { snapshotOf } from "./analyst.ts";
import type { Edit } from "./edits.ts";
import { type Project, textAt } from "./references.ts";
import { headOf, type Snapshot } from "./snapshot.ts";

/** A selection may hold many mistakes, and each one costs a look at the files beside this one. */
const MOST_MENDED = 10;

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
  const fixes = there.slice(0, MOST_MENDED).flatMap((each) => fixesFor(each, snapshot, project));
  return [...new Map(fixes.map((fix) => [fix.title, fix])).values()];
}

/** The ways to mend `mistake`, likeliest first. */
export function fixesFor(mistake: Mistake, snapshot: Snapshot, project: Project): Action[] {
  const { span, fix } = mistake;
  if (span?.source !== snapshot.source) return [];
  const isUndefined = snapshot.isUndefined(mistake);
  const modules = isUndefined ? filesProviding(textOf(span), snapshot, project) : [];
  if (fix && "require" in fix) modules.push(fix.require);
  const fixes = modules.map((module) => requiring(module, snapshot));
  // A macro from another file has its mistakes shown at the whole of its use.
  if (fix && "spelling" in fix && snapshot.tokens.atomAt(span.start)?.end === span.end) {
    const text = writeSymbol(fix.spelling);
    fixes.push({ title: `Change to ${text}`, edits: [{ span, text }] });
  }
  return fixes;
}

/** The files beside this one that provide `name`, as `require` would name them. */
function filesProviding(
  name: string,
  { path, needs }: Snapshot,
  { files, setting }: Project,
): string[] {
  const folder = files.folderOf(path);
  const beside = files.kind(folder) === "folder" ? files.list(folder) : [];
  const provides = (other: string): boolean => {
    if (other === path || needs.has(other) || !textAt(other, files).includes("(provide"))
      return false;
    const { program, needs: theirs } = snapshotOf(files, other, setting);
    return !theirs.has(path) && program?.module.scope.context.exports.has(name) === true;
  };
  return beside
    .filter((file) => /^[-\w+.]+\.rkt$/.test(file) && provides(files.resolve(folder, file)))
    .map((file) => `"${file}"`);
}

/** It goes on a line of its own, after the `require`s that the file starts with, or else its language. */
function requiring(module: string, snapshot: Snapshot): Action {
  const { program, source, tokens } = snapshot;
  const { forms = [], languageSpan } = program ?? {};
  const firstOther = forms.findIndex((form) => headOf(form) !== "require");
  const after = (forms[firstOther - 1]?.span ?? languageSpan)?.end ?? 0;
  const next = tokens.at(tokens.indexAt(after));
  const isRemarked =
    next?.kind === "line-comment" && !source.text.slice(after, next.start).includes("\n");
  const at = isRemarked && after > 0 ? next.end : after;
  const line = `(require ${module})`;
  const text = at === 0 ? `${line}\n` : `\n${line}`;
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
