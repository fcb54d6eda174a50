/** A spreadsheet that was saved as text, by Excel or by an LMS. */
import { CsvError, type Options, parse } from "csv-parse/sync";
import { type Decoded, decodeText, type Encoding } from "../encoding.ts";
import { Mistake } from "../mistake.ts";

/** A file that staff named. */
export interface Given {
  readonly file: string;
  readonly bytes: Uint8Array;
}

export interface Row {
  /** The file and the line. */
  readonly place: string;
  /** Its position among all the file's rows. */
  readonly index: number;
  readonly cells: readonly string[];
}

export interface Sheet extends Given {
  readonly encoding: Encoding;
  readonly delimiter: string;
  readonly headings: readonly string[];
  /** Those below the headings that are not empty. */
  readonly rows: readonly Row[];
}

const DELIMITERS = [",", ";", "\t", "|"];
export const CSV_OPTIONS: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  ltrim: true,
  relax_column_count: true,
  relax_quotes: true,
};

/**
 * The sheet under the first row that `areHeadings`, so titles and notes may come before that.
 * Throws a `Mistake`, which says that it `needs` something if there is no such row.
 */
export function readSheet(
  given: Given,
  areHeadings: (cells: readonly string[]) => boolean,
  needs: string,
): Sheet {
  const { encoding, text } = decoded(given);
  let trouble = `it needs ${needs}`;
  for (const delimiter of DELIMITERS.toSorted(byUseIn(text))) {
    try {
      const rows = rowsOf(given.file, text, delimiter);
      const top = rows.findIndex(({ cells }) => areHeadings(cells));
      const headings = rows[top]?.cells;
      if (headings) return { ...given, encoding, delimiter, headings, rows: rows.slice(top + 1) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // A wrong delimiter can trip over a quote too, so the likeliest one's error is kept.
      if (trouble.startsWith("it needs")) trouble = error.message;
    }
  }
  throw new Mistake(`${given.file}: ${trouble}`);
}

/** The delimiter that `text` has most of comes first. */
function byUseIn(text: string): (a: string, b: string) => number {
  const start = text.slice(0, 10_000);
  return (a, b) => start.split(b).length - start.split(a).length;
}

function decoded({ file, bytes }: Given): Decoded {
  const { encoding, text } = decodeText(bytes);
  if (!text.includes("\0")) return { encoding, text };
  throw new Mistake(`${file}: this is not CSV that posn can read; save it as "CSV UTF-8"`);
}

function rowsOf(file: string, text: string, delimiter: string): Row[] {
  const records = parse(text, { ...CSV_OPTIONS, delimiter, info: true }) as unknown as {
    record: string[];
    info: { lines: number };
  }[];
  return records
    .map(({ record, info }, index) => ({
      place: `${file}:${info.lines}`,
      index,
      cells: record.map(tidied),
    }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
}

export function tidied(cell: string): string {
  return cell
    .normalize()
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The columns with one of `names`, in that order. A name has only a heading's letters and digits. */
export function columnsNamed(headings: readonly string[], names: readonly string[]): number[] {
  const plain = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
  return names.map((name) => plain.indexOf(name)).filter((column) => column !== -1);
}

/** What `row` has in `column`, or "" if there is no such row or column. */
export function cellOf(row: Row | undefined, column: number | undefined): string {
  return row?.cells[column ?? -1] ?? "";
}
