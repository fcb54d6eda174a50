/** Which columns of a roster or of an LMS's gradebook say who a row is about. */
import type { Lms } from "../intake/receipt.ts";
import { type Columns, columnsOf } from "../people/columns.ts";
import { cellOf, columnsNamed, type Given, readSheet, type Sheet } from "../sheets/sheet.ts";

export interface ClassList extends Sheet {
  /** The one that exported it, if that matters to how it is read. */
  readonly lms?: Lms;
  readonly columns: Columns;
}

/** Canvas and Blackboard end the heading of a column of marks with its number. */
const CANVAS_COLUMN = / \(\d+\)$/;
const BLACKBOARD_COLUMN = /\|\d+$/;
/** "Participant 530343", in any language. */
const PARTICIPANT = /^\P{N}{3,}\d+$/u;

export function readClassList(given: Given): ClassList {
  const sheet = readSheet(
    given,
    (cells) =>
      Object.keys(columnsOf(cells)).length > 0 ||
      (cells.length > 1 && /^identifi\p{L}*$/iu.test(cells[0] as string)) ||
      cells.some((cell) => BLACKBOARD_COLUMN.test(cell)),
    "a row of headings, with a column such as id, email, username or name",
  );
  const participants = participantsIn(sheet);
  if (participants === undefined) return { ...sheet, ...layoutOf(sheet) };
  // Staff may have added a row of their own, such as one for the mean.
  const rows = sheet.rows.filter((row) => PARTICIPANT.test(cellOf(row, participants)));
  const worksheet = { ...sheet, rows };
  return { ...worksheet, lms: "Moodle", columns: worksheetColumns(worksheet, participants) };
}

/** An LMS words its headings in the site's language, so some columns are known by their places. */
function layoutOf({ headings }: Sheet): Pick<ClassList, "lms" | "columns"> {
  const named = columnsOf(headings);
  const column = (name: string): number | undefined => columnsNamed(headings, [name])[0];
  const isCanvas = headings.some((each) => CANVAS_COLUMN.test(each) || /^SIS /.test(each));
  if (isCanvas && column("id") !== undefined) {
    const name = named.last === undefined ? (named.student ?? 0) : undefined;
    const columns = {
      ...named,
      student: undefined,
      name,
      canvas: column("id"),
      id: column("sisuserid"),
    };
    return { lms: "Canvas", columns };
  }
  if (Object.keys(named).length === 0 && headings.some((each) => BLACKBOARD_COLUMN.test(each)))
    return { columns: { last: 0, first: 1, username: 2 } };
  return { columns: named };
}

/**
 * The column of participants, if `sheet` is Moodle's worksheet. That has two columns of when something
 * was last modified, each with a word in brackets.
 */
function participantsIn({ headings, rows }: Sheet): number | undefined {
  const [named] = columnsNamed(headings, ["identifier"]);
  if (named === undefined && bracketedIn(headings).length < 2) return undefined;
  const column = named ?? 0;
  const others = rows.filter((row) => !PARTICIPANT.test(cellOf(row, column)));
  // If the other rows have numbers or addresses here, this is a list of IDs and no Moodle worksheet.
  const hasIds = others.some((row) => /[\d@]/.test(cellOf(row, column)));
  return !hasIds && others.length <= rows.length / 2 ? column : undefined;
}

function worksheetColumns({ headings, rows }: Sheet, moodle: number): Columns {
  const named = columnsOf(headings);
  const email = named.email ?? headings.findIndex((_, at) => /^\S+@\S+$/.test(cellOf(rows[0], at)));
  const [id] = columnsNamed(headings, ["idnumber"]);
  // With blind marking, the worksheet has no names.
  const name = named.name ?? (email > 1 ? 1 : undefined);
  return { moodle, name, email, id, username: named.username };
}

export function bracketedIn(headings: readonly string[]): number[] {
  return headings.flatMap((heading, column) => (/[(（]\D+[)）]$/.test(heading) ? column : []));
}
