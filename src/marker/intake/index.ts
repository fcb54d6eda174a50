/** Takes in a class: finds its submissions, and who handed in each and when. */
import type { Assignment } from "../assignment/index.ts";
import { type Gradebook, gradebookOf } from "../gradebook/column.ts";
import { type Enrolment, enrolmentsIn } from "../gradebook/enrolment.ts";
import { readClassList } from "../gradebook/layout.ts";
import type { DateOrder } from "../late/dates.ts";
import { namesOf } from "../late/deadlines.ts";
import { Zone } from "../late/zones.ts";
import { lmsClassIn } from "../lms/index.ts";
import { namesDiffer, plainId } from "../people/person.ts";
import type { Given } from "../sheets/sheet.ts";
import type { Handin } from "./entry.ts";
import { type Download, foldersIn } from "./folders.ts";
import type { Notice, Receipt } from "./receipt.ts";
import { folderReceipts, lmsReceipts } from "./receipts.ts";
import { withUntimedInDoubt } from "./timing.ts";

/** What staff may give beside the class. */
export interface Papers {
  readonly times?: Given;
  readonly dates?: DateOrder;
  readonly roster?: Given;
  readonly matches?: Given;
  readonly gradebook?: Given;
  /** The heading of the gradebook's column for this assignment. */
  readonly column?: string;
  readonly scale?: boolean;
}

export interface Intake {
  readonly handins: readonly Handin[];
  /** By the name of each of `handins`. */
  readonly receipts: ReadonlyMap<string, Receipt>;
  /** Empty if there is neither a roster nor a gradebook. */
  readonly enrolments: readonly Enrolment[];
  readonly gradebook?: Gradebook;
  readonly notices: readonly Notice[];
}

const GRADESCOPE_TIMES = "submission_metadata.yml";

/** Throws a `Mistake` for whatever must be put right before anyone is marked. */
export async function takeIn(
  download: Download,
  assignment: Assignment,
  papers: Papers,
): Promise<Intake> {
  const { problems, deadlines, outOf } = assignment;
  const wanted = problems.map(({ file }) => file);
  const fromLms = await lmsClassIn(download, wanted);
  const { handins, loose, asides = [] } = fromLms ?? foldersIn(download, wanted);
  const [roster, graded] = [papers.roster, papers.gradebook].map(
    (given) => given && readClassList(given),
  );
  const gradebook = graded && gradebookOf(graded, papers.column ?? "", outOf, papers.scale);
  const exported = loose.find(({ path }) => path === GRADESCOPE_TIMES);
  const setting = {
    ...papers,
    times: papers.times ?? (exported && { file: exported.path, bytes: await exported.read() }),
    conventions: {
      order: papers.dates,
      zone: deadlines?.zone === undefined ? undefined : new Zone(deadlines.zone),
    },
    enrolments: (roster ?? graded) && enrolmentsIn(roster, graded),
  };
  const found = fromLms
    ? lmsReceipts(handins, setting, deadlines !== undefined)
    : folderReceipts(handins, setting);
  const receipts = deadlines ? withUntimedInDoubt(found.receipts) : found.receipts;
  const isNobodys = ({ name }: Handin): boolean => receipts.get(name)?.students.length === 0;
  const notices: Notice[] = [
    {
      message: "These are in no submission, and were not marked",
      names: [...new Set(loose.filter((entry) => entry !== exported).map(({ path }) => path))],
    },
    { message: "These attempts hold no program, and were not marked", names: asides },
    {
      message: "These are nobody's, and were not marked",
      names: handins.filter(isNobodys).map(({ name }) => name),
    },
    { message: "These have a time, but no submission", names: found.timed ?? [] },
    { message: "These have a match, but no submission", names: found.matched ?? [] },
    {
      message: "These have an extension, but no submission",
      names: unusedExtensions(assignment, receipts),
    },
    {
      message: "These are late by the LMS, but the assignment has no deadlines",
      names: deadlines ? [] : [...receipts].flatMap(([name, { isLate }]) => (isLate ? name : [])),
    },
    {
      message: "These may be groups, of which only the member named is known",
      names: unknownGroups(handins, receipts),
    },
  ];
  return {
    handins: handins.filter((handin) => !isNobodys(handin)),
    receipts,
    enrolments: setting.enrolments ?? [],
    gradebook,
    notices: notices.filter(({ names }) => names.length > 0),
  };
}

function unusedExtensions(
  { extensions }: Assignment,
  receipts: ReadonlyMap<string, Receipt>,
): string[] {
  const timed = [...receipts].filter(([, { time, isLate }]) => (time ?? isLate) !== undefined);
  const known = new Set(timed.flatMap(([name, receipt]) => namesOf(name, receipt)));
  return timed.length > 0 ? Object.keys(extensions).filter((key) => !known.has(plainId(key))) : [];
}

/** Canvas gives a group's work under the group's name, and the ID of just one member. */
function unknownGroups(
  handins: readonly Handin[],
  receipts: ReadonlyMap<string, Receipt>,
): string[] {
  return handins.flatMap(({ name, claim }) => {
    const [person] = claim?.people ?? [];
    const [student, partner] = receipts.get(name)?.students ?? [];
    const isOdd = person?.ids.canvas && student && !partner && namesDiffer(person, student);
    return isOdd ? `${name}: ${student.key}` : [];
  });
}
