/** The `;;> -2 reason` lines that a marker has added to a copy of a student's file. */
export const NOTE = ";;>";

export interface Note {
  /** The line of the student's file that it is on, or comes after. */
  readonly line: number;
  /** Set if it starts with the id of a problem. */
  readonly problem?: string;
  /** Set if it gives a number with a sign. */
  readonly worth?: number;
  readonly text: string;
}

interface Piece {
  readonly line: number;
  readonly isNote: boolean;
  readonly text: string;
}

/** DrRacket writes these lines again whenever it saves. */
const HEADER = /^(#reader|;; The first three lines of this file|;; about the language level)/;
const WORTH = /^<?([-+−–]) ?(\d+(?:[.,]\d+)?|\.\d+)>?:?(?: |$)/;

/**
 * The notes that are in `copy` and not in `original`. If the two differ in anything else but spacing,
 * nobody can tell whose a note is, and it gives the line of `copy` at which they part.
 */
export function notesAdded(
  original: string,
  copy: string,
  problems: readonly string[],
): Note[] | number {
  const theirs = piecesOf(original);
  const notes: Note[] = [];
  let next = 0;
  for (const piece of piecesOf(copy)) {
    const { isNote, text } = theirs[next] ?? {};
    if (piece.isNote === isNote && piece.text === text) next++;
    else if (!piece.isNote) return piece.line;
    else notes.push(noteOf(piece.text, (theirs[next - 1] ?? theirs[0])?.line ?? 1, problems));
  }
  return next < theirs.length ? copy.trimEnd().split("\n").length : notes;
}

function piecesOf(text: string): Piece[] {
  return text.split("\n").flatMap((whole, index) =>
    whole.split(/;{2,4}>/).flatMap((part, at) => {
      const text = part.replace(/\s+/g, " ").trim();
      const isNote = at > 0;
      return text === "" || (!isNote && HEADER.test(text)) ? [] : { line: index + 1, isNote, text };
    }),
  );
}

function noteOf(written: string, line: number, problems: readonly string[]): Note {
  const problem = problems.find((id) => [" ", ": "].some((gap) => written.startsWith(id + gap)));
  const rest = problem === undefined ? written : written.slice(problem.length + 1).trim();
  const [found, sign, digits] = WORTH.exec(rest) ?? [];
  if (!found || !digits) return { line, problem, text: rest };
  const size = Number(digits.replace(",", "."));
  return { line, problem, worth: sign === "+" ? size : 0 - size, text: rest.slice(found.length) };
}
