/** The people of a course, as `roster.csv` lists them. */

import { stringify } from "csv-stringify/sync";
import { enrolmentsIn } from "../marker/gradebook/enrolment.ts";
import { type ClassList, readClassList } from "../marker/gradebook/layout.ts";
import { groupedBy } from "../marker/grouping.ts";
import { refuse } from "../marker/mistake.ts";
import { personIn } from "../marker/people/columns.ts";
import { type Person, plainId, type Student } from "../marker/people/person.ts";
import { cellOf, columnsNamed, type Given } from "../marker/sheets/sheet.ts";
import type { Named, RosterChange } from "./answers.ts";

export const ROSTER_FILE = "roster.csv";
export const ROLES = ["student", "marker", "instructor"] as const;

export type Role = (typeof ROLES)[number];

export interface Member {
  /** What the database knows them by. It is the same however a spreadsheet respells their ID. */
  readonly key: string;
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly role: Role;
  /** The cells of staff's own columns, by heading. */
  readonly others: Readonly<Record<string, string>>;
}

/** Everyone, by key. */
export type Members = ReadonlyMap<string, Member>;

export function memberOf(
  { id, name, email, role }: Omit<Member, "key" | "others">,
  others: Member["others"] = {},
): Member {
  return { key: plainId(id), id, name: name || id, email, role, others };
}

/** Throws a `Mistake` if a row has no ID or an unknown role, or two rows have one ID. */
export function readRoster(given: Given): Members {
  const list = readClassList(given);
  const roleColumn = roleColumnOf(list);
  const known = [roleColumn, list.columns.id, list.columns.name, list.columns.email];
  const mistakes: string[] = [];
  const members = new Map<string, Member>();
  for (const row of list.rows) {
    const person = personIn(row, list.columns);
    const id = list.columns.id === undefined ? idOf(person) : person.ids.id;
    const role = roleNamed(cellOf(row, roleColumn));
    const others = list.headings.flatMap((heading, column) =>
      known.includes(column) || heading === "" ? [] : [[heading, cellOf(row, column)]],
    );
    if (id === undefined) mistakes.push(`${row.place}: it has no id, or one that Excel rounded`);
    else if (role === undefined) mistakes.push(`${row.place}: a role is ${ROLES.join(" or ")}`);
    else if (members.has(plainId(id))) mistakes.push(`${row.place}: ${id} is there twice`);
    else
      members.set(
        plainId(id),
        memberOf({ ...detailsOf(person), id, role }, Object.fromEntries(others)),
      );
  }
  refuse(mistakes);
  return members;
}

export function rosterCsv(members: Iterable<Member>): string {
  const all = [...members];
  const headings = [...new Set(all.flatMap(({ others }) => Object.keys(others)))];
  const rows = all.map(({ id, name, email, role, others }) => [
    ...[id, name, email, role],
    ...headings.map((heading) => others[heading]),
  ]);
  return csvOf([["id", "name", "email", "role", ...headings], ...rows]);
}

/** Excel needs a byte-order mark to read names outside ASCII, and simpler readers trip over one. */
export function csvOf(rows: (string | undefined)[][]): string {
  return stringify(rows, { escape_formulas: true, bom: /\P{ASCII}/u.test(rows.join()) });
}

/**
 * `members` with the students of `given`, which may be an LMS's export. It makes nobody staff, and
 * changes nobody who is. If it `isWhole`, the students whom it lacks are left out.
 */
export function withStudents(members: Members, given: Given, isWhole: boolean): Members {
  const byEmail = groupedBy(members.values(), ({ email }) => (email ? [plainId(email)] : []));
  const next = new Map([...members].filter(([, { role }]) => role !== "student" || !isWhole));
  const mistakes: string[] = [];
  const taken = new Set<string>();
  for (const { student } of enrolmentsIn(readClassList(given))) {
    const id = idOf(student);
    const { name, email } = detailsOf(student);
    const ids = Object.values(student.ids).map(plainId);
    const known = new Set([
      ...[id, student.ids.username].flatMap((each) => members.get(plainId(each ?? "")) ?? []),
      ...ids.flatMap((each) => byEmail.get(each) ?? []),
    ]);
    const [old] = known;
    const key = old?.key ?? plainId(id ?? "");
    if (id === undefined) mistakes.push(`${given.file}: ${student.key} has no ID or address`);
    else if (known.size > 1 || taken.has(key))
      mistakes.push(`${given.file}: ${id} shares an ID or an address with someone else`);
    else if (old === undefined) next.set(key, memberOf({ id, name, email, role: "student" }));
    else if (old.role === "student")
      next.set(key, { ...old, name: name || old.name, email: email || old.email });
    taken.add(key);
  }
  refuse(mistakes);
  return next;
}

/** The member whom a person would mean by `text`: an ID, or else an address that only one has. */
export function memberCalled(members: Members, text: string): Member | undefined {
  const key = plainId(text.trim());
  return members.get(key) ?? memberAt(members, key);
}

export function memberAt(members: Members, address: string): Member | undefined {
  const wanted = address.toLowerCase();
  const holders = [...members.values()].filter(({ email }) => email.toLowerCase() === wanted);
  return wanted !== "" && holders.length === 1 ? holders[0] : undefined;
}

/** The person with `key` as the marker knows students. They may have left the roster. */
export function studentOf(members: Members, key: string): Student {
  const { id = key, name, email } = members.get(key) ?? {};
  return { key: id, name, ids: email ? { id, email } : { id } };
}

function idOf({ ids }: Person): string | undefined {
  return ids.id ?? ids.username ?? ids.email ?? Object.values(ids)[0];
}

function detailsOf({ name = "", ids }: Person): Pick<Member, "name" | "email"> {
  return { name, email: ids.email ?? "" };
}

function roleColumnOf({ headings }: ClassList): number | undefined {
  return columnsNamed(headings, ["role"])[0];
}

function roleNamed(cell: string): Role | undefined {
  return ROLES.find((role) => role === (cell.toLowerCase() || "student"));
}

export function changeOf(before: Members, after: Members): RosterChange {
  const among = (members: Members, isWanted: (member: Member) => boolean): Named[] =>
    [...members.values()].filter(isWanted).map(({ id, name }) => ({ id, name }));
  const detailsOf = ({ name, email, role }: Member): string => JSON.stringify([name, email, role]);
  return {
    added: among(after, ({ key }) => !before.has(key)),
    changed: among(
      after,
      (member) => detailsOf(before.get(member.key) ?? member) !== detailsOf(member),
    ),
    removed: among(before, ({ key }) => !after.has(key)),
  };
}
