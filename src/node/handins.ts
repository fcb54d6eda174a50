/** Finds the submissions of a class among what a folder or a zip holds. */
import { isZip, withoutZip } from "../marker/file-names.ts";
import { patternOf } from "../marker/submission.ts";
import type { Entry } from "./entries.ts";

/** What one student handed in. */
export interface Handin {
  readonly name: string;
  /** By their paths within the submission. */
  readonly entries: readonly Entry[];
}

export interface Class {
  readonly handins: readonly Handin[];
  /** The files that lie beside the submissions. */
  readonly loose: readonly Entry[];
}

/** A submission for each folder or zip among `entries`. `wanted` are the assignment's files. */
export function classOf(
  entries: readonly Entry[],
  wanted: readonly string[],
  isArchive: boolean,
): Class {
  const folders = new Map<string, Entry[]>();
  const files: Entry[] = [];
  for (const entry of entries) {
    const [name = "", ...rest] = entry.path.split("/");
    if (rest.length === 0 && entry.kind === "file") {
      files.push(entry);
      continue;
    }
    const inner = folders.get(name) ?? [];
    folders.set(name, inner);
    if (rest.length > 0 || entry.kind === "other")
      inner.push({ ...entry, path: rest.join("/") || name });
  }
  const zips = files
    .filter(({ path }) => isZip(path))
    .map((zip) => {
      const name = withoutZip(zip.path);
      return { name: folders.has(name) ? zip.path : name, entries: [zip] };
    });
  const handins = [...[...folders].map(([name, inner]) => ({ name, entries: inner })), ...zips];
  const loose = files.filter(({ path }) => !isZip(path));
  const [only] = handins;
  // A lone folder with no work of its own wraps the class. In an archive, that may be a class of one.
  if (only && handins.length === 1 && folders.size === 1 && !holdsWork(only.entries, wanted)) {
    const inner = classOf(only.entries, wanted, isArchive);
    if (inner.handins.length >= (isArchive ? 1 : 2))
      return { handins: inner.handins, loose: [...inner.loose, ...loose] };
  }
  const order = new Intl.Collator("en", { numeric: true });
  return { handins: handins.sort((a, b) => order.compare(a.name, b.name)), loose };
}

/** Do `entries` have one of the `wanted` files, just where a submission would? */
export function holdsWork(entries: readonly Entry[], wanted: readonly string[]): boolean {
  return wanted.map(patternOf).some((pattern) => entries.some(({ path }) => pattern.test(path)));
}
