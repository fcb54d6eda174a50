/** Finds when each submission of a class was handed in. */
import type { Assignment } from "../marker/assignment/index.ts";
import { isNameOf, type Receipt } from "../marker/late/deadlines.ts";
import { Zone } from "../marker/late/zones.ts";
import type { Class } from "../node/handins.ts";
import type { MarkOptions } from "./mark-options.ts";
import { warnOf } from "./mark-summary.ts";
import { readGiven } from "./unreadable.ts";

const GRADESCOPE_TIMES = "submission_metadata.yml";

/** Each submission's receipt, if the times are known. */
export async function receiptsOf(
  { handins, loose }: Class,
  { deadlines, extensions }: Assignment,
  options: MarkOptions,
): Promise<ReadonlyMap<string, Receipt> | undefined> {
  const exported = loose.find(({ path }) => path === GRADESCOPE_TIMES);
  const bytes = options.times === undefined ? await exported?.read() : readGiven(options.times);
  if (bytes === undefined) return undefined;
  const { readTimes } = await import("../marker/late/times.ts");
  const conventions = {
    order: options.dates,
    zone: deadlines?.zone === undefined ? undefined : new Zone(deadlines.zone),
  };
  const names = handins.map(({ name }) => name);
  const { receipts, strangers } = readTimes(
    options.times ?? GRADESCOPE_TIMES,
    new TextDecoder().decode(bytes),
    names,
    conventions,
  );
  const all = [...receipts.values()];
  warnOf("these have a time, but no submission", strangers);
  warnOf(
    "these have an extension, but no submission",
    Object.keys(extensions).filter((key) => !all.some((receipt) => isNameOf(key, receipt))),
  );
  return receipts;
}
