/** Between the language's offsets, where a picture is one character, and VS Code's positions. */
import { EMBEDDED_MARK } from "../../../src/racket/engine/text.ts";
import { headerOf } from "../../../src/web/workspace/files/language.ts";
import { SPELLED_PICTURE } from "../../../src/web/workspace/files/pictures.ts";
import { LABEL_LENGTH } from "./labels.ts";

export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** Both count from 0. */
export type Position = readonly [line: number, character: number];

/** A range of VS Code's, as data. */
export type Stretch = readonly [...start: Position, ...end: Position];

export class Layout {
  /** The program as the language reads it, with one character for each picture. */
  readonly text: string;
  private readonly lines: readonly string[];
  private readonly lineStarts: number[] = [];
  private readonly headerLength: number;

  /** `content` is a program with its pictures spelled out. */
  constructor(content: string) {
    this.text = content.replace(SPELLED_PICTURE, EMBEDDED_MARK);
    this.lines = this.text.split("\n");
    this.headerLength = headerOf(this.text).length;
    let start = 0;
    for (const line of this.lines) {
      this.lineStarts.push(start);
      start += line.length + 1;
    }
  }

  /** Where a place is in `text`. Its own offsets leave out DrRacket's header, as the workspace does. */
  extentOf({ start, end }: Extent): Extent {
    return { start: start + this.headerLength, end: end + this.headerLength };
  }

  stretchOf({ start, end }: Extent): Stretch {
    return [...this.positionAt(start), ...this.positionAt(end)];
  }

  /** Where `stretch` is in `later`, going by the nearest line that is still the same as its first. */
  follow([line, from, lastLine, to]: Stretch, later: Layout): Stretch {
    const same = later.lines.flatMap((text, index) =>
      text === this.lines[line] ? index - line : [],
    );
    const [shift] = same.sort((a, b) => Math.abs(a) - Math.abs(b));
    return shift === undefined ? [line, 0, line, 0] : [line + shift, from, lastLine + shift, to];
  }

  private positionAt(offset: number): Position {
    let [line, beyond] = [0, this.lines.length];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if ((this.lineStarts[middle] as number) <= offset) line = middle;
      else beyond = middle;
    }
    const before = this.text.slice(this.lineStarts[line], offset);
    const pictures = before.split(EMBEDDED_MARK).length - 1;
    return [line, before.length + pictures * (LABEL_LENGTH - 1)];
  }
}
