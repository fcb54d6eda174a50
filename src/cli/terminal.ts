/** Writing to a terminal, where a program's text must not act as commands. */
import { styleText } from "node:util";
import type { Host } from "../racket/runtime/host.ts";

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

/** Is `stream` a terminal that wants color? */
export function wantsColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

export function painter(isColored: boolean): Paint {
  return (style, text) => (isColored ? styleText(style, text, { validateStream: false }) : text);
}

/** Colors text if `stream` wants that. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  return painter(wantsColor(stream));
}

/** `text` with each control character, other than a tab or a newline, shown as a symbol. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

const MOST_HELD = 2 ** 16;

/** A program's output. It is gathered until the event loop turns, since each write is slow. */
export class ProgramOutput implements Pick<Host, "write" | "writeError"> {
  private held = "";
  /** The end of what follows the last newline. */
  private lastLine = "";

  readonly write = (text: string): void => {
    if (text === "") return;
    if (this.held === "") setImmediate(() => this.flush());
    this.held += text;
    const newline = text.lastIndexOf("\n");
    this.lastLine = newline === -1 ? this.lastLine + text : text.slice(newline + 1);
    if (this.lastLine.length > MOST_HELD) this.lastLine = this.lastLine.slice(-1);
    if (this.held.length > MOST_HELD) this.flush();
  };

  readonly writeError = (text: string): void => {
    this.flush();
    send(process.stderr, text);
  };

  flush(): void {
    if (this.held !== "") send(process.stdout, this.held);
    this.held = "";
  }

  /** Gives the unfinished line, to somebody who will finish it. */
  takeLastLine(): string {
    const { lastLine } = this;
    this.lastLine = "";
    return inert(lastLine);
  }

  /** Flushes, and leaves the cursor at the start of a line for what posn has to say. */
  finishLine(): void {
    if (this.lastLine !== "") this.write("\n");
    this.flush();
  }
}

function send(stream: NodeJS.WriteStream, text: string): void {
  stream.write(stream.isTTY ? inert(text) : text);
}
