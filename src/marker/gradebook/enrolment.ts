/** Who is enrolled, by a roster and a gradebook together. */
import { groupedBy } from "../grouping.ts";
import { Mistake, refuse } from "../mistake.ts";
import { PARTNER_HEADINGS, personIn } from "../people/columns.ts";
import {
  aliasesOf,
  combined,
  type Person,
  personOf,
  type Student,
  signatureOf,
} from "../people/person.ts";
import { doubtAbout, type Member, Roster } from "../people/roster.ts";
import { withKeys } from "../people/students.ts";
import { cellOf, columnsNamed, type Row } from "../sheets/sheet.ts";
import type { ClassList } from "./layout.ts";
import { type Status, statusReader } from "./worksheet.ts";

export interface Enrolment extends Member {
  /** Theirs in the gradebook. A student who is in two sections may have two. */
  readonly rows: readonly Row[];
  readonly status?: Status;
  /** As the roster calls them. */
  readonly partner?: string;
}

type Entry = Omit<Enrolment, "student"> & { readonly person: Person };

const HEADINGS = {
  role: ["role"],
  group: ["group", "groupname", "groupe", "gruppe", "grupo", "gruppo", "groep"],
  team: ["pair", "team"],
  partner: PARTNER_HEADINGS,
};
const LARGEST_TEAM = 6;
const STAFF = /instructor|teacher|marker|grader|assistant|^ta$|staff|observer|designer/i;

/** Those of the roster, with whatever the gradebook adds of them, and then the gradebook's others. */
export function enrolmentsIn(roster?: ClassList, gradebook?: ClassList): Enrolment[] {
  const listed = roster ? entriesIn(roster).map((entry) => ({ ...entry, rows: [] })) : [];
  const graded = gradebook ? entriesIn(gradebook) : [];
  const first = keyed(listed);
  const matches = new Roster(first).matchAll(graded.map(({ person }) => person));
  const byStudent = groupedBy(graded, ({ person }) => [matches.get(person)?.student]);
  const merged = first.map(({ student, ...own }): Entry => {
    const others = byStudent.get(student) ?? [];
    return {
      person: others.map(({ person }) => person).reduce(combined, student),
      rows: others.flatMap(({ rows }) => rows),
      group: own.group ?? others[0]?.group,
      team: own.team ?? others[0]?.team,
      partner: own.partner,
      status: own.status ?? others[0]?.status,
    };
  });
  return inTeams(keyed([...merged, ...(byStudent.get(undefined) ?? [])]));
}

/** `enrolments` with each student and their partner as a team. Throws a `Mistake` if a team is unclear. */
function inTeams(enrolments: readonly Enrolment[]): Enrolment[] {
  const roster = new Roster(enrolments);
  const pairs = new Map<Student, string>();
  const mistakes = enrolments.flatMap(({ student, partner }) => {
    if (partner === undefined) return [];
    const person = { ids: { student: partner } };
    const match = roster.match(person);
    if (!match.student) return `the partner of ${student.key}: ${doubtAbout(person, match)}`;
    const both = [student, match.student];
    const team = both
      .map(({ key }) => key)
      .sort()
      .join(" & ");
    const torn = both.find((each) => (pairs.get(each) ?? team) !== team);
    for (const each of both) pairs.set(each, team);
    return torn
      ? `the roster gives ${torn.key} two partners; use a column named team for that`
      : [];
  });
  const all = enrolments.map((each) => ({ ...each, team: each.team ?? pairs.get(each.student) }));
  for (const [team, { length }] of groupedBy(all, ({ team }) => (team ? [team] : []))) {
    if (length > LARGEST_TEAM)
      mistakes.push(
        `the roster's team "${team}" has ${length} members, who would all get one mark; at most ${LARGEST_TEAM} may`,
      );
  }
  refuse(mistakes);
  return all;
}

function keyed(entries: readonly Entry[]): Enrolment[] {
  const students = withKeys(entries.map(({ person }) => person));
  return students.map((student, index) => {
    const { person: _, ...rest } = entries[index] as Entry;
    return { ...rest, student };
  });
}

/** Canvas has rows for the points possible, for how marks are posted, and for its Student View. */
function isCanvasFiller({ name, ids }: Person): boolean {
  return !ids.canvas || (name === "Student, Test" && !ids.student);
}

function entriesIn(list: ClassList): Entry[] {
  const { headings, columns, lms } = list;
  const [role, group, team, partner] = Object.values(HEADINGS).map(
    (names) => columnsNamed(headings, names)[0],
  );
  const statusOf = lms === "Moodle" ? statusReader(list) : undefined;
  const label = (row: Row, column?: number): string | undefined =>
    personOf(undefined, { student: cellOf(row, column) }).ids.student;
  const entries = list.rows.flatMap((row): Entry | [] => {
    const person = personIn(row, columns);
    if ((lms === "Canvas" && isCanvasFiller(person)) || STAFF.test(cellOf(row, role))) return [];
    if (aliasesOf(person).length === 0) {
      const spoilt = Object.values(columns)
        .map((column) => cellOf(row, column))
        .find((cell) => /\d/.test(cell));
      if (spoilt)
        throw new Mistake(`${row.place}: "${spoilt}" is nobody's ID; has Excel rounded it?`);
      return [];
    }
    return {
      person,
      rows: [row],
      group: label(row, group),
      team: label(row, team),
      partner: label(row, partner),
      status: statusOf?.(row),
    };
  });
  if (entries.length === 0) throw new Mistake(`${list.file}: it lists no student`);
  // Two rows with the same name and no ID may be two different people.
  const alike = groupedBy(entries, (each) => [
    Object.keys(each.person.ids).length > 0 ? signatureOf(each.person) : each,
  ]);
  return [...alike.values()].map((same) => ({
    ...(same[0] as Entry),
    rows: same.flatMap(({ rows }) => rows),
  }));
}
