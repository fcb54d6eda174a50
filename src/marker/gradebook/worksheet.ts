/** What Moodle's grading worksheet says of each participant's submission. Its download says nothing. */
import { cellOf, columnsNamed, type Row } from "../sheets/sheet.ts";
import { bracketedIn, type ClassList } from "./layout.ts";

export interface Status {
  /** When it was handed in, as written. */
  readonly stamp?: string;
  /** The end of an extension, as written. */
  readonly extension?: string;
  readonly isLate?: boolean;
  readonly isDraft: boolean;
}

/** Gives the status in each row of `worksheet`. Only the time is understood in any language. */
export function statusReader({ headings, rows }: ClassList): (row: Row) => Status {
  const [status] = columnsNamed(headings, ["status"]);
  const [first, second] = bracketedIn(headings);
  // Moodle has two such columns: when it was submitted, and when it was marked. If staff deleted
  // one, there is no telling which is left.
  const [submitted = second === undefined ? undefined : first] = columnsNamed(headings, [
    "lastmodifiedsubmission",
  ]);
  // An assignment that has no due date in Moodle calls nothing late.
  const hasDueDate = rows.some((row) => /\b(late|overdue)\b/.test(cellOf(row, status)));
  return (row) => {
    const [said, stamp] = [cellOf(row, status), cellOf(row, submitted)];
    return {
      stamp: /\d/.test(stamp) ? stamp : undefined,
      extension: /Extension granted until:? (.*?\d:\d\d(?: [AP]M)?)/.exec(said)?.[1],
      isLate: hasDueDate ? /\b(late|overdue)\b/.test(said) : undefined,
      isDraft: said.startsWith("Draft"),
    };
  };
}
