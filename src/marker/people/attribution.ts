/** Decides whose each submission is. */

import { groupedBy } from "../grouping.ts";
import { type Claim, type Receipt, withDoubts } from "../intake/receipt.ts";
import { refuse } from "../mistake.ts";
import type { Settlement } from "./matches.ts";
import { namesDiffer, type Person, plainId, type Student } from "./person.ts";
import { doubtAbout, type Match, type Member, Roster } from "./roster.ts";
import { individualsAmong, withKeys } from "./students.ts";

/** What is known of one person of a claim. */
interface Finding {
  readonly students: readonly Student[];
  readonly candidates?: readonly Student[];
  readonly question?: string;
}

/**
 * The receipt of each of `claims`. Someone who is not surely one of the `enrolled`, if those are
 * known, is a student of their own and is in doubt. Throws a `Mistake` if a settlement is unclear.
 */
export function attributed(
  claims: readonly Claim[],
  enrolled: readonly Member[] | undefined,
  settled: ReadonlyMap<string, Settlement> = new Map(),
): Map<string, Receipt> {
  const open = claims.filter(({ submission }) => !settled.has(submission));
  const { findings, named } = enrolled
    ? byRoster(claims, enrolled, settled)
    : byThemselves(open, settled);
  return new Map(
    claims.map(({ submission, people, group: _, question: own, ...rest }) => {
      const said = settled.get(submission)?.students.flatMap((label) => named.get(label) ?? []);
      if (said) return [submission, { ...rest, students: [...new Set(said)] }];
      const found = people.flatMap((person) => findings.get(person) ?? []);
      const question =
        found.find((each) => each.question)?.question ?? (enrolled ? undefined : own);
      const receipt: Receipt = {
        ...rest,
        students: [...new Set(found.flatMap(({ students }) => students))],
        candidates: found.flatMap(({ candidates = [] }) => candidates),
        question,
      };
      return [submission, question === undefined ? receipt : withDoubts(receipt, question)];
    }),
  );
}

interface Attribution {
  readonly findings: ReadonlyMap<Person, Finding>;
  /** The student whom staff mean by each name in their settlements. */
  readonly named: ReadonlyMap<string, Student>;
}

function byThemselves(
  claims: readonly Claim[],
  settled: ReadonlyMap<string, Settlement>,
): Attribution {
  const findings = apart(
    claims.flatMap(({ people }) => people),
    [],
  );
  const students = [...new Set([...findings.values()].flatMap((each) => each.students))];
  const roster = new Roster(students.map((student) => ({ student })));
  const named = new Map<string, Student>();
  const labels = [...settled.values()].flatMap((each) => each.students);
  for (const spellings of groupedBy(labels, (label) => [plainId(label)]).values()) {
    const person = { ids: { student: spellings[0] } };
    const { student = withKeys([person], [...students, ...named.values()])[0] } =
      roster.match(person);
    for (const label of spellings) named.set(label, student as Student);
  }
  return { findings, named };
}

/** Makes students of `people`, with keys that differ from those of `others`. */
function apart(people: readonly Person[], others: readonly Student[]): Map<Person, Finding> {
  const individuals = individualsAmong(people);
  const students = withKeys(
    individuals.map(({ person }) => person),
    others,
  );
  return new Map(
    individuals.flatMap(({ descriptions, doubt }, index) =>
      descriptions.map((person) => [
        person,
        { students: students.slice(index, index + 1), question: doubt },
      ]),
    ),
  );
}

function byRoster(
  claims: readonly Claim[],
  enrolled: readonly Member[],
  settled: ReadonlyMap<string, Settlement>,
): Attribution {
  const roster = new Roster(enrolled);
  const named = namedIn(settled, roster);
  const known = claims.flatMap(({ submission, people }) => {
    const student = named.get(settled.get(submission)?.students[0] ?? "");
    return student ? people.slice(0, 1).map((person) => [person, student] as const) : [];
  });
  const open = claims.filter(({ submission }) => !settled.has(submission));
  const matches = roster.matchAll(
    open.flatMap(({ people }) => people),
    new Map(known),
  );
  const findings = new Map<Person, Finding>();
  const strangers: Person[] = [];
  for (const claim of open) {
    for (const person of claim.people) {
      const students = studentsOf(claim, person, matches.get(person) as Match, roster);
      if (students.length > 0) findings.set(person, { students });
      else strangers.push(person);
    }
  }
  for (const [person, { students }] of apart(
    strangers,
    enrolled.map(({ student }) => student),
  )) {
    const match = matches.get(person) as Match;
    findings.set(person, {
      students,
      candidates: match.candidates,
      question: doubtAbout(person, match),
    });
  }
  return { findings, named };
}

/** The student whom `person` is, with their team, or else the group that has the person's name. */
function studentsOf(
  claim: Claim,
  person: Person,
  { student, candidates }: Match,
  roster: Roster,
): Student[] {
  const group = roster.group(claim.group ?? person.ids.student ?? "");
  const isMoodle = claim.origin?.lms === "Moodle";
  if (student === undefined) return isMoodle || candidates.length === 0 ? group : [];
  // Canvas gives a group's name with one member's ID, and Moodle with a number of the group's own.
  const isGroups =
    group.includes(student) ||
    (isMoodle && group.length > 0 && (student.name === undefined || namesDiffer(person, student)));
  return isGroups ? group : roster.teamOf(student);
}

function namedIn(settled: ReadonlyMap<string, Settlement>, roster: Roster): Map<string, Student> {
  const named = new Map<string, Student>();
  const mistakes = new Set<string>();
  for (const { place, students } of settled.values()) {
    for (const label of students) {
      const person = { ids: { student: label } };
      const match = roster.match(person);
      if (match.student) named.set(label, match.student);
      else mistakes.add(`${place}: ${doubtAbout(person, match)}`);
    }
  }
  refuse([...mistakes]);
  return named;
}
