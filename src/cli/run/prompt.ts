/** Lines from a terminal, with history and completion, or plainly from a pipe. */
import { createInterface, type Interface } from "node:readline";
import { watchdog } from "../../node/watchdog.ts";
import { type Guard, Overrun } from "../../racket/engine/host.ts";
import { History } from "./prompt-history.ts";
import { Keys } from "./prompt-keys.ts";

export interface PromptEvents {
  /** The names that could be typed now. */
  names(): readonly string[];
  /** Ctrl-C. */
  interrupt(): void;
}

export interface Prompt {
  readonly isTerminal: boolean;
  /** The program's `Host.guard`. */
  readonly guard: Guard;
  /**
   * The next line; `undefined` at the end of input, and `null` if Ctrl-C comes first. Unless the
   * line is being pasted, it starts out with `indentation` spaces.
   */
  ask(prompt: string, indentation?: () => number): Promise<string | undefined | null>;
  /** Lets the arrow keys recall `entry`, as a whole. */
  remember(entry: string): void;
  close(): void;
}

export function openPrompt(events: PromptEvents): Prompt {
  return process.stdin.isTTY && process.stdout.isTTY ? new TerminalPrompt(events) : pipePrompt();
}

function pipePrompt(): Prompt {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  return {
    isTerminal: false,
    guard: watchdog(),
    ask: async () => (await lines.next()).value,
    remember: () => {},
    close: () => reader.close(),
  };
}

class TerminalPrompt implements Prompt {
  readonly isTerminal = true;
  private readonly keys = new Keys(process.stdin);
  private readonly history = new History();
  /** The editor's own history. It adds each line to this, but only whole entries belong there. */
  private readonly recallable = [...this.history.entries];
  private readonly editor: Interface;
  private readonly watchdog = watchdog(true);
  private isClosed = false;
  private answer: (line: string | undefined | null) => void = () => {};

  constructor(events: PromptEvents) {
    this.editor = createInterface({
      input: this.keys,
      output: process.stdout,
      terminal: true,
      history: this.recallable,
      historySize: Number.MAX_SAFE_INTEGER,
      completer: (line: string) => complete(line, events.names()),
    });
    this.editor.on("history", () => this.restoreHistory());
    this.editor.on("line", (line) => this.answer(line));
    this.editor.on("SIGCONT", () => this.editor.prompt(true));
    this.editor.on("close", () => {
      this.isClosed = true;
      this.keys.detach();
      this.answer(undefined);
    });
    this.editor.on("SIGINT", () => {
      this.discardLine();
      events.interrupt();
      this.answer(null);
    });
  }

  /** While a program computes, nothing reads the keys, so the terminal must signal Ctrl-C itself. */
  readonly guard: Guard = (compute, seconds) => {
    const listen = (isReadingKeys: boolean): void =>
      this.keys.setRawMode(isReadingKeys && !this.isClosed);
    const signalling = (): ReturnType<typeof compute> => {
      listen(false);
      try {
        return compute();
      } finally {
        listen(true);
      }
    };
    try {
      return this.watchdog(signalling, seconds);
    } catch (error) {
      // The terminal has shown ^C, and left the cursor after it.
      if (error instanceof Overrun && error.reason === "interrupted") process.stdout.write("\n");
      throw error;
    } finally {
      // Code that the watchdog ends runs no `finally` of its own.
      listen(true);
    }
  };

  ask(prompt: string, indentation?: () => number): Promise<string | undefined | null> {
    return new Promise((resolve) => {
      if (this.isClosed) return resolve(undefined);
      this.answer = resolve;
      this.editor.setPrompt(prompt);
      this.editor.prompt();
      if (indentation && !this.keys.isWaiting) this.editor.write(" ".repeat(indentation()));
      this.keys.open();
    });
  }

  remember(entry: string): void {
    this.history.add(entry);
    this.restoreHistory();
  }

  close(): void {
    this.editor.close();
  }

  private restoreHistory(): void {
    this.recallable.splice(0, this.recallable.length, ...this.history.entries);
  }

  private discardLine(): void {
    if (this.editor.line !== "") {
      this.editor.write(null, { ctrl: true, name: "e" });
      this.editor.write(null, { ctrl: true, name: "u" });
    }
    process.stdout.write("^C\n");
  }
}

function complete(line: string, names: readonly string[]): [string[], string] {
  const start = line.split(/[\s()[\]{}"'`,;]/).at(-1) as string;
  if (start === "") return [[], start];
  return [[...new Set(names.filter((name) => name.startsWith(start)))].sort(), start];
}
