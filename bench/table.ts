/** Results, and how they are written. */

/** Each row has the same keys, which head the columns. */
export interface Table {
  readonly title: string;
  readonly rows: readonly Readonly<Record<string, string | number>>[];
  /** What the rows come to, against the target. */
  readonly summary?: string;
}

export function markdown({ title, rows, summary }: Table): string {
  const headings = Object.keys(rows[0] ?? {});
  const line = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;
  const lines = [
    line(headings),
    line(headings.map((_, column) => (column === 0 ? "---" : "---:"))),
    ...rows.map((row) => line(Object.values(row).map(cell))),
  ];
  return [`### ${title}`, lines.join("\n"), summary ?? []].flat().join("\n\n");
}

function cell(value: string | number): string {
  return typeof value === "number" ? figure(value) : value;
}

/** `n` with no more digits than a timing deserves. */
export function figure(n: number): string {
  return n.toLocaleString("en", { maximumSignificantDigits: n < 10 ? 2 : 3 });
}

export function times(ratio: number): string {
  return `${figure(ratio)}x`;
}

export function verdict(target: string, isMet: boolean): string {
  return `${target}: ${isMet ? "met" : "**missed**"}`;
}

export type Row = Table["rows"][number];

/** A figure that has a target of its own, rather than a peer. */
export function row(what: string, figure: string, target: string, isMet: boolean): Row {
  return { Measure: what, Figure: figure, Target: verdict(target, isMet) };
}

export function atLeast(target: number, ratio: number): string {
  return verdict(times(target), ratio >= target);
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
