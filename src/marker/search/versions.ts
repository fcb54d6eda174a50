/** When a problem loses marks: might the student's real work be in a file that was not marked? */
import type { Problem } from "../assignment/index.ts";
import { isBackup } from "../file-names.ts";
import type { ProblemMarks } from "../marks.ts";
import type { Submission } from "../submission.ts";
import type { Inventory } from "./inventory.ts";
import { isArchive, isCopyOf, isDocument, isNamedAfter } from "./likeness.ts";

const MOST_TRIED = 6;

/**
 * Flags the submission if another version of the file does better than the one at `path`, which earned
 * `marks`, or if that cannot be told. So drafts, backups and helper files raise no flag.
 */
export async function compareVersions(
  submission: Submission,
  problem: Problem,
  path: string | undefined,
  marks: ProblemMarks,
  markVersion: (path: string) => Promise<ProblemMarks>,
): Promise<void> {
  if (isFlawless(marks)) return;
  const { inventory, flags } = submission;
  const { file } = problem;
  const isLonger = (other: string): boolean =>
    path === undefined ||
    typeof inventory.decode(other) !== "string" ||
    inventory.code(other).length > inventory.code(path).length;
  // DrRacket keeps a backup of every file, which is seldom more than an earlier draft.
  const versions = otherVersions(submission, problem, path).filter(
    (other) => !isBackup(other) || isUntried(marks) || isLonger(other),
  );
  const marked = path === undefined ? `${file}, which is missing` : `${path}, which was marked`;
  if (versions.length > MOST_TRIED) flags.add(`${versions.length} files could replace ${marked}`);
  for (const other of versions.slice(0, MOST_TRIED)) {
    const better = `${other} does better than ${marked}`;
    if (flags.has(better)) continue;
    const tried = await markVersion(other);
    const isUnjudged = isUntried(tried) || tried.flags.length > marks.flags.length;
    const isClose =
      path !== undefined && (isCopyOf(file, other) || overlaps(inventory, path, other));
    if (worthOf(tried) > worthOf(marks)) flags.add(better);
    else if (isUnjudged && isClose && !isBackup(other) && isLonger(other))
      flags.add(`${other} could not be tried, and may be meant to replace ${marked}`);
    else continue;
    submission.show(other);
  }
  const unread = inventory.paths.find(
    (each) =>
      isArchive(each) || (worthOf(marks) === 0 && isDocument(each) && isNamedAfter(file, each)),
  );
  if (unread !== undefined) flags.add(`${unread} may hold work, but posn cannot read it`);
  if (path !== undefined) flagRenamedHelpers(submission, path);
}

function isFlawless({ marks, outOf, tests }: ProblemMarks): boolean {
  return outOf > 0 ? marks === outOf : tests.length > 0 && tests.every(({ passed }) => passed);
}

function isUntried({ marks, tests, findings }: ProblemMarks): boolean {
  return marks === 0 && tests.length === 0 && findings.length > 0;
}

/** A problem that a person marks has tests, but no marks. */
function worthOf({ marks, outOf, tests }: ProblemMarks): number {
  return outOf > 0 ? marks : tests.filter(({ passed }) => passed).length;
}

function otherVersions(
  { inventory, places }: Submission,
  { file, clues }: Problem,
  path: string | undefined,
): string[] {
  const isLikely = (other: string): boolean => clues?.isAnyFile || places.resembles(file, other);
  const candidates = places.candidatesFor(file).filter((other) => other !== path);
  if (path === undefined)
    return inventory.distinct(candidates.filter((other) => !isBackup(other) && isLikely(other)));
  // Where a `*` lets the work have any name, any fuller program could be it.
  const isUnnamed = file.includes("*") && !places.namedPaths().includes(path);
  const isFuller = (other: string): boolean =>
    isUnnamed && inventory.code(other).length > inventory.code(path).length;
  const versions = candidates.filter(
    (other) =>
      !inventory.uses(path, other) &&
      !inventory.uses(other, path) &&
      (isLikely(other) || overlaps(inventory, path, other) || isFuller(other)),
  );
  return inventory.distinct([path, ...versions]).slice(1);
}

/** Does `other` define half of what `path` does? */
function overlaps(inventory: Inventory, path: string, other: string): boolean {
  const [own, others] = [inventory.definitions(path), inventory.definitions(other)];
  return others.size > 0 && [...own].filter((name) => others.has(name)).length >= own.size / 2;
}

/** A program finds its helper files by name, so it never sees a newer copy of one. */
function flagRenamedHelpers({ inventory, flags }: Submission, path: string): void {
  const helpers = inventory.requires(path);
  for (const helper of helpers) {
    const isThere = inventory.files.kind(helper) === "file";
    const copy = inventory.paths.find(
      (other) =>
        other !== path &&
        isCopyOf(helper, other) &&
        !inventory.uses(path, other) &&
        (!isThere || inventory.code(other).length > inventory.code(helper).length),
    );
    if (copy !== undefined)
      flags.add(`${path} requires ${helper}, but may be meant to use ${copy}`);
  }
}
