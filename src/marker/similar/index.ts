/** Finds copies in two steps: a fingerprint of each submission, and then a comparison of them all. */
import type { Files } from "../../racket/engine/host.ts";
import type { Assignment } from "../assignment/index.ts";
import { TOP } from "../folder.ts";
import { groupedBy } from "../grouping.ts";
import type { Member } from "../people/roster.ts";
import { counts, type Result } from "../results/result.ts";
import { Inventory } from "../search/inventory.ts";
import { type Copies, findCopies } from "./copies.ts";
import { type Fingerprint, fingerprintOf } from "./fingerprint.ts";

export type { Copies, Group, Lead, Likeness, Side, Work } from "./copies.ts";
export type { Excerpt, Match } from "./excerpts.ts";
export { FINGERPRINT_VERSION } from "./fingerprint.ts";
export { type Fingerprint, findCopies, fingerprintOf };

/** The code that all students have: the starter and the public tests among the assignment's `files`. */
export function givenCodeOf({ problems, libraries }: Assignment, files: Files): Fingerprint {
  const starter = new Inventory(files).paths.filter((path) => path.startsWith("starter/"));
  const tests = problems.flatMap((problem) => (problem.kind === "tests" ? problem.public : []));
  const paths = [...starter, ...tests.map((path) => files.resolve(TOP, path))];
  return fingerprintOf(files, paths, libraries);
}

/** Compares the submissions that count. Those who ever handed in together are partners. */
export function copiesAmong(
  results: readonly Result[],
  given?: Fingerprint,
  enrolled: readonly Member[] = [],
): Copies {
  const groups = new Map(enrolled.map(({ student, group }) => [student.key, group]));
  const keysOf = ({ students }: Result): string[] => students.map(({ key }) => key);
  const handedIn = groupedBy(results, keysOf);
  const works = results.filter(counts).flatMap((result) => {
    const { submission, fingerprint } = result;
    const together = keysOf(result).flatMap((key) => handedIn.get(key) ?? []);
    // Older Moodles give each member a copy of a group's work, named "Group-Member".
    const copiedFrom = keysOf(result)
      .flatMap((key) => groups.get(key) ?? [])
      .filter((group) => submission.startsWith(`${group}-`));
    const authors = [...new Set([...together.flatMap(keysOf), ...copiedFrom])];
    return fingerprint ? { submission, authors, fingerprint } : [];
  });
  return findCopies(works, given);
}
