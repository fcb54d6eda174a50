/** The times of submissions, from a spreadsheet. */
import { CsvError, parse as parseCsv } from "csv-parse/sync";
import { withPlainLineEnds } from "../../racket/syntax/saved/line-ends.ts";
import { Mistake } from "../mistake.ts";
import type { Row } from "./times.ts";

/** The headings that each column may have, in order of preference, with only their letters. */
const HEADINGS = {
  submission: ["submission", "submissionid", "folder"],
  student: ["student", "studentid", "sid", "email", "username", "name"],
  time: ["time", "submitted", "submittedat", "submissiontime", "timestamp", "datetime", "date"],
  offset: ["offset", "utcoffset", "timezone", "zone"],
};

/** The rows of `text`, with the first delimiter that gives it headings. */
export function csvRows(file: string, text: string): Row[] {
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
  return parseCsv(withPlainLineEnds(text), options) as unknown as CsvRecord[];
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
