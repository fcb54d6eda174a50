/** Lines from a terminal, with history and completion, or plainly from a pipe. */
import { readFileSync, writeFile } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface, type Interface } from "node:readline";

const HISTORY_SIZE = 1000;

export interface PromptEvents {
  /** The names that could be typed now. */
  names(): readonly string[];
  /** Ctrl-C. */
  interrupt(): void;
}

export class Prompt {
  readonly isTerminal: boolean = process.stdin.isTTY === true && process.stdout.isTTY === true;
  private readonly lines: AsyncIterator<string>;
  private readonly editor: Interface;
  private isClosed = false;
  /** A line that was asked for, but whose asker was interrupted. */
  private awaited: Promise<IteratorResult<string>> | undefined;
  private cancel: (() => void) | undefined;

  constructor(events: PromptEvents) {
    const historyFile = join(homedir(), ".posn_history");
    this.editor = createInterface({
      input: process.stdin,
      output: this.isTerminal ? process.stdout : undefined,
      terminal: this.isTerminal,
      history: this.isTerminal ? savedHistory(historyFile) : [],
      historySize: HISTORY_SIZE,
      completer: (line: string) => complete(line, events.names()),
    });
    this.lines = this.editor[Symbol.asyncIterator]();
    // History is a convenience, so a home folder that cannot be written to is no error.
    this.editor.on("history", (history) =>
      writeFile(historyFile, history.join("\n"), { mode: 0o600 }, () => {}),
    );
    this.editor.on("close", () => {
      this.isClosed = true;
    });
    this.editor.on("SIGINT", () => {
      this.editor.write(null, { ctrl: true, name: "e" });
      this.editor.write(null, { ctrl: true, name: "u" });
      process.stdout.write("^C\n");
      events.interrupt();
      this.cancel?.();
    });
  }

  /** The next line; `undefined` at the end of input, and `null` if Ctrl-C comes first. */
  async ask(prompt: string): Promise<string | undefined | null> {
    if (this.isTerminal && !this.isClosed) {
      this.editor.setPrompt(prompt);
      if (prompt !== "") this.editor.prompt();
    }
    this.awaited ??= this.lines.next();
    const cancelled = new Promise<null>((resolve) => {
      this.cancel = () => resolve(null);
    });
    const line = await Promise.race([this.awaited, cancelled]);
    if (line === null) return null;
    this.awaited = undefined;
    return line.done ? undefined : line.value;
  }

  close(): void {
    this.editor.close();
  }
}

function savedHistory(file: string): string[] {
  try {
    return readFileSync(file, "utf8").split("\n");
  } catch {
    return [];
  }
}

function complete(line: string, names: readonly string[]): [string[], string] {
  const start = line.split(/[\s()[\]{}"'`,;]/).at(-1) as string;
  if (start === "") return [[], start];
  return [[...new Set(names.filter((name) => name.startsWith(start)))].sort(), start];
}
