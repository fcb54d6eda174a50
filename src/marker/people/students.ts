/** Tells which descriptions are of one student, with no roster to go by. */
import { groupedBy } from "../grouping.ts";
import {
  aliasesOf,
  combined,
  described,
  differingIds,
  idsOf,
  namesDiffer,
  type Person,
  plainId,
  type Student,
  signatureOf,
  spellingsOf,
} from "./person.ts";

/** The descriptions that are surely of one person. */
export interface Individual {
  readonly person: Person;
  readonly descriptions: readonly Person[];
  /** Why they may yet be the same as someone else. */
  readonly doubt?: string;
}

/** Descriptions are of one person only if they share an ID, and nothing in them disagrees. */
export function individualsAmong(people: readonly Person[]): Individual[] {
  const individuals = sharingIds(people).flatMap((linked): Individual[] => {
    const person = linked.reduce(combined);
    if (linked.every((each) => !namesDiffer(each, person) && !differingIds(each, person).length))
      return [{ person, descriptions: linked }];
    const alike = [...groupedBy(linked, (each) => [signatureOf(each)]).values()];
    return alike.map((descriptions, index) => {
      const other = aliasesOf(alike[index === 0 ? 1 : 0]?.[0] as Person).join(", ");
      const doubt = `its student shares an ID with ${other}, but the rest differs, so they were kept apart`;
      return { person: descriptions[0] as Person, descriptions, doubt };
    });
  });
  return withNamesakesInDoubt(individuals);
}

/** `people` in sets, each linked by the IDs that its members share. */
function sharingIds(people: readonly Person[]): Person[][] {
  const linksOf = (person: Person): string[] =>
    idsOf(person).map(([kind, id]) => `${kind} ${plainId(id)}`);
  const holders = groupedBy(people, linksOf);
  const seen = new Set<Person>();
  return people.flatMap((first) => {
    if (seen.has(first)) return [];
    const linked = new Set([first]);
    for (const person of linked) {
      seen.add(person);
      for (const link of linksOf(person)) {
        for (const holder of holders.get(link) ?? []) linked.add(holder);
        holders.delete(link);
      }
    }
    return [[...linked]];
  });
}

/** Flags people who share a name and have no ID that tells them apart. */
function withNamesakesInDoubt(individuals: readonly Individual[]): Individual[] {
  const namesOf = ({ person }: Individual): string[] =>
    spellingsOf(person.name ?? "")
      .sort()
      .slice(0, 1);
  // People with the same name and kinds of ID all compare alike, so two of each such group are
  // enough to compare. That keeps the time linear.
  const sortOf = (each: Individual): string =>
    `${namesOf(each)} ${idsOf(each.person).map(([kind]) => kind)}`;
  const sorts = [...groupedBy(individuals, (each) => [sortOf(each)]).values()];
  const byName = groupedBy(
    sorts.flatMap((sort) => sort.slice(0, 2)),
    namesOf,
  );
  return individuals.map((each) => {
    const other = namesOf(each)
      .flatMap((name) => byName.get(name) ?? [])
      .find(({ person }) => person !== each.person && !differingIds(person, each.person).length);
    if (each.doubt || !other) return each;
    const doubt = `no ID tells whether its student is the other ${described(other.person)}, so they were kept apart`;
    return { ...each, doubt };
  });
}

/** `people` as students. Each one's key is the first of their names that is nobody else's. */
export function withKeys<Each extends Person>(
  people: readonly Each[],
  others: readonly Student[] = [],
): (Each & Student)[] {
  const holders = groupedBy(people, (person) => aliasesOf(person).map(plainId));
  const taken = new Set(others.map(({ key }) => plainId(key)));
  return people.map((person) => {
    const aliases = aliasesOf(person);
    const isOwn = (alias: string): boolean =>
      holders.get(plainId(alias))?.length === 1 && !taken.has(plainId(alias));
    const plain = aliases.find(isOwn) ?? aliases[0] ?? "student";
    let key = plain;
    for (let copy = 2; taken.has(plainId(key)); copy++) key = `${plain} (${copy})`;
    taken.add(plainId(key));
    return { ...person, key };
  });
}
