/** What a running program prints, and what posn says once it has run. */
import { once } from "node:events";
import { breathe } from "../../node/host.ts";
import type { Host } from "../../racket/engine/host.ts";
import type { Report } from "../../racket/engine/index.ts";
import { formatProblems, summarize } from "./diagnostics.ts";
import { inert, painterFor, send } from "./terminal.ts";

const MOST_HELD = 2 ** 16;

/** A program's output. It is gathered until the event loop turns, since each write is slow. */
export class ProgramOutput implements Pick<Host, "write" | "writeError" | "breathe"> {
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

  /** Holds the program back while a slow reader, such as `less`, catches up. */
  readonly breathe = async (): Promise<void> => {
    const behind = [process.stdout, process.stderr].find((stream) => stream.writableNeedDrain);
    await (behind ? once(behind, "drain") : breathe());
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

/** Shows the tests and the error of `report`, if it has any, after the program's own output. */
export function announce(report: Report, output: ProgramOutput): void {
  const hasTests = report.tests + report.violations.length > 0;
  if (hasTests || report.error) output.finishLine();
  else output.flush();
  if (report.status !== "passed" || report.violations.length > 0) {
    process.stderr.write(formatProblems(report, painterFor(process.stderr)).slice(0, -1));
  }
  if (hasTests && !report.error) console.log(summarize(report, painterFor(process.stdout)));
}
