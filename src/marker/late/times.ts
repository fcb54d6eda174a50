/** When each submission was handed in: from a CSV file, or from the metadata of Gradescope's export. */
import { groupedBy } from "../grouping.ts";
import type { Claim, Deadlines } from "../intake/receipt.ts";
import { refuse } from "../mistake.ts";
import { type Person, peopleCalled, signatureOf } from "../people/person.ts";
import type { Given } from "../sheets/sheet.ts";
import { type Conventions, DateError, parseMoment } from "./dates.ts";
import { csvListings } from "./times-csv.ts";
import { gradescopeListings } from "./times-gradescope.ts";

/** One submission's line of such a file, with its times as they are written. */
export interface Listing {
  /** The file, and the line if that is known. */
  readonly place: string;
  readonly submission: string;
  readonly people: readonly Person[];
  /** Those who worked with `people`, or with whomever the submission is named after. */
  readonly partners?: readonly Person[];
  readonly time: string;
  readonly extension?: Deadlines;
  readonly history?: readonly { readonly time: string; readonly scoredMore: boolean }[];
  readonly question?: string;
}

export interface Times {
  /** Of each submission that the file lists. */
  readonly claims: ReadonlyMap<string, Claim>;
  /** The submissions that the file names and the class lacks. */
  readonly strangers: readonly string[];
}

/** Gives the submission that staff mean by `name`, if that is clear. */
export type Finder = (name: string) => string | undefined;

/** Throws a `Mistake` if the time of a submission in the class is unclear. */
export function readTimes(given: Given, find: Finder, conventions: Conventions): Times {
  const listings = /\.ya?ml$/i.test(given.file) ? gradescopeListings(given) : csvListings(given);
  const claims = new Map<string, Claim>();
  const strangers: string[] = [];
  const mistakes: string[] = [];
  for (const listing of listings) {
    const submission = find(listing.submission);
    if (submission === undefined) {
      strangers.push(listing.submission);
      continue;
    }
    try {
      const claim = claimOf(submission, listing, conventions);
      const earlier = claims.get(submission) ?? claim;
      if (earlier.time !== claim.time)
        mistakes.push(`${listing.place}: ${submission} is listed twice, and the two differ`);
      // Each member of a pair may have a row.
      const people = new Map(
        [...earlier.people, ...claim.people].map((each) => [signatureOf(each), each]),
      );
      claims.set(submission, { ...claim, people: [...people.values()] });
    } catch (error) {
      if (!(error instanceof DateError)) throw error;
      const { place, time } = listing;
      mistakes.push(`${place}: the time of ${submission}, "${time}", ${error.message}`);
    }
  }
  refuse(mistakes);
  return { claims, strangers };
}

function claimOf(submission: string, listing: Listing, conventions: Conventions): Claim {
  const { people, partners = [], extension, question } = listing;
  const history = listing.history?.map(({ time, scoredMore }) => ({
    time: parseMoment(time, conventions),
    scoredMore,
  }));
  return {
    submission,
    people: [...(people.length > 0 ? people : peopleCalled(submission)), ...partners],
    time: parseMoment(listing.time, conventions),
    extension,
    history,
    question,
  };
}

/**
 * Finds a submission by its name, even once a spreadsheet has dropped its leading zeros, or else by
 * one of its `aliasesOf` that no other has.
 */
export function finderOf(
  submissions: readonly string[],
  aliasesOf: (submission: string) => readonly string[] = () => [],
): Finder {
  const loosely = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/^(submission_)?0*|\.(zip|rkt)$/g, "");
  const exact = new Set(submissions);
  const loose = groupedBy(submissions, (each) => [each, ...aliasesOf(each)].map(loosely));
  return (name) => {
    const [only, other] = exact.has(name) ? [name] : (loose.get(loosely(name)) ?? []);
    return other === undefined ? only : undefined;
  };
}
