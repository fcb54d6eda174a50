/** The file in which staff settle whose a submission is. */
import { stringify } from "csv-stringify/sync";
import { groupedBy } from "../grouping.ts";
import type { Claim, Receipt } from "../intake/receipt.ts";
import { cellOf, columnsNamed, type Given, readSheet } from "../sheets/sheet.ts";
import { plainId } from "./person.ts";

export const MATCHES_FILE = "matches.csv";
const HEADINGS = ["submission", "student"];
/** Stands for the student of a submission that is not to be marked. */
const NOBODY = "nobody";

/** What staff say of one submission. */
export interface Settlement {
  readonly place: string;
  /** As staff call them. There are none if it is nobody's. */
  readonly students: readonly string[];
}

export interface Matches {
  readonly settled: ReadonlyMap<string, Settlement>;
  /** What the file names and the class lacks. */
  readonly strangers: readonly string[];
}

export function readMatches(given: Given, claims: readonly Claim[]): Matches {
  const { headings, rows } = readSheet(
    given,
    (cells) => columnsNamed(cells, HEADINGS).length === HEADINGS.length,
    "a row of headings, with columns named submission and student",
  );
  const [submissions, students] = columnsNamed(headings, HEADINGS);
  const named = groupedBy(claims, (claim) => [claim.submission, handleOf(claim)].map(plainId));
  const settled = new Map<string, Settlement>();
  const strangers: string[] = [];
  for (const row of rows.filter((each) => cellOf(each, students) !== "")) {
    const name = cellOf(row, submissions);
    // A name that could pass for a formula was written with an apostrophe.
    const meant = named.get(plainId(name)) ?? named.get(plainId(name.replace(/^'/, "")));
    if (meant === undefined) strangers.push(name);
    const said = cellOf(row, students)
      .split(/ ?& ?/)
      .filter((each) => each !== "" && each.toLowerCase() !== NOBODY);
    for (const { submission } of meant ?? []) {
      const earlier = settled.get(submission)?.students ?? [];
      settled.set(submission, { place: row.place, students: [...earlier, ...said] });
    }
  }
  return { settled, strangers };
}

/** Brightspace's number for a user covers all their attempts, at every assignment. */
function handleOf({ submission, people }: Pick<Claim, "submission" | "people">): string {
  return people[0]?.ids.brightspace ?? submission;
}

/** A file for staff to fill in, if there is any doubt of whose one of `receipts` is. */
export function matchesToSettle(receipts: ReadonlyMap<string, Receipt>): string | undefined {
  const rows = new Map(
    [...receipts].flatMap(([submission, { students, question }]) =>
      question === undefined
        ? []
        : [[handleOf({ submission, people: students }), `${submission}: ${question}`] as const],
    ),
  );
  if (rows.size === 0) return undefined;
  const records = [[...HEADINGS, "note"], ...[...rows].map(([handle, note]) => [handle, "", note])];
  return stringify(records, { escape_formulas: true, bom: true });
}
