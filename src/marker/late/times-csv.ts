/** The times of submissions, from a spreadsheet. */
import { type Columns, columnsOf, hasIds, PARTNER_HEADINGS, personIn } from "../people/columns.ts";
import { aliasesOf, idsOf, type Person, personOf } from "../people/person.ts";
import { cellOf, columnsNamed, type Given, type Row, readSheet } from "../sheets/sheet.ts";
import type { Listing } from "./times.ts";

/** The headings that each column may have, in order of preference. */
const HEADINGS = {
  submission: ["submission", "submissionid", "folder"],
  time: ["time", "submitted", "submittedat", "submissiontime", "timestamp", "datetime", "date"],
  offset: ["offset", "utcoffset", "timezone", "zone"],
};

export function csvListings(given: Given): Listing[] {
  const { headings, rows } = readSheet(
    given,
    (cells) => keyColumn(cells) !== undefined && columnsNamed(cells, HEADINGS.time).length > 0,
    "a row of headings, with columns named submission and time",
  );
  const first = (names: readonly string[]): number[] => columnsNamed(headings, names).slice(0, 1);
  const moment = [...new Set([["date"], HEADINGS.time, HEADINGS.offset].flatMap(first))];
  const [key, [partner]] = [keyColumn(headings), first(PARTNER_HEADINGS)];
  const columns = columnsOf(headings);
  return rows.flatMap((row) => {
    if (cellOf(row, key) === "") return [];
    const people = peopleIn(row, columns);
    const other = personOf(undefined, {
      [kindOfPartner(headings, columns, partner)]: cellOf(row, partner),
    });
    const written = Object.values(columns).map((column) => cellOf(row, column));
    const spoilt = people.length === 0 && written.find((cell) => cell !== "");
    return {
      place: row.place,
      submission: cellOf(row, key),
      people,
      partners: idsOf(other).length > 0 ? [other] : [],
      time: moment
        .map((column) => cellOf(row, column))
        .join(" ")
        .trim(),
      question: spoilt
        ? `${row.place} gives its student as "${spoilt}", which is nobody's ID`
        : undefined,
    };
  });
}

/** With no column of submissions, each is named after its student. */
function keyColumn(headings: readonly string[]): number | undefined {
  const { student, id, email, username, name } = columnsOf(headings);
  return (
    columnsNamed(headings, HEADINGS.submission)[0] ?? student ?? id ?? email ?? username ?? name
  );
}

/** A pair may share a row, with an & in each cell that names both. */
function peopleIn(row: Row, columns: Columns): Person[] {
  const parts = row.cells.map((cell) => cell.split(" & "));
  const count = Math.max(1, ...Object.values(columns).map((column) => parts[column]?.length ?? 1));
  return Array.from({ length: count }, (_, member) => {
    const cells = parts.map((each) => (each.length === count ? (each[member] as string) : ""));
    const person = personIn({ ...row, cells }, columns);
    // If the file has no column of IDs, the name serves as the ID.
    return hasIds(columns) ? person : personOf(undefined, { student: person.name });
  }).filter((person) => aliasesOf(person).length > 0);
}

/** A partner goes by the same kind of ID as the student, unless the heading names another. */
function kindOfPartner(headings: readonly string[], columns: Columns, partner = -1): string {
  const kinds = ["student", "id", "email", "username"] as const;
  const heading = headings[partner]?.toLowerCase() ?? "";
  const present = kinds.filter((kind) => columns[kind] !== undefined);
  return present.find((kind) => heading.endsWith(kind)) ?? present[0] ?? "student";
}
