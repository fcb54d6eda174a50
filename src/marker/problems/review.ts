/** The design recipe's review of a submission. It is advice, and changes no mark. */
import type { Loader } from "../../racket/engine/index.ts";
import { review } from "../../recipe/index.ts";
import { findingOf } from "../finding.ts";
import { TOP } from "../folder.ts";
import type { Finding } from "../marks.ts";
import { type Conditions, runOptions } from "../subject.ts";

const MOST_REMARKS_SHOWN = 50;

/** What `posn review` says of the file at `path`. `loader` must record coverage. */
export async function reviewFindings(
  path: string,
  loader: Loader,
  conditions: Conditions,
): Promise<Finding[]> {
  const { files } = conditions;
  const full = files.resolve(TOP, path);
  const file = { name: path, content: files.read(full), folder: files.folderOf(full) };
  const { remarks } = await review(file, loader, runOptions(conditions));
  const findings = remarks.slice(0, MOST_REMARKS_SHOWN).map(findingOf);
  const more = remarks.length - findings.length;
  return more > 0
    ? [...findings, { message: `and ${more} more; posn review lists them all` }]
    : findings;
}
