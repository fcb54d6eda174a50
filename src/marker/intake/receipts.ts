/** Gives each submission of a class its receipt, from all that is said of it. */
import type { Enrolment } from "../gradebook/enrolment.ts";
import type { Conventions } from "../late/dates.ts";
import { finderOf, readTimes } from "../late/times.ts";
import { refuse } from "../mistake.ts";
import { attributed } from "../people/attribution.ts";
import { readMatches } from "../people/matches.ts";
import { aliasesOf, peopleCalled } from "../people/person.ts";
import type { Given } from "../sheets/sheet.ts";
import type { Handin } from "./entry.ts";
import type { Claim, Receipt } from "./receipt.ts";
import { withStatus } from "./timing.ts";

/** The receipts of a class, and what its files name that it lacks. */
export interface Receipts {
  readonly receipts: ReadonlyMap<string, Receipt>;
  readonly timed?: readonly string[];
  readonly matched?: readonly string[];
}

interface Setting {
  readonly times?: Given;
  readonly matches?: Given;
  readonly conventions: Conventions;
  readonly enrolments?: readonly Enrolment[];
}

function claimOf({ name, claim }: Handin): Claim {
  return { submission: name, people: peopleCalled(name), ...claim };
}

function settledReceipts(claims: readonly Claim[], { matches, enrolments }: Setting): Receipts {
  const { settled, strangers } = matches
    ? readMatches(matches, claims)
    : { settled: undefined, strangers: [] };
  return { receipts: attributed(claims, enrolments, settled), matched: strangers };
}

/** In a class of folders, the times say whose each is, and none may be left out. */
export function folderReceipts(handins: readonly Handin[], setting: Setting): Receipts {
  const { times: given, conventions } = setting;
  if (given === undefined) return settledReceipts(handins.map(claimOf), setting);
  const { claims, strangers } = readTimes(
    given,
    finderOf(handins.map(({ name }) => name)),
    conventions,
  );
  const untimed = handins.filter(({ name, isBare }) => !isBare && !claims.has(name));
  refuse(untimed.map(({ name }) => `${given.file}: there is no time for ${name}`));
  const all = handins.map((handin) => claims.get(handin.name) ?? claimOf(handin));
  return { ...settledReceipts(all, setting), timed: strangers };
}

/** An LMS says whose each is. The times that staff give, by any name of the student, replace its own. */
export function lmsReceipts(
  handins: readonly Handin[],
  setting: Setting,
  hasDeadlines: boolean,
): Receipts {
  const { times: given, conventions, enrolments = [] } = setting;
  const { receipts, matched } = settledReceipts(handins.map(claimOf), setting);
  const receiptOf = (name: string): Receipt => receipts.get(name) as Receipt;
  const aliases = (name: string): string[] => {
    const { students, origin } = receiptOf(name);
    return [...students.flatMap(aliasesOf), ...(origin ? [origin.prefix.slice(0, -1)] : [])];
  };
  const times = given && readTimes(given, finderOf([...receipts.keys()], aliases), conventions);
  const statuses = new Map(enrolments.map(({ student, status }) => [student, status]));
  const timed = handins.map(({ name, stamp }) => {
    const receipt = { ...receiptOf(name), time: times?.claims.get(name)?.time };
    const inWorksheet = receipt.students.flatMap((student) => statuses.get(student) ?? []);
    // Partners each have a row of the worksheet. Use the row whose number is in this submission's
    // name.
    const own = receipt.students.find(({ ids }) => name.endsWith(`_${ids.moodle}`));
    const status =
      receipt.origin?.lms === "Moodle" ? ((own && statuses.get(own)) ?? inWorksheet[0]) : undefined;
    return [name, withStatus(receipt, status ?? { stamp }, conventions, hasDeadlines)] as const;
  });
  return { receipts: new Map(timed), timed: times?.strangers, matched };
}
