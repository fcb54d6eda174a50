/** Comma-separated values, read as leniently as 2htdp/batch-io reads them. */
import { RacketError, says } from "../../values/problem.ts";
import { charOf } from "../../values/text.ts";

/** A field in quotes, whose last may be missing, or a bare one; then what comes after it. */
const FIELD = / *(?:"([^"]*(?:""[^"]*)*)"? *|([^,\r\n]*))(\r\n|[\s\S]|$)/uy;

/** The fields of each row of `text`, without the spaces around them. */
export function csvRows(text: string): string[][] {
  const field = new RegExp(FIELD);
  const rows: string[][] = [];
  let row: string[] = [];
  for (;;) {
    const [, quoted, bare, after = ""] = field.exec(text) as RegExpExecArray;
    // Nothing but spaces after the last line's end is no row.
    if (after === "" && bare === "" && row.length === 0) return rows;
    if (!/^[,\r\n]|^$/.test(after)) {
      const wording = says`[csv-reader] : Erroneous CSV format: Junk after close of quoted field: ${charOf(after)}`;
      throw new RacketError(wording, "exn:fail").withHint(`It is in row ${rows.length + 1}.`);
    }
    row.push(quoted?.replaceAll('""', '"') ?? (bare as string).replace(/(?<! ) +$/, ""));
    if (after !== ",") {
      rows.push(row);
      row = [];
    }
  }
}
