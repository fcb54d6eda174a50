/** Gives each submission of an LMS's download its time. */
import type { Status } from "../gradebook/worksheet.ts";
import { type Conventions, DateError, parseMoment } from "../late/dates.ts";
import { Mistake } from "../mistake.ts";
import { type Receipt, withDoubts } from "./receipt.ts";

/**
 * `receipt` with what its LMS says of it. An LMS writes times with no UTC offset, so they are left
 * unknown if there is no zone and no deadline. With a deadline, that throws a `Mistake`.
 */
export function withStatus(
  receipt: Receipt,
  status: Partial<Status>,
  conventions: Conventions,
  hasDeadlines: boolean,
): Receipt {
  const doubts = status.isDraft ? ["it is a draft, which the student did not hand in"] : [];
  const momentOf = (stamp: string | undefined): number | undefined => {
    if (stamp === undefined || (!hasDeadlines && !conventions.zone)) return undefined;
    if (!conventions.zone) {
      const advice =
        'set the zone of its clock, such as zone = "America/Toronto", under [deadlines]';
      throw new Mistake(`${receipt.origin?.lms} gives times with no UTC offset; ${advice}`);
    }
    try {
      return parseMoment(stamp, conventions);
    } catch (error) {
      if (!(error instanceof DateError)) throw error;
      doubts.push(`its time, "${stamp}", ${error.message}`);
      return undefined;
    }
  };
  const [time = momentOf(status.stamp), due] = [receipt.time, momentOf(status.extension)];
  const extension = due === undefined ? receipt.extension : { due };
  // A time that staff gave is the last word.
  const isLate = receipt.time === undefined ? (status.isLate ?? receipt.isLate) : undefined;
  return withDoubts({ ...receipt, time, extension, isLate }, ...doubts);
}

/** Flags each submission that has no time when others have one, since it may be late. */
export function withUntimedInDoubt(receipts: ReadonlyMap<string, Receipt>): Map<string, Receipt> {
  const isTimed = ({ time, isLate }: Receipt): boolean =>
    time !== undefined || isLate !== undefined;
  const hasTimes = [...receipts.values()].some(isTimed);
  return new Map(
    [...receipts].map(([name, receipt]) => [
      name,
      hasTimes && !isTimed(receipt)
        ? withDoubts(receipt, "it has no time; give it one with --times")
        : receipt,
    ]),
  );
}
