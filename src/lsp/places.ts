/** Between offsets and the protocol's lines and characters, which are the same whatever ends the lines. */
import type { Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Source, Span } from "../racket/engine/text.ts";

export class Places {
  private readonly lines = new WeakMap<Source, TextDocument>();

  offsetOf(source: Source, position: Position): number {
    return this.linesOf(source).offsetAt(position);
  }

  rangeOf({ source, start, end }: Span): Range {
    const lines = this.linesOf(source);
    return { start: lines.positionAt(start), end: lines.positionAt(end) };
  }

  private linesOf(source: Source): TextDocument {
    const lines = this.lines.get(source) ?? TextDocument.create("", "racket", 0, source.text);
    this.lines.set(source, lines);
    return lines;
  }
}
