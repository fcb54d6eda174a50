/** Takes in a class: finds its submissions, and who handed in each and when. */
import type { Assignment } from "../assignment/index.ts";
import { SETTINGS_FILE } from "../assignment/settings.ts";
import { type Gradebook, gradebookOf } from "../gradebook/column.ts";
import { type Enrolment, enrolmentsIn } from "../gradebook/enrolment.ts";
import { readClassList } from "../gradebook/layout.ts";
import { groupedBy } from "../grouping.ts";
import type { DateOrder } from "../late/dates.ts";
import { Zone } from "../late/zones.ts";
import { lmsClassIn } from "../lms/index.ts";
import { refuse } from "../mistake.ts";
import { aliasesOf, plainId, type Student } from "../people/person.ts";
import type { Given } from "../sheets/sheet.ts";
import type { Handin } from "./entry.ts";
import { type Download, foldersIn } from "./folders.ts";
import { noticesOf } from "./notices.ts";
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
  const { handins, loose, asides } = fromLms ?? foldersIn(download, wanted);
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
  const students = [...receipts.values()].flatMap((receipt) => receipt.students);
  refuse(sharedExtensions(assignment, students));
  const listed = { handins, asides, loose: loose.filter((entry) => entry !== exported) };
  return {
    handins: handins.filter(({ name }) => receipts.get(name)?.students.length !== 0),
    receipts,
    enrolments: setting.enrolments ?? [],
    gradebook,
    notices: noticesOf(listed, found, assignment),
  };
}

/** Finds extensions whose key, such as a name, fits more than one student. */
function sharedExtensions({ extensions }: Assignment, students: readonly Student[]): string[] {
  const holders = groupedBy(new Set(students), (student) => aliasesOf(student).map(plainId));
  return Object.keys(extensions).flatMap((key) => {
    const meant = holders.get(plainId(key)) ?? [];
    const keys = meant.map((student) => student.key).join(" or ");
    return meant.length > 1
      ? `${SETTINGS_FILE}: the extension for ${key} may be for ${keys}; use an ID`
      : [];
  });
}
