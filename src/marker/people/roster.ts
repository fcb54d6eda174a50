/** Finds people among the enrolled students, and never guesses. */
import { groupedBy } from "../grouping.ts";
import {
  described,
  differingIds,
  type IdKind,
  idsOf,
  namesDiffer,
  type Person,
  plainId,
  plainName,
  type Student,
  spellingsOf,
  wordsOf,
} from "./person.ts";

export interface Member {
  readonly student: Student;
  /** It may be a whole tutorial, so it shares only the work that is handed in under its name. */
  readonly group?: string;
  /** Its members share all their work. */
  readonly team?: string;
}

/** The student whom a person is, or else those whom they may be. */
export interface Match {
  readonly student?: Student;
  readonly candidates: readonly Student[];
  /** Whether no ID bears it out. */
  readonly isByName?: boolean;
}

/** These are mere counters, which another kind of ID may equal by chance. */
const COUNTERS: readonly IdKind[] = ["canvas", "moodle", "brightspace"];
const MOST_NAMED = 4;

export class Roster {
  private readonly byId: Map<string, Student[]>;
  private readonly byAnyId: Map<string, Student[]>;
  private readonly byName: Map<string, Student[]>;
  private readonly byGroup: Map<string, Member[]>;
  private readonly teams: Map<string | undefined, Member[]>;
  private readonly members: Map<Student, Member>;

  constructor(members: readonly Member[]) {
    const students = members.map(({ student }) => student);
    this.byId = groupedBy(students, (each) =>
      idsOf(each).map(([kind, id]) => `${kind} ${plainId(id)}`),
    );
    this.byAnyId = groupedBy(students, (each) =>
      [each.key, ...idsOf(each).map(([, id]) => id), ...(each.ids.email?.split("@", 1) ?? [])].map(
        plainId,
      ),
    );
    this.byName = groupedBy(students, ({ name, ids }) => spellingsOf(name ?? ids.student ?? ""));
    this.byGroup = groupedBy(members, ({ group, team }) =>
      [group, team].flatMap((name) => (name ? plainName(name) : [])),
    );
    this.teams = groupedBy(members, ({ team }) => (team ? [plainId(team)] : []));
    this.members = new Map(members.map((member) => [member.student, member]));
  }

  /** By an ID of the same kind, then by one of another kind, and last by name. */
  match(person: Person): Match {
    const ids = idsOf(person);
    const namesakes = this.byName.get(plainName(person.name ?? person.ids.student ?? "")) ?? [];
    const sameKind = ids.flatMap(([kind, id]) => this.byId.get(`${kind} ${plainId(id)}`) ?? []);
    const anyKind = ids.flatMap(([kind, id]) =>
      (this.byAnyId.get(plainId(id)) ?? []).filter(
        (each) => !COUNTERS.includes(kind) || namesakes.includes(each),
      ),
    );
    const holders = new Set(sameKind.length > 0 ? sameKind : anyKind);
    if (holders.size > 0) {
      const [student, other] = [...holders] as [Student, Student?];
      const isSure = other === undefined && !contradicts(person, student, namesakes);
      return isSure
        ? { student, candidates: [] }
        : { candidates: [...new Set([...holders, ...namesakes])] };
    }
    const [student, other] = namesakes.filter((each) => !areOthers(person, each));
    return student && !other
      ? { student, candidates: [], isByName: true }
      : { candidates: namesakes };
  }

  /**
   * The match of each of `people`, or what staff have `settled`. A name that two different people
   * have proves nothing of either, even if only one of them is enrolled.
   */
  matchAll(
    people: readonly Person[],
    settled: ReadonlyMap<Person, Student> = new Map(),
  ): Map<Person, Match> {
    const matches = new Map(people.map((person) => [person, this.match(person)]));
    for (const [person, student] of settled) matches.set(person, { student, candidates: [] });
    const claimants = groupedBy(matches.keys(), (person) => [matches.get(person)?.student]);
    for (const [person, { student, isByName }] of matches) {
      if (student && isByName && claimants.get(student)?.some((other) => areOthers(person, other)))
        matches.set(person, { candidates: [student] });
    }
    return matches;
  }

  /** The members of the group or team called `name`. */
  group(name: string): Student[] {
    return this.byGroup.get(plainName(name))?.map(({ student }) => student) ?? [];
  }

  /** `student`, and those with whom they share all their work. */
  teamOf(student: Student): Student[] {
    const team = this.teams.get(plainId(this.members.get(student)?.team ?? ""));
    return team?.map((member) => member.student) ?? [student];
  }
}

/** Do their IDs show that they are two people? Staff may have several labels for one. */
function areOthers(a: Person, b: Person): boolean {
  return differingIds(a, b).some((kind) => kind !== "student");
}

/** Does anything else about `person`, who has an ID of `student`, say that they are someone else? */
function contradicts(person: Person, student: Student, namesakes: readonly Student[]): boolean {
  // If the name matches too, a different address is no contradiction: many people have two.
  if (namesakes.includes(student))
    return differingIds(person, student).some((kind) => kind !== "student" && kind !== "email");
  if (areOthers(person, student)) return true;
  if (!namesDiffer(person, student)) return false;
  // Moodle names a group as it does a participant, and numbers the two apart.
  const name = plainName(person.name ?? "");
  const mayBeGroup =
    person.ids.moodle !== undefined &&
    !wordsOf(student.name ?? "").some((word) => name.includes(word));
  return mayBeGroup || namesakes.length > 0;
}

/** Why `person` was matched with nobody. */
export function doubtAbout(person: Person, { candidates }: Match): string {
  if (candidates.length === 0) return `${described(person)} is not on the roster`;
  const named = candidates.slice(0, MOST_NAMED).map(described).join(" or ");
  const rest =
    candidates.length > MOST_NAMED
      ? " or others"
      : candidates.length === 1
        ? ", or someone else"
        : "";
  return `${described(person)} may be ${named}${rest}`;
}
