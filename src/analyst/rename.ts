/** Renaming by binding. The edits are tried first, and refused if any name would change its meaning. */
import { MemoryFiles } from "../racket/engine/host.ts";
import { encodeUtf8, positionOf, type Span, textOf } from "../racket/engine/text.ts";
import { Body } from "../racket/engine/tree.ts";
import { writeSymbol } from "../racket/engine/values.ts";
import { snapshotOf } from "./analyst.ts";
import { homeOf, keyOf, originalOf, structureOf } from "./definitions.ts";
import { type Edit, edited, Refusal } from "./edits.ts";
import { filesSeeing, type Project } from "./references.ts";
import { type Bound, isBound, type Occurrence, type Snapshot, spells } from "./snapshot.ts";
import { type Spellings, spellingsOf } from "./spellings.ts";

/** The name at `offset`. Throws a `Refusal` if it cannot be renamed. */
export function renamable(snapshot: Snapshot, offset: number): Bound {
  const found = snapshot.at(offset);
  if (!found) throw new Refusal("There is no defined name here to rename.");
  const { name, binding } = found;
  const own = originalOf(binding);
  const home = homeOf(own);
  if (!home) throw new Refusal(`${name} is built in, so it cannot be renamed.`);
  if (isMember(home, snapshot))
    throw new Refusal(
      `${name} belongs to a class, and posn cannot tell where other code asks for it by name.`,
    );
  if (!spells(home, own.name) && !structureOf(own))
    throw new Refusal(`${name} is made from other code, on ${placeOf(home)}. Rename it there.`);
  return found;
}

/** The edits, in any files of `project`, that give the name at `offset` the spelling `to`. */
export function rename(snapshot: Snapshot, offset: number, to: string, project: Project): Edit[] {
  const found = renamable(snapshot, offset);
  if (writeSymbol(to) !== to || to.includes("\ufffc")) throw new Refusal(`“${to}” is not a name.`);
  const snapshots = filesSeeing(found.binding, snapshot, project);
  const aliases = snapshots.flatMap((each) => each.occurrences()).filter(isAlias);
  const spellings = spellingsFor(found, to, aliases);
  for (const each of snapshots) checkIsUnderstood(each, spellings);
  const edits = new Map(snapshots.map((each) => [each, editsIn(each, spellings, aliases)]));

  const files = new MemoryFiles(project.files);
  for (const [each, own] of edits)
    if (own.length > 0) files.write(each.path, savedAfter(each, own));
  const byPath = new Map([...edits].map(([{ path }, own]) => [path, own]));
  for (const before of snapshots)
    checkMeanings(before, snapshotOf(files, before.path, project.setting), byPath, to);
  return [...edits.values()].flat();
}

/** Is what `home` binds a method, a field or an argument of a class? */
function isMember(home: Span, snapshot: Snapshot): boolean {
  const there = home.source === snapshot.source ? snapshot.startingAt(home.start) : [];
  return there.some(({ role, scope }) => role === "binder" && scope?.enclosure instanceof Body);
}

