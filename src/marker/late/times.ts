/** When each submission was handed in: from a CSV file, or from the metadata of Gradescope's export. */
import { CsvError, parse as parseCsv } from "csv-parse/sync";
import { parseDocument } from "yaml";
import { Mistake } from "../mistake.ts";
import { type Conventions, DateError, parseMoment } from "./dates.ts";
import type { Receipt } from "./deadlines.ts";

/** One submission's line of such a file, as it is written. */
interface Row {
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

/** The headings that each column may have, in order of preference, with only their letters. */
const HEADINGS = {
  submission: ["submission", "submissionid", "folder"],
  student: ["student", "studentid", "sid", "email", "username", "name"],
  time: ["time", "submitted", "submittedat", "submissiontime", "timestamp", "datetime", "date"],
  offset: ["offset", "utcoffset", "timezone", "zone"],
};

function csvRows(file: string, text: string): Row[] {
  let trouble = "it needs a row of headings, with columns named submission and time";
  for (const delimiter of [",", ";", "\t", "|"]) {
    try {
      const rows = rowsUnderHeadings(file, recordsOf(text, delimiter));
      if (rows) return rows;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      trouble = error.message;
    }
  }
  throw new Mistake(`${file}: ${trouble}`);
}

interface CsvRecord {
  readonly record: readonly string[];
  readonly info: { readonly lines: number };
}

function recordsOf(text: string, delimiter: string): CsvRecord[] {
  const options = {
    delimiter,
    info: true,
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
  };
  return parseCsv(text.replace(/\r\n?/g, "\n"), options) as unknown as CsvRecord[];
}

/** The rows after the first that looks like headings. Titles and notes may come before that. */
function rowsUnderHeadings(file: string, records: readonly CsvRecord[]): Row[] | undefined {
  for (const [at, { record }] of records.entries()) {
    const headings = record.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ""));
    const columns = (names: readonly string[]): number[] =>
      names.map((name) => headings.indexOf(name)).filter((column) => column !== -1);
    const [submission] = columns([...HEADINGS.submission, ...HEADINGS.student]);
    const [time] = columns(HEADINGS.time);
    if (submission === undefined || time === undefined) continue;
    const moment = [
      ...new Set([...columns(["date"]), time, ...columns(HEADINGS.offset).slice(0, 1)]),
    ];
    return records.slice(at + 1).flatMap(({ record, info }) => {
      const cell = (column: number): string =>
        (record[column] ?? "").normalize().replace(/\s+/g, " ").trim();
      if (cell(submission) === "") return [];
      const names = columns(HEADINGS.student).map(cell);
      return {
        place: `${file}:${info.lines}`,
        submission: cell(submission),
        names,
        time: moment.map(cell).join(" ").trim(),
      };
    });
  }
  return undefined;
}

function gradescopeRows(file: string, text: string): Row[] {
  // In this schema everything is text, so a time stays as it was written.
  const document = parseDocument(text, { schema: "failsafe", logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new Mistake(`${file}: ${error.message.split("\n", 1)[0]}`);
  return Object.entries(Object(document.toJS({ maxAliasCount: -1 }))).map(([submission, entry]) => {
    const { ":created_at": time = "", ":submitters": submitters } = Object(entry);
    const people = [submitters].flat().map(Object);
    const group = people
      .map((person) => person[":email"] || person[":name"] || "")
      .sort()
      .join(" & ");
    const aliases = people.flatMap((person) => [person[":email"], person[":sid"], person[":name"]]);
    const names = [group, ...aliases].filter((name) => typeof name === "string");
    // Some exports write a time as a Ruby object, which has it under `utc`.
    return { place: file, submission, names, time: String(time.utc ?? time) };
  });
}
