/** When each submission was handed in: from a CSV file, or from the metadata of Gradescope's export. */
import { Mistake } from "../mistake.ts";
import { type Conventions, DateError, parseMoment } from "./dates.ts";
import type { Receipt } from "./deadlines.ts";
import { csvRows } from "./times-csv.ts";
import { gradescopeRows } from "./times-gradescope.ts";

/** One submission's line of such a file, as it is written. */
export interface Row {
  /** The file, and the line or entry. */
  readonly place: string;
  readonly submission: string;
  readonly names: readonly string[];
  readonly time: string;
}

export interface Times {
  readonly receipts: ReadonlyMap<string, Receipt>;
  /** The submissions that the file names and the class lacks. */
  readonly strangers: readonly string[];
}

const MOST_LISTED = 20;
/** What is left of text in another encoding, once it has been read as UTF-8. */
const UNDECODED = /[\0\ufffd]/;

/** The receipt of each of `submissions` in `file`. Throws a `Mistake` if one is missing or unclear. */
export function readTimes(
  file: string,
  text: string,
  submissions: readonly string[],
  conventions: Conventions,
): Times {
  const rows = /\.ya?ml$/i.test(file) ? gradescopeRows(file, text) : csvRows(file, text);
  // Two names that differ only in a letter that was lost would be taken for one student's.
  const garbled = rows.find(({ submission, names }) => UNDECODED.test(submission + names.join()));
  if (garbled)
    throw new Mistake(`${garbled.place}: this is not UTF-8; save the file as "CSV UTF-8"`);
  const find = finderOf(submissions);
  const receipts = new Map<string, Receipt>();
  const students = new Map<string, string>();
  const unlisted = new Set(submissions);
  const strangers: string[] = [];
  const mistakes: string[] = [];
  for (const row of rows) {
    const submission = find(row.submission);
    if (submission === undefined) {
      strangers.push(row.submission);
      continue;
    }
    unlisted.delete(submission);
    try {
      const time = parseMoment(row.time, conventions);
      const [name = submission, ...aliases] = row.names.filter((each) => each !== "");
      const student = students.get(name.toLowerCase()) ?? name;
      const earlier = receipts.get(submission);
      if (earlier && (earlier.time !== time || earlier.student !== student)) {
        mistakes.push(`${row.place}: ${submission} is listed twice, and the two differ`);
      }
      students.set(name.toLowerCase(), student);
      receipts.set(submission, { student, aliases: [...aliases, submission], time });
    } catch (error) {
      if (!(error instanceof DateError)) throw error;
      mistakes.push(`${row.place}: the time of ${submission}, "${row.time}", ${error.message}`);
    }
  }
  for (const submission of unlisted) mistakes.push(`${file}: there is no time for ${submission}`);
  if (mistakes.length === 0) return { receipts, strangers };
  const more = mistakes.length > MOST_LISTED ? [`and ${mistakes.length - MOST_LISTED} more`] : [];
  throw new Mistake([...mistakes.slice(0, MOST_LISTED), ...more].join("\n"));
}

/** Finds a submission by its name, even once a spreadsheet has dropped its leading zeros. */
function finderOf(submissions: readonly string[]): (name: string) => string | undefined {
  const loosely = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/^(submission_)?0*|\.zip$/g, "");
  const exact = new Set(submissions);
  const loose = new Map<string, string | undefined>();
  for (const each of submissions)
    loose.set(loosely(each), loose.has(loosely(each)) ? undefined : each);
  return (name) => (exact.has(name) ? name : loose.get(loosely(name)));
}
