/** Canvas's download: files named `lastfirst[_LATE]_USER_FILE_original`, of the latest attempt alone. */
import { isProgram, isZip } from "../file-names.ts";
import { groupedBy } from "../grouping.ts";
import type { Entry, Handin } from "../intake/entry.ts";
import { patternOf } from "../submission.ts";
import { type Format, type Piece, piecesOf, textOf } from "./format.ts";

const OWN_PART = String.raw`(?:_\d+_(?<file>[^/]+)|_(?<page>(?:text|link)\.html))$`;
/** Older downloads have hyphens in names, and "late" in lower case. */
const NAMED = new RegExp(
  String.raw`^(?<name>[\p{L}\p{M}\p{N}_-]*?)(?<late>_LATE|_late)?_(?<user>\d\d+)${OWN_PART}`,
  "u",
);
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<code>[A-Za-z0-9]{5})${OWN_PART}`);
/** What Canvas adds to a name that the student has uploaded before. */
const COPY = /(-\d{1,3}|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[^.]*)?$)/;

export const canvas: Format = {
  pieces(entries) {
    const pieces = [...piecesOf(entries, ANONYMOUS), ...piecesOf(entries, NAMED)];
    const own = [...groupedBy(pieces, ({ entry }) => [entry]).values()].map(
      ([first]) => first as Piece,
    );
    // A class's own zips may have such names, as in cs_135_20601234_a1.zip.
    const owners = new Set(own.map(ownerOf));
    const users = new Set(own.map(({ parts }) => parts.user ?? parts.code));
    const zips = own.filter(({ entry }) => isZip(entry.path));
    return users.size < owners.size || (owners.size === 1 && zips.length > 1) ? [] : own;
  },

  handins(pieces, wanted) {
    const owned = [...groupedBy(pieces, (piece) => [ownerOf(piece)])];
    return Promise.all(owned.map(([owner, own]) => handinOf(owner, own, wanted)));
  },
};

function ownerOf({ parts: { name, user, code } }: Piece): string {
  return code === undefined ? `${name}_${user}` : `anon_${code}`;
}

async function handinOf(
  owner: string,
  pieces: readonly Piece[],
  wanted: readonly string[],
): Promise<Handin> {
  const ownName = ({ parts }: Piece): string => parts.file ?? parts.page ?? "";
  // Canvas returns feedback under the name of the file whose number it has.
  const main = pieces.find((piece) => isProgram(ownName(piece))) ?? (pieces[0] as Piece);
  const { name, late, user, code } = main.parts;
  const file = ownName(main);
  const entries = pieces.map((piece) => ({ ...piece.entry, path: ownName(piece) }));
  return {
    name: owner,
    entries: await withOriginalNames(entries, wanted),
    claim: {
      people: [
        code === undefined
          ? { name: name || undefined, ids: { canvas: user } }
          : { ids: { anonymous: code } },
      ],
      group: name,
      isLate: late !== undefined,
      origin: { lms: "Canvas", prefix: main.entry.path.slice(0, -file.length), file },
    },
  };
}

/** lists-1.rkt is lists.rkt again, where the assignment or one of the student's programs asks for that. */
async function withOriginalNames(
  entries: readonly Entry[],
  wanted: readonly string[],
): Promise<Entry[]> {
  if (!entries.some(({ path }) => COPY.test(path))) return [...entries];
  const programs = entries.filter(({ path }) => isProgram(path));
  const source = (await Promise.all(programs.map(textOf))).join("\n");
  const patterns = wanted.filter((file) => !file.includes("*")).map(patternOf);
  const isAskedFor = (name: string): boolean =>
    patterns.some((pattern) => pattern.test(name)) || source.includes(`"${name}"`);
  const originalOf = (name: string): string | undefined => {
    if (isAskedFor(name)) return name;
    return COPY.test(name) ? originalOf(name.replace(COPY, "")) : undefined;
  };
  const claimants = groupedBy(entries, ({ path }) => [originalOf(path)]);
  return entries.map((entry) => {
    const original = originalOf(entry.path);
    return original && claimants.get(original)?.length === 1 ? { ...entry, path: original } : entry;
  });
}