/** Throws if one of the names to change is written where a mistake leaves its meaning unknown. */
function checkIsUnderstood(snapshot: Snapshot, spellings: Spellings): void {
  const { program, source } = snapshot;
  const names = [...spellings.values()].flatMap(({ from, to }) => (from === to ? [] : from));
  // After a `require` or a macro that failed, any list may be a form that binds names.
  const forms = program?.module.scope.context.doubted.includes("") ? [] : program?.forms;
  for (const mistake of snapshot.mistakes) {
    if (snapshot.isUndefined(mistake)) continue;
    const at = mistake.requiredAt ?? mistake.span ?? snapshot.spanOf(0, 0);
    const form = forms?.find(({ span }) => span.start <= at.start && at.start < span.end);
    const words = (form ? textOf(form.span) : source.text).split(/[\s()[\]{}'`,"]+/);
    if (words.some((word) => names.some((name) => word === name || word.endsWith(`:${name}`))))
      throw new Refusal(
        `First mend the mistake on ${placeOf(mistake.span ?? at)}, which may hide a use of the name.`,
      );
  }
}

function isAlias(each: Occurrence): each is Bound {
  return each.role === "alias";
}

/** The end of the name that is the binding's own, or an alias of it. Before that is a prefix. */
function stemOf({ name, binding }: Bound, aliases: readonly Bound[]): string {
  const own = aliases.filter((alias) => keyOf(alias.binding) === keyOf(binding));
  const stems = [binding, ...own].map((each) => each.name).filter((stem) => name.endsWith(stem));
  return stems.reduce((a, b) => (b.length > a.length ? b : a), "");
}

function spellingsFor(found: Bound, to: string, aliases: readonly Bound[]): Spellings {
  const { name, binding, role } = found;
  if (role === "field") return spellingsOf(binding, to, true);
  const stem = stemOf(found, aliases);
  if (stem === "") throw new Refusal(`${name} stands for ${binding.name}. Rename that instead.`);
  const prefix = name.slice(0, -stem.length);
  if (!to.startsWith(prefix) || to === prefix)
    throw new Refusal(`${name} has the prefix ${prefix}, which its new name must keep.`);
  const spelling = { from: stem, to: to.slice(prefix.length) };
  return stem === binding.name
    ? spellingsOf(binding, spelling.to, false)
    : new Map([[keyOf(binding), spelling]]);
}

function editsIn(snapshot: Snapshot, spellings: Spellings, aliases: readonly Bound[]): Edit[] {
  const edits = new Map<number, Edit>();
  for (const each of snapshot.occurrences().filter(isBound)) {
    const { name, span, role, binding } = each;
    const spelling = spellings.get(keyOf(binding));
    if (!spelling) continue;
    const { from, to, field = name } = spelling;
    const isMeant = stemOf(each, aliases) === from;
    const text = role === "field" ? field : isMeant ? name.slice(0, -from.length) + to : name;
    if (text !== name) edits.set(span.start, { span, text: writeSymbol(text) });
  }
  return [...edits.values()].sort((a, b) => a.span.start - b.span.start);
}

/** The file after `edits`, to be analyzed. Anything embedded keeps its place, as a number or a space. */
function savedAfter({ source }: Snapshot, edits: readonly Edit[]): Uint8Array {
  const text = source.text.replaceAll("\ufffc", (mark, at) => {
    const kind = source.embedded?.get(at)?.kind;
    return kind === undefined ? mark : kind === "comment" ? " " : "0";
  });
  return encodeUtf8(`\ufeff${edited(text, edits)}`);
}

/** Throws unless each name that meant something `before` means the same `after`. */
function checkMeanings(
  before: Snapshot,
  after: Snapshot,
  edits: ReadonlyMap<string, readonly Edit[]>,
  to: string,
): void {
  const moved = ({ source, start }: Span): number =>
    (edits.get(source.name) ?? []).reduce(
      (at, { span, text }) => (span.end <= start ? at + text.length - (span.end - span.start) : at),
      start,
    );
  const meaning = ({ span, binding }: Bound, place: (span: Span) => number): string => {
    const home = homeOf(binding);
    return `${place(span)} ${home ? `${place(home)} ${home.source.name}` : binding.name}`;
  };
  const known = new Set(before.mistakes.map(({ span }) => span && moved(span)));
  const fresh = after.mistakes.find(({ span }) => !known.has(span?.start));
  const bound = (snapshot: Snapshot): Bound[] =>
    [...snapshot.mentions, ...snapshot.occurrences()].filter(isBound);
  if (fresh) {
    const place = fresh.span ? ` on ${placeOf(fresh.span)}` : "";
    throw new Refusal(`The name ${to} would cause a mistake${place}: ${fresh.message}`);
  }
  const meanings = new Set(bound(after).map((each) => meaning(each, ({ start }) => start)));
  const captured = bound(before).find((each) => !meanings.has(meaning(each, moved)));
  if (captured)
    throw new Refusal(
      `The name ${to} would change what ${textOf(captured.span).split("\n", 1)[0]} means on ${placeOf(captured.span)}.`,
    );
}

function placeOf(span: Span): string {
  return `line ${positionOf(span).line} of ${span.source.name.split("/").at(-1)}`;
}
