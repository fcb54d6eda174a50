/** Takes in a class: finds its submissions, and who handed in each and when. */
import type { Assignment } from "../assignment/index.ts";
import type { DateOrder } from "../late/dates.ts";
import { namesOf } from "../late/deadlines.ts";
import { finderOf, readTimes } from "../late/times.ts";
import { Zone } from "../late/zones.ts";
import { refuse } from "../mistake.ts";
import { attributed } from "../people/attribution.ts";
import { peopleCalled, plainId } from "../people/person.ts";
import type { Given } from "../sheets/sheet.ts";
import type { Handin } from "./entry.ts";
import { type Download, foldersIn } from "./folders.ts";
import { type Claim, type Notice, type Receipt, withDoubts } from "./receipt.ts";

/** What staff may give beside the class. */
export interface Papers {
  readonly times?: Given;
  readonly dates?: DateOrder;
}

export interface Intake {
  readonly handins: readonly Handin[];
  /** By the name of each of `handins`. */
  readonly receipts: ReadonlyMap<string, Receipt>;
  readonly notices: readonly Notice[];
}

const GRADESCOPE_TIMES = "submission_metadata.yml";

/** Throws a `Mistake` for whatever must be put right before anyone is marked. */
export async function takeIn(
  download: Download,
  { problems, deadlines, extensions }: Assignment,
  papers: Papers,
): Promise<Intake> {
  const { handins, loose } = foldersIn(
    download,
    problems.map(({ file }) => file),
  );
  const exported = loose.find(({ path }) => path === GRADESCOPE_TIMES);
  const given = papers.times ?? (exported && { file: exported.path, bytes: await exported.read() });
  const zone = deadlines?.zone === undefined ? undefined : new Zone(deadlines.zone);
  const find = finderOf(handins.map(({ name }) => name));
  const times = given && readTimes(given, find, { order: papers.dates, zone });
  const untimed = new Set(times && handins.filter(({ name }) => !times.claims.has(name)));
  refuse(
    [...untimed].flatMap(({ name, isBare }) =>
      isBare ? [] : `${given?.file}: there is no time for ${name}`,
    ),
  );
  const claims = handins.map((handin): Claim => {
    const { name, claim } = handin;
    const own = times?.claims.get(name) ?? {
      submission: name,
      people: peopleCalled(name),
      ...claim,
    };
    return untimed.has(handin) ? withDoubts(own, `${given?.file} has no time for it`) : own;
  });
  const receipts = attributed(claims);
  const known = new Set([...receipts].flatMap(([name, receipt]) => namesOf(name, receipt)));
  const unmarked = loose.filter((entry) => entry !== exported).map(({ path }) => path);
  const notices = [
    { message: "These are in no submission, and were not marked", names: [...new Set(unmarked)] },
    { message: "These have a time, but no submission", names: times?.strangers ?? [] },
    {
      message: "These have an extension, but no submission",
      names: times ? Object.keys(extensions).filter((key) => !known.has(plainId(key))) : [],
    },
  ];
  return { handins, receipts, notices: notices.filter(({ names }) => names.length > 0) };
}
