/** What the bulk downloads of all the LMSes have in common. */
import type { Entry, Handin } from "../intake/entry.ts";

/** An entry whose name an LMS gave it. */
export interface Piece {
  readonly entry: Entry;
  /** The named groups of the pattern that it matches. */
  readonly parts: Readonly<Record<string, string | undefined>>;
}

export interface Format {
  /** Those of `entries` that are named as this LMS names them. */
  pieces(entries: readonly Entry[]): Piece[];
  /** The submissions that `pieces` make up, with the files' own names. `wanted` are the assignment's. */
  handins(pieces: readonly Piece[], wanted: readonly string[]): Promise<Handin[]> | Handin[];
}

/** No receipt or program is longer. */
const LONGEST_TEXT = 2 ** 22;

export function piecesOf(entries: readonly Entry[], pattern: RegExp): Piece[] {
  return entries.flatMap((entry) => {
    const parts = pattern.exec(entry.path.normalize())?.groups;
    return parts ? { entry, parts } : [];
  });
}

/** The entries of `pieces` under the path in their `file` part. A submission's own folder has none. */
export function entriesOf(pieces: readonly Piece[]): Entry[] {
  return pieces.flatMap(({ entry, parts: { file } }) => (file ? { ...entry, path: file } : []));
}

/** The text of `entry`, or "". One that cannot be read is flagged once it is marked. */
export async function textOf({ kind, size, read }: Entry): Promise<string> {
  if (kind !== "file" || size > LONGEST_TEXT) return "";
  return read().then(
    (bytes) => new TextDecoder().decode(bytes),
    () => "",
  );
}
