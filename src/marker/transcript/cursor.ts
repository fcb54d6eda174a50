import { balanceAfter, isComment, isOpen, tokenAt, tokensOf } from "../../racket/engine/text.ts";
import { calleeOf, canonical, PROMPT, plainText } from "./notation.ts";

/** A place in a test's lines, counted from 0. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** A blank line, a comment, a rule of dashes, or a prompt at which nothing was typed. */
const IDLE = /^(?:>\s*)?(?:;.*|[-=_]{3,})?$/;
const SENTENCE = /^\p{Lu}\S* \S/u;

/**
 * Reads a test from top to bottom. Only running a call tells where its results end, since a call
 * without its prompt looks like a list, and printed text can look like anything. So each `take`
 * method is told what to look for, and moves on only if that is there.
 */
export class Cursor {
  place: Place = { row: 0, column: 0 };

  constructor(
    readonly lines: readonly string[],
    /** Can `name` be called at the prompt? */
    private readonly isDefined: (name: string) => boolean,
  ) {}

  get isAtEnd(): boolean {
    return this.place.row >= this.lines.length;
  }

  /** What is left of the current line. */
  get rest(): string {
    return (this.lines[this.place.row] ?? "").slice(this.place.column).trim();
  }

  get isAtPrompt(): boolean {
    return PROMPT.test(this.rest);
  }

  /** Is this something typed, with or without its prompt? */
  get isAtInput(): boolean {
    const callee = calleeOf(this.rest);
    return this.isAtPrompt || (callee !== undefined && this.isDefined(callee));
  }

  skipIdleLines(): void {
    while (!this.isAtEnd && IDLE.test(this.rest)) this.nextLine();
  }

  /** Also skips each paragraph of prose that a blank line sets off from the results above it. */
  skipRemarks(): void {
    this.skipIdleLines();
    while (this.lines[this.place.row - 1]?.trim() === "" && SENTENCE.test(this.rest)) {
      this.skipToInput();
    }
  }

  /** Skips to the next input, and gives the lines before it. */
  skipToInput(): string[] {
    const skipped: string[] = [];
    for (this.skipIdleLines(); !this.isAtEnd && !this.isAtInput; this.skipIdleLines()) {
      skipped.push(this.nextLine());
    }
    return skipped;
  }

  /** The lines of what was typed here, up to the one that closes its brackets. */
  takeInput(): string {
    const typed = [this.nextLine().replace(PROMPT, "").trim()];
    let balance = balanceAfter(typed[0] as string);
    while (isOpen(balance) && !this.isAtEnd && !this.isAtPrompt) {
      const line = this.lines[this.place.row] as string;
      typed.push(line);
      balance = balanceAfter(line, balance);
      this.nextLine();
    }
    return typed.join("\n");
  }

  /** Takes a line that was printed. Unless it `isWhole`, a value or more text may follow on it. */
  takePrinted(printed: string, isWhole: boolean): boolean {
    const words = plainText(printed).split(/\s+/).filter(Boolean);
    if (words.length === 0) return true;
    return this.takeEvenIfIdle(() => {
      if (!words.every((word, index) => this.takeWord(word, index > 0))) return false;
      return !isWhole || IDLE.test(this.rest);
    });
  }

  /** Takes the value that prints as `spelling`, however it is spaced and broken into lines. */
  takeValue(spelling: string): boolean {
    const text = plainText(spelling);
    const tokens = tokensOf(text).map(({ start, end }) => canonical(text.slice(start, end)));
    return this.attempt(() => tokens.every((token) => this.takeToken() === token));
  }

  /** Takes a line for which `isWanted` holds. */
  takeLine(isWanted: (line: string) => boolean): boolean {
    return this.takeEvenIfIdle(() => !this.isAtPrompt && isWanted(this.nextLine()));
  }

  /** What is written as the result from here on, for showing when it is wrong. */
  written(): string {
    return this.isAtEnd || this.isAtPrompt ? "" : this.takeInput();
  }

  /** Tries `take` on each line in turn, as long as it passes over nothing but idle lines. */
  private takeEvenIfIdle(take: () => boolean): boolean {
    return this.attempt(() => {
      while (!this.isAtEnd) {
        if (this.rest !== "" && this.attempt(take)) return true;
        if (!IDLE.test(this.nextLine())) return false;
      }
      return false;
    });
  }

  private takeWord(word: string, needsSpace: boolean): boolean {
    const { row, column } = this.place;
    const line = this.lines[row] as string;
    const { start } = tokenAt(line, column);
    if (!line.startsWith(word, start) || (needsSpace && start === column)) return false;
    this.place = { row, column: start + word.length };
    return true;
  }

  private takeToken(): string | undefined {
    for (; !this.isAtEnd; this.nextLine()) {
      const { row, column } = this.place;
      const line = this.lines[row] as string;
      const token = tokenAt(line, column);
      if (token.kind === "end" || isComment(token)) continue;
      this.place = { row, column: token.end };
      return canonical(line.slice(token.start, token.end));
    }
    return undefined;
  }

  private attempt(take: () => boolean): boolean {
    const { place } = this;
    const isTaken = take();
    if (!isTaken) this.place = place;
    return isTaken;
  }

  private nextLine(): string {
    const { rest } = this;
    this.place = { row: this.place.row + 1, column: 0 };
    return rest;
  }
}
