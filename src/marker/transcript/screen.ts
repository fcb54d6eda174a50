/** What an interaction shows, and the ways in which a transcript may write it. */
import type { Report, Run } from "../../racket/engine/index.ts";
import { abridged, showResult, type Value } from "../../racket/engine/values.ts";
import type { Cursor } from "./cursor.ts";
import { plainText } from "./notation.ts";

export type Shown =
  /** A line of output. Unless it `isWhole`, no newline ended it. */
  | { readonly kind: "printed"; readonly text: string; readonly isWhole: boolean }
  | { readonly kind: "value"; readonly spellings: readonly string[] }
  | { readonly kind: "error"; readonly message: string }
  | { readonly kind: "nothing" };

export interface Evaluation extends Pick<Report, "status" | "error"> {
  readonly shown: readonly Shown[];
}

/** An interactions window, which gathers output, values and errors in order. */
export class Screen {
  private shown: Shown[] = [];
  private printed = "";

  write(text: string): void {
    this.printed += text;
  }

  /** Types `input` at the prompt of `run`. */
  async evaluate(run: Run, input: string): Promise<Evaluation> {
    this.shown = [];
    this.printed = "";
    const show = (value: Value): void =>
      this.add({ kind: "value", spellings: spellingsOf(value, run) });
    let last: Pick<Report, "status" | "error"> = { status: "passed" };
    for await (const report of run.interactions(input, show)) {
      const problem = report.error ?? report.failures[0];
      if (problem) this.add({ kind: "error", message: problem.message });
      last = report;
    }
    this.endPrinting();
    return { status: last.status, error: last.error, shown: this.shown };
  }

  private add(shown: Shown): void {
    this.endPrinting();
    this.shown.push(shown);
  }

  private endPrinting(): void {
    const lines = this.printed.split("\n");
    for (const [index, text] of lines.entries()) {
      const isWhole = index < lines.length - 1;
      if (text.trim() !== "") this.shown.push({ kind: "printed", text, isWhole });
    }
    this.printed = "";
  }
}

/** How `value` prints today, and then how it did in older Rackets. */
function spellingsOf(value: Value, { program: { style }, machine }: Run): string[] {
  const older =
    style.kind === "racket"
      ? machine.voice.write(value)
      : showResult(value, { ...style, constantsAsNames: !style.constantsAsNames });
  return [showResult(value, style), older];
}

/** Moves `cursor` past `shown`, if that is what the transcript has there. */
export function takeShown(shown: Shown, cursor: Cursor, isWordingFree: boolean): boolean {
  switch (shown.kind) {
    case "printed":
      return cursor.takePrinted(shown.text, shown.isWhole);
    case "value":
      return shown.spellings.some((spelling) => cursor.takeValue(spelling));
    case "error":
      return takeError(shown.message, cursor, isWordingFree);
    case "nothing":
      return true;
  }
}

/** An error's first line, as in "press: no game is on", perhaps after DrRacket's icons. */
const ANY_ERROR = /^(?:\. )*[^\s;:]\S*: \S/;

/** A place or icons may come before the message, and any of its details may be left out. */
function takeError(message: string, cursor: Cursor, isWordingFree: boolean): boolean {
  const [first = "", ...details] = plainText(message).split("\n").map(squeezed);
  const isOwn = (line: string): boolean => ` ${squeezed(line)}`.endsWith(` ${first}`);
  const { place } = cursor;
  if (!cursor.takeLine((line) => isOwn(line) || (isWordingFree && ANY_ERROR.test(line)))) {
    return false;
  }
  const labels = new Set(details.map(labelOf));
  const contradicts = (line: string): boolean =>
    labelOf(line) !== undefined && labels.has(labelOf(line)) && !details.includes(squeezed(line));
  if (!cursor.skipToInput().some(contradicts) || isWordingFree) return true;
  cursor.place = place;
  return false;
}

/** The "given" of "given: 5". */
function labelOf(detail: string): string | undefined {
  return /^([^:]+): /.exec(detail)?.[1];
}

function squeezed(line: string): string {
  return line.trim().replace(/\s+/g, " ");
}

/** `shown` as text, quoted or not to suit the `written` text that it is set beside. */
export function spellingBeside(shown: Shown, written: string): string {
  switch (shown.kind) {
    case "printed":
      return abridged(shown.text.trim());
    case "value": {
      const [today = "", older = ""] = shown.spellings;
      return abridged(today === `'${older}` && /^[^']/.test(written) ? older : today);
    }
    case "error":
      return shown.message;
    case "nothing":
      return "";
  }
}
