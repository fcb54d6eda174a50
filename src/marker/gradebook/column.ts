/** The column of an LMS's gradebook that is to take the marks. */
import { Mistake } from "../mistake.ts";
import { cellOf, columnsNamed, tidied } from "../sheets/sheet.ts";
import type { ClassList } from "./layout.ts";

export interface Gradebook extends ClassList {
  readonly column: number;
  /** What the column is out of, if the file says. */
  readonly outOf?: number;
  /** What each mark is multiplied by. */
  readonly factor: number;
}

/** What Canvas, Blackboard and Brightspace add to an assignment's title. */
const ADDITION = /( \(\d+\)| ?\[[^\]]*\] ?\|\d+| ?\|\d+| Points Grade.*)$/;
const STATED_MAXIMUM = /MaxPoints:([\d.,]+)|\[[^\]]*?(\d[\d.,]*)[^\]]*\] ?\|\d+$/;

/**
 * `list` with the column whose heading, or title, is `heading`. Throws a `Mistake` if there is none,
 * or if it is not `outOf` the assignment's marks and staff have not said whether to `scale` them.
 */
export function gradebookOf(
  list: ClassList,
  heading: string,
  outOf: number,
  scale?: boolean,
): Gradebook {
  const column = columnOf(list, heading);
  const most = maximumOf(list, column);
  const place = `${list.file}: "${list.headings[column]}"`;
  if (scale && !(most && outOf))
    throw new Mistake(`${place} does not say what it is out of, so --scale cannot be used`);
  if (scale === undefined && most !== undefined && Math.abs(most - outOf) > 0.005) {
    const advice = "say --scale to convert the marks, or --no-scale to write them as they are";
    throw new Mistake(
      `${place} is out of ${most}, and the assignment is out of ${outOf}; ${advice}`,
    );
  }
  return { ...list, column, outOf: most, factor: scale && most ? most / outOf : 1 };
}

function columnOf({ file, headings, columns }: ClassList, heading: string): number {
  const identities: unknown[] = [0, ...Object.values(columns)];
  const others = [...headings.keys()].filter((column) => !identities.includes(column));
  const wanted = tidied(heading).toLowerCase();
  const named = (nameOf: (heading: string) => string): number[] =>
    others.filter((column) => nameOf(headings[column] as string).toLowerCase() === wanted);
  const exact = named((each) => each);
  const found = exact.length > 0 ? exact : named((each) => each.replace(ADDITION, ""));
  if (found.length === 1) return found[0] as number;
  const choices = (found.length > 0 ? found : others).map((column) => `\n  ${headings[column]}`);
  const trouble = found.length > 0 ? "more than one column" : "no column of marks";
  throw new Mistake(
    `${file} has ${trouble} named "${heading}". --column may be:${choices.join("")}`,
  );
}

function maximumOf(
  { lms, headings, rows, columns }: ClassList,
  column: number,
): number | undefined {
  if (lms === "Moodle")
    return numberIn(cellOf(rows[0], columnsNamed(headings, ["maximumgrade"])[0] ?? column + 1));
  if (lms === "Canvas") {
    const notes = rows.filter((row) => cellOf(row, columns.canvas) === "");
    return notes.flatMap((row) => numberIn(cellOf(row, column)) ?? [])[0];
  }
  const [, brightspace, blackboard] = STATED_MAXIMUM.exec(headings[column] as string) ?? [];
  return numberIn(brightspace ?? blackboard ?? "");
}

/** The number in `cell`, with either kind of decimal mark. */
export function numberIn(cell: string): number | undefined {
  return /^-?\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(",", ".")) : undefined;
}
