/** Reads a class, and the files that staff gave with it. */
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Assignment } from "../../marker/assignment/index.ts";
import { withoutZip } from "../../marker/file-names.ts";
import { type Intake, takeIn } from "../../marker/intake/index.ts";
import { MATCHES_FILE, matchesToSettle } from "../../marker/people/matches.ts";
import { diskFiles } from "../../node/files.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { UsageError } from "../exit.ts";
import { complain, inert } from "../terminal/terminal.ts";
import { readGiven } from "../terminal/unreadable.ts";
import { entriesAt } from "./assignment.ts";
import type { MarkOptions } from "./options.ts";

/** `out` is the folder of results, where staff may have settled some matches. */
export async function takeInClass(
  path: string,
  out: string,
  assignment: Assignment,
  options: MarkOptions,
): Promise<Intake> {
  const { column, scale, dates } = options;
  if ((options.gradebook === undefined) !== (column === undefined))
    throw new UsageError("--gradebook and --column go together");
  if (scale !== undefined && column === undefined)
    throw new UsageError("--scale and --no-scale go with --gradebook");
  const settled = matchesPath(out, options);
  const files = [
    options.times,
    options.roster,
    options.gradebook,
    existsSync(settled) ? settled : options.matches,
  ];
  const [times, roster, gradebook, matches] = files.map((file) =>
    file === undefined ? undefined : { file, bytes: readGiven(file) },
  );
  const given = new Set(files.flatMap((file) => (file ? resolve(file) : [])));
  const download = {
    name: withoutZip(basename(resolve(path))),
    entries: (await entriesAt(path)).filter((entry) => !given.has(resolve(path, entry.path))),
    isZipped: diskFiles.kind(path) === "file",
  };
  return takeIn(download, assignment, { times, dates, roster, matches, gradebook, column, scale });
}

/**
 * Tells staff how to say who owns each doubtful submission, and starts matches.csv if there is
 * none.
 */
export function askForMatches({ receipts }: Intake, out: string, options: MarkOptions): void {
  const blank = matchesToSettle(receipts);
  if (blank === undefined) return;
  const path = matchesPath(out, options);
  if (!existsSync(path)) writeWhole(path, inert(blank));
  complain(`to settle whose a submission is, give its student in ${path}, and mark again`);
}

function matchesPath(out: string, { matches }: MarkOptions): string {
  return matches ?? join(out, MATCHES_FILE);
}
