/** Changes some cells of a sheet, and no other byte of its file. */
import { parse } from "csv-parse/sync";
import { CSV_OPTIONS, type Row, type Sheet } from "./sheet.ts";

/** The file of `sheet` with `values`, which are ASCII, in `column`. That is not the first. */
export function withColumn(
  sheet: Sheet,
  column: number,
  values: ReadonlyMap<Row, string>,
): Uint8Array {
  const { bytes, delimiter, encoding } = sheet;
  const width = encoding.startsWith("utf-16") ? 2 : 1;
  const [low, high] = encoding === "utf-16be" ? [1, 0] : [0, 1];
  const start = width === 2 ? 2 : bytes.slice(0, 3).join() === "239,187,191" ? 3 : 0;
  // Parse a copy with one byte for each code unit, so that the parser's offsets are in code units.
  const ascii = Uint8Array.from({ length: (bytes.length - start) / width }, (_, unit) => {
    const at = start + unit * width;
    const code =
      (bytes[at + low] as number) + (width === 2 ? (bytes[at + high] as number) << 8 : 0);
    return code < 128 ? code : "?".charCodeAt(0);
  });
  const text = new TextDecoder().decode(ascii);
  const ends = parse(text, {
    ...CSV_OPTIONS,
    delimiter,
    cast: (_, { bytes }) => bytes,
  }) as unknown as number[][];
  const pieces: Uint8Array[] = [];
  let copied = 0;
  for (const [{ index }, value] of [...values].sort(([a], [b]) => a.index - b.index)) {
    const cells = ends[index] as number[];
    const to = cells[column] ?? (cells.at(-1) as number);
    const from = column < cells.length ? (cells[column - 1] as number) + 1 : to;
    // A row may stop short of its last empty cells.
    const padding = delimiter.repeat(Math.max(0, column + 1 - cells.length));
    const isQuoted = text[from] === '"' || value.includes(delimiter);
    const cell = padding + (isQuoted ? `"${value}"` : value);
    const encoded = new Uint8Array(cell.length * width);
    for (let unit = 0; unit < cell.length; unit++)
      encoded[unit * width + low] = cell.charCodeAt(unit);
    pieces.push(bytes.subarray(copied, start + from * width), encoded);
    copied = start + to * width;
  }
  return joined([...pieces, bytes.subarray(copied)]);
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
