/** Brightspace's download: `USER-FOLDER - First Last - Dec 5, 2024 1149 AM`, as a folder or as the start of a name. */
import { isZip } from "../file-names.ts";
import { groupedBy } from "../grouping.ts";
import type { Entry, Handin } from "../intake/entry.ts";
import { parseMoment } from "../late/dates.ts";
import type { Person } from "../people/person.ts";
import { entriesOf, type Format, type Piece, piecesOf } from "./format.ts";

const DAY = String.raw`\d{4}-\d\d-\d\d|[^-/]*\b\d{4}\b[^-/]*?`;
const CLOCK = String.raw`(?<hour>\d\d?)[_:.h ]*(?<minute>\d\d)(?<half>\s?[AaPp]\.?\s?[Mm]\.?)?`;
const NAME = new RegExp(
  String.raw`^(?<stem>(?<first>\d+)-(?<second>\d+) - (?<who>[^/]+?) ?- (?<day>${DAY})\s${CLOCK})(?<joint>/| - |$)(?<file>.*)$`,
);
/** Some sites put a student's number beside their name. */
const NUMBER = /(?<![\p{L}\d])\p{L}{0,3}\d{5,}(?![\p{L}\d])/u;

export const brightspace: Format = {
  pieces: (entries) => piecesOf(entries, NAME),

  handins(pieces) {
    // Of the two numbers in a name, the assignment's is the same for everyone and the user's varies.
    const varies = (part: string): boolean =>
      pieces.some(({ parts }) => parts[part] !== pieces[0]?.parts[part]);
    const user = !varies("first") && varies("second") ? "second" : "first";
    const uploads = [...groupedBy(pieces, ({ parts }) => [parts.stem]).values()];
    const byUser = groupedBy(uploads, (own) => [`${own[0]?.parts[user]} ${own[0]?.parts.who}`]);
    return [...byUser.values()].flatMap((own) =>
      accumulated(own.map((upload) => handinOf(upload, user))),
    );
  },
};

function handinOf(pieces: readonly Piece[], user: string): Handin {
  const { parts } = pieces[0] as Piece;
  const { stem = "", who = "", day, hour, minute, half = "", joint } = parts;
  return {
    name: stem,
    entries: entriesOf(pieces),
    stamp: `${day} ${hour}:${minute}${half}`,
    claim: {
      people: [personCalled(who, parts[user])],
      group: who.split(" - ")[0],
      origin: { lms: "Brightspace", prefix: stem + (joint || "/") },
    },
  };
}

function personCalled(who: string, brightspace: string | undefined): Person {
  const id = NUMBER.exec(who)?.[0];
  const name = who.replace(NUMBER, "").replace(/^[\s_()-]+|[\s_()-]+$/g, "");
  return { name: name || undefined, ids: { brightspace, ...(id && { id }) } };
}

/** Students add files one upload at a time, so each has the earlier ones that it does not replace. */
function accumulated(uploads: readonly Handin[]): Handin[] {
  const order = new Map(uploads.map((upload) => [upload, orderOf(upload)]));
  let files = new Map<string, Entry>();
  return uploads
    .toSorted((a, b) => (order.get(a) as number) - (order.get(b) as number))
    .map((upload) => {
      // An upload with a zip is complete in itself, so it takes no files from earlier uploads.
      const isWhole = upload.entries.some(({ path }) => isZip(path));
      if (isWhole || Number.isNaN(order.get(upload))) files = new Map();
      for (const entry of upload.entries) files.set(entry.path, entry);
      const entries = [...files.values()];
      if (isWhole) files = new Map();
      return { ...upload, entries };
    });
}

function orderOf({ stamp }: Handin): number {
  try {
    return parseMoment(`${stamp} Z`, {});
  } catch {
    return Number.NaN;
  }
}
