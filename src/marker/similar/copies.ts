/** Which submissions of a class staff should compare. A likeness is a lead, and proves nothing. */
import { groupedBy } from "../grouping.ts";
import { rounded } from "../marks.ts";
import { type Match, matchesOf } from "./excerpts.ts";
import type { Fingerprint } from "./fingerprint.ts";
import { Census } from "./overlap.ts";

export interface Work {
  readonly submission: string;
  /** Its students, and their partners. Works that share one are expected to be alike. */
  readonly authors: readonly string[];
  readonly fingerprint: Fingerprint;
}

export interface Side {
  /** These all have the same code, so the first stands for the rest. */
  readonly submissions: readonly [string, ...string[]];
  /** How much of that code the other side has too, from 0 to 1. Rare code counts for more. */
  readonly share: number;
}

export type Lead = readonly [Side, Side];

/** Submissions that leads connect, and those leads, the strongest first. */
export interface Group {
  readonly submissions: readonly string[];
  readonly leads: readonly Lead[];
}

export interface Likeness {
  readonly submission: string;
  readonly share: number;
}

export interface Copies {
  readonly groups: readonly Group[];
  /** For each submission that has any, the others that are most like it. */
  readonly similar: ReadonlyMap<string, readonly Likeness[]>;
  /** The matching parts of the first submission on each side. */
  partsOf(lead: Lead): Match[];
}

/** So that the lists of 600 identical submissions do not hold 600 names each. */
const MOST_SIMILAR = 20;

/** `given` is the code that everyone was given. */
export function findCopies(works: readonly Work[], given?: Fingerprint): Copies {
  const ignored = new Set(given?.passages.flatMap(({ hashes }) => hashes));
  const hashesOf = ({ fingerprint }: Work): number[] => {
    const all = new Set(fingerprint.passages.flatMap(({ hashes }) => hashes));
    return [...Int32Array.from([...all].filter((hash) => !ignored.has(hash))).sort()];
  };
  // Count identical submissions once. Otherwise a file that many copied would look like common code.
  const kinds = [...groupedBy(works, (work) => [hashesOf(work).join()]).values()];
  const census = new Census(kinds.map(([first]) => hashesOf(first as Work)));
  const kindAt = (index: number): Work[] => kinds[index] as Work[];
  const twins = kinds.flatMap((kind, index): [Lead] | [] => {
    const [first, ...rest] = kind as [Work, ...Work[]];
    if (!census.isDistinctive(index) || !hasStrangers(kind, kind)) return [];
    return [[sideOf([first], 1), sideOf(rest, 1)]];
  });
  const pairs = census
    .overlaps((a, b) => hasStrangers(kindAt(a), kindAt(b)))
    .map(
      ({ sides: [a, b], shares }): Lead => [
        sideOf(kindAt(a), shares[0]),
        sideOf(kindAt(b), shares[1]),
      ],
    );
  const leads = [...twins, ...pairs.sort((a, b) => strengthOf(b) - strengthOf(a))];
  const byName = new Map(works.map((work) => [work.submission, work]));
  const workOf = (submission: string): Work => byName.get(submission) as Work;
  return {
    groups: groupsOf(leads),
    similar: likenessesOf(leads, new Set(twins), workOf),
    partsOf: ([a, b]) =>
      matchesOf(
        workOf(a.submissions[0]).fingerprint,
        workOf(b.submissions[0]).fingerprint,
        (hash) => census.weightOf(hash),
      ),
  };
}

export function strengthOf([a, b]: Lead): number {
  return Math.max(a.share, b.share);
}

function sideOf(works: readonly Work[], share: number): Side {
  const submissions = works.map(({ submission }) => submission) as [string, ...string[]];
  return { submissions, share: rounded(share) };
}

function areStrangers(a: Work, b: Work): boolean {
  return a !== b && !a.authors.some((author) => b.authors.includes(author));
}

function hasStrangers(some: readonly Work[], others: readonly Work[]): boolean {
  return some.some((a) => others.some((b) => areStrangers(a, b)));
}

function likenessesOf(
  leads: readonly Lead[],
  twins: ReadonlySet<Lead>,
  workOf: (submission: string) => Work,
): Map<string, Likeness[]> {
  const similar = new Map<string, Likeness[]>();
  const tell = ({ submissions, share }: Side, others: readonly string[]): void => {
    for (const own of submissions) {
      const list = similar.get(own) ?? [];
      for (const submission of others) {
        if (list.length === MOST_SIMILAR) break;
        if (areStrangers(workOf(own), workOf(submission))) list.push({ submission, share });
      }
      if (list.length > 0) similar.set(own, list);
    }
  };
  for (const lead of leads) {
    const [a, b] = lead;
    const both = twins.has(lead) ? [...a.submissions, ...b.submissions] : undefined;
    tell(a, both ?? b.submissions);
    tell(b, both ?? a.submissions);
  }
  for (const list of similar.values()) list.sort((a, b) => b.share - a.share);
  return similar;
}

function groupsOf(leads: readonly Lead[]): Group[] {
  const namesIn = (lead: Lead): string[] => lead.flatMap(({ submissions }) => submissions);
  const leadsOf = groupedBy(leads, namesIn);
  const seen = new Set<Lead>();
  const groups: Group[] = [];
  for (const start of leads) {
    if (seen.has(start)) continue;
    const submissions = new Set(namesIn(start));
    const own: Lead[] = [];
    for (const submission of submissions) {
      for (const lead of leadsOf.get(submission) ?? []) {
        if (seen.has(lead)) continue;
        seen.add(lead);
        own.push(lead);
        for (const name of namesIn(lead)) submissions.add(name);
      }
    }
    own.sort((a, b) => strengthOf(b) - strengthOf(a));
    groups.push({ submissions: [...submissions], leads: own });
  }
  return groups;
}
