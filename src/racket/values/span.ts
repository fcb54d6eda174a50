/** A program's text. Its lines end in "\n". */
export interface Source {
  /** The file's path as the user gave it, or a name such as "interactions". */
  readonly name: string;
  readonly text: string;
}

/** The text from offset `start` up to `end`. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** As Racket counts: lines from 1, and columns from 0, in characters. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Where `span` starts. It is worked out on demand, since few spans are ever shown. */
export function positionOf({ source: { text }, start }: Span): Position {
  return positionAfter({ line: 1, column: 0 }, text.slice(0, start));
}

/** Where `text` ends, if it starts at `position`. */
export function positionAfter(position: Position, text: string): Position {
  let { line, column } = position;
  let lineStart = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) {
    line++;
    column = 0;
    lineStart = at + 1;
  }
  for (const character of text.slice(lineStart)) {
    column = character === "\t" ? column - (column % 8) + 8 : column + 1;
  }
  return { line, column };
}

export function textOf({ source, start, end }: Span): string {
  return source.text.slice(start, end);
}
