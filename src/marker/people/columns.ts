/** Finds who each row of a sheet is about. */
import { cellOf, columnsNamed, type Row } from "../sheets/sheet.ts";
import { ID_KINDS, type IdKind, type Person, personOf } from "./person.ts";

/** The headings that each column may have, in order of preference. */
const HEADINGS = {
  student: ["student", "student1"],
  id: [
    ...["studentid", "sid", "studentnumber", "studentno", "idnumber", "sisuserid"],
    ...["orgdefinedid", "id", "userid"],
  ],
  email: ["email", "emailaddress", "studentemail", "mail"],
  username: ["username", "login", "loginid", "sisloginid", "netid"],
  canvas: ["canvasuserid", "canvasid"],
  name: ["name", "fullname", "studentname"],
  first: ["firstname", "givenname", "first"],
  last: ["lastname", "familyname", "surname", "last"],
} as const;

export const PARTNER_HEADINGS = [
  "partner",
  "partnerid",
  "partneremail",
  "partnerusername",
  "student2",
];

/** The column, if there is one, of each kind of ID and each part of a name. */
export type Columns = { readonly [Part in IdKind | "name" | "first" | "last"]?: number };

export function columnsOf(headings: readonly string[]): Columns {
  return Object.fromEntries(
    Object.entries(HEADINGS).flatMap(([part, names]) =>
      columnsNamed(headings, names)
        .slice(0, 1)
        .map((column) => [part, column]),
    ),
  );
}

export function hasIds(columns: Columns): boolean {
  return ID_KINDS.some((kind) => columns[kind] !== undefined);
}

export function personIn(row: Row, columns: Columns): Person {
  const cell = (part: keyof Columns): string => cellOf(row, columns[part]);
  // Brightspace puts a # before an ID, and people an apostrophe, to keep it from Excel.
  // Moodle puts its word for "Participant".
  const ids = ID_KINDS.map((kind) => [
    kind,
    cell(kind).replace(kind === "moodle" ? /^\D+/ : /^[#'](?=[\p{L}\d_.@+-]+$)/u, ""),
  ]);
  const name = cell("name") || `${cell("first")} ${cell("last")}`.trim();
  return personOf(/^#?n\/a$/i.test(name) ? "" : name, Object.fromEntries(ids));
}
