/** Recognizes the bulk download of a learning-management system, and finds its submissions. */
import { isLitter } from "../file-names.ts";
import { groupedBy } from "../grouping.ts";
import { type Class, type Entry, type Handin, inOrder } from "../intake/entry.ts";
import { type Download, foldersAmong } from "../intake/folders.ts";
import { signatureOf } from "../people/person.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import type { Format, Piece } from "./format.ts";
import { moodle } from "./moodle.ts";

/** Canvas's file names are the least distinctive, so its format is tried last. */
const FORMATS = [moodle, blackboard, brightspace, canvas];
const BRIGHTSPACE_INDEX = "index.html";
const DOCUMENT = /\.(pdf|docx?|odt|pages|html?|png|jpe?g|gif)$/i;

/** The class in `download`, if an LMS made that or it is one student's folder from such a download. */
export async function lmsClassIn(
  download: Download,
  wanted: readonly string[],
): Promise<Class | undefined> {
  const inItsFolder = download.entries.map((each) => ({
    ...each,
    path: `${download.name}/${each.path}`,
  }));
  for (const entries of [...unwrappings(download.entries), inItsFolder]) {
    for (const format of FORMATS) {
      const pieces = format.pieces(entries);
      const named = new Set(pieces.map(({ entry }) => entry));
      const others = entries.filter((entry) => !named.has(entry) && !isIndex(entry, format));
      if (!isMostly(pieces, others)) continue;
      // Staff add the work that came by email.
      const added = foldersAmong(others, wanted);
      const { handins, asides } = withoutAsides(await format.handins(pieces, wanted));
      return { handins: inOrder([...handins, ...added.handins]), loose: added.loose, asides };
    }
  }
  return undefined;
}

function isIndex({ path }: Entry, format: Format): boolean {
  return format === brightspace && path === BRIGHTSPACE_INDEX;
}

function topsOf(entries: readonly Entry[]): Set<string> {
  return new Set(
    entries.flatMap(({ path }) => (isLitter(path) ? [] : (path.split("/")[0] as string))),
  );
}

/** A class of folders does not become an LMS's because one student sent a file from there. */
function isMostly(pieces: readonly Piece[], others: readonly Entry[]): boolean {
  const folders = others.filter(({ path }) => /\/|\.zip$/i.test(path));
  return pieces.length > 0 && topsOf(pieces.map(({ entry }) => entry)).size >= topsOf(folders).size;
}

/** `entries`, and then what is in each lone folder that wraps them. */
function* unwrappings(entries: readonly Entry[]): Generator<readonly Entry[]> {
  yield entries;
  const [only, other] = topsOf(entries.filter(({ path }) => path.includes("/")));
  if (only === undefined || other !== undefined) return;
  // Files beside the wrapping folder are kept, so that the report can list them.
  yield* unwrappings(
    entries.flatMap((entry) => {
      if (entry.path === only) return [];
      const isInside = entry.path.startsWith(`${only}/`);
      return isInside ? { ...entry, path: entry.path.slice(only.length + 1) } : entry;
    }),
  );
}

/** An attempt that only adds a document or a comment to a student's other work is listed, not marked. */
function withoutAsides(all: readonly Handin[]): Omit<Class, "loose"> {
  const isAside = ({ entries }: Handin): boolean =>
    entries.every(({ path }) => DOCUMENT.test(path));
  const attempts = groupedBy(all, ({ claim }) => claim?.people?.map(signatureOf) ?? []);
  const asides = new Set(
    [...attempts.values()].flatMap((own) => (own.every(isAside) ? [] : own.filter(isAside))),
  );
  return {
    handins: all.filter((handin) => !asides.has(handin)),
    asides: [...asides].map(({ name }) => name),
  };
}
