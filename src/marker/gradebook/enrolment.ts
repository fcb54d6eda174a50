/** Who is enrolled, by a roster and a gradebook together. */
import { groupedBy } from "../grouping.ts";
import { Mistake } from "../mistake.ts";
import { personIn } from "../people/columns.ts";
import { aliasesOf, combined, type Person, personOf, signatureOf } from "../people/person.ts";
import { type Member, Roster } from "../people/roster.ts";
import { withKeys } from "../people/students.ts";
import { cellOf, columnsNamed, type Row } from "../sheets/sheet.ts";
import type { ClassList } from "./layout.ts";
import { type Status, statusReader } from "./worksheet.ts";

export interface Enrolment extends Member {
  /** Theirs in the gradebook. A student who is in two sections may have two. */
  readonly rows: readonly Row[];
  readonly status?: Status;
}

type Entry = Omit<Enrolment, "student"> & { readonly person: Person };

const HEADINGS = {
  role: ["role"],
  group: ["group", "groupname", "groupe", "gruppe", "grupo", "gruppo", "groep"],
  team: ["pair", "team"],
};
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
      status: own.status ?? others[0]?.status,
    };
  });
  return keyed([...merged, ...(byStudent.get(undefined) ?? [])]);
}

function keyed(entries: readonly Entry[]): Enrolment[] {
  const students = withKeys(entries.map(({ person }) => person));
  return students.map((student, index) => {
    const { person: _, ...rest } = entries[index] as Entry;
    return { ...rest, student };
  });
}

function entriesIn(list: ClassList): Entry[] {
  const { headings, columns, lms } = list;
  const [role, group, team] = Object.values(HEADINGS).map(
    (names) => columnsNamed(headings, names)[0],
  );
  const statusOf = lms === "Moodle" ? statusReader(list) : undefined;
  const label = (row: Row, column?: number): string | undefined =>
    personOf(undefined, { student: cellOf(row, column) }).ids.student;
  const entries = list.rows.flatMap((row): Entry | [] => {
    const person = personIn(row, columns);
    // Canvas has rows for the points possible, and for how marks are posted.
    const isNobody = aliasesOf(person).length === 0 || (lms === "Canvas" && !person.ids.canvas);
    if (isNobody || STAFF.test(cellOf(row, role))) return [];
    return {
      person,
      rows: [row],
      group: label(row, group),
      team: label(row, team),
      status: statusOf?.(row),
    };
  });
  if (entries.length === 0) throw new Mistake(`${list.file}: it lists no student`);
  // Two rows with only a name may be two people.
  const alike = groupedBy(entries, (each) => [
    Object.keys(each.person.ids).length > 0 ? signatureOf(each.person) : each,
  ]);
  return [...alike.values()].map((same) => ({
    ...(same[0] as Entry),
    rows: same.flatMap(({ rows }) => rows),
  }));
}
