/** Moving among the steps with single keys. Steps scroll by, so the earlier ones stay in view. */
import { on } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import type { Report } from "../../racket/engine/index.ts";
import type { Arrival, Stepping } from "../../racket/engine/stepping.ts";
import { formatDiagnostic, summarize } from "../terminal/diagnostics.ts";
import type { ProgramOutput } from "../terminal/output.ts";
import { painterFor } from "../terminal/terminal.ts";
import { formatStep, NO_STEPS, terminalColumns } from "./text.ts";

type Command = "next" | "back" | "over" | "line" | "quit";

const COMMANDS: ReadonlyMap<string, Command> = new Map([
  ...["return", "enter", "space", "n", "right", "down"].map((key) => [key, "next"] as const),
  ...["b", "left", "up"].map((key) => [key, "back"] as const),
  ["o", "over"],
  ["g", "line"],
  ["q", "quit"],
  ["escape", "quit"],
]);

const HELP = "Enter next, b back, o over, g go to line, q quit";
const ERASE_LINE = "\r\u001b[K";

/** Shows steps until the student quits, from `line` if one is given. */
export async function browse(
  stepping: Stepping,
  line: number | undefined,
  output: ProgramOutput,
): Promise<Report> {
  const { stdin, stdout } = process;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  const browser = new Browser(stepping, output);
  try {
    await browser.run(line);
  } finally {
    stdout.write(ERASE_LINE);
    stdin.setRawMode(false).pause();
  }
  return stepping.report();
}

class Browser {
  private readonly paint = painterFor(process.stdout);
  private readonly keys = on(process.stdin, "keypress", { close: ["end"] });
  /** Counts each Ctrl-C that came during a move, and so was meant for that move alone. */
  private interruptions = 0;

  constructor(
    private readonly stepping: Stepping,
    private readonly output: ProgramOutput,
  ) {}

  async run(line: number | undefined): Promise<void> {
    const { stepping } = this;
    if (line !== undefined) await this.goToLine(line);
    if (!stepping.current) this.show(await this.move(() => stepping.next()), NO_STEPS);
    while (stepping.current) {
      this.status(this.paint("dim", HELP));
      const key = await this.key();
      const command = key ? COMMANDS.get(key.name ?? "") : "quit";
      if (command === "quit") return;
      if (command) await this.obey(command);
    }
  }

  private async obey(command: Exclude<Command, "quit">): Promise<void> {
    const { stepping } = this;
    if (command === "back") return this.show(stepping.back(), "There is no earlier step.");
    if (command !== "line")
      return this.show(await this.move(() => stepping[command]()), this.ending());
    const line = await this.askLine();
    if (line > 0) await this.goToLine(line);
  }

  private async goToLine(line: number): Promise<void> {
    const arrival = await this.move(() => this.stepping.toLine(line));
    this.show(arrival, `No step reaches line ${line}.`);
  }

  private ending(): string {
    const report = this.stepping.report();
    const tests = report.tests > 0 && !report.error ? `: ${summarize(report, this.paint)}` : "";
    return `That was the last step${tests}.`;
  }

  /** Makes a move, which Ctrl-C can cut short. */
  private async move(go: () => Promise<Arrival>): Promise<Arrival> {
    const interrupt = (_: string, key: Key): void => {
      if (!isLeaving(key)) return;
      this.interruptions++;
      this.stepping.interrupt();
    };
    this.status("");
    process.stdin.on("keypress", interrupt);
    const slow = setTimeout(() => this.status(this.paint("dim", "Working. Ctrl-C stops.")), 500);
    const arrival = await go();
    clearTimeout(slow);
    process.stdin.off("keypress", interrupt);
    return arrival;
  }

  private show(arrival: Arrival, otherwise: string): void {
    const { stepping, paint } = this;
    this.status("");
    this.output.finishLine();
    if (arrival.kind === "step") {
      process.stdout.write(
        formatStep(stepping.viewer.view(arrival.step, terminalColumns()), paint),
      );
    } else {
      const error = arrival.kind === "halted" && arrival.report.error;
      console.log(`\n${error ? formatDiagnostic(error, paint) : otherwise}`);
    }
  }

  /** Rewrites the bottom line. */
  private status(text: string): void {
    process.stdout.write(ERASE_LINE + text);
  }

  /** The next key; `undefined` for Ctrl-C, Ctrl-D and the end of input. */
  private async key(): Promise<Key | undefined> {
    for (;;) {
      const key: Key | undefined = (await this.keys.next()).value?.[1];
      if (key && !isLeaving(key)) return key;
      if (!key || this.interruptions === 0) return undefined;
      this.interruptions--;
    }
  }

  /** The line number that the student types, or 0 if they think better of it. */
  private async askLine(): Promise<number> {
    let digits = "";
    for (;;) {
      this.status(`Go to line: ${digits}`);
      const name = (await this.key())?.name ?? "escape";
      if (name === "escape") return 0;
      if (name === "return" || name === "enter") return Number(digits);
      if (name === "backspace") digits = digits.slice(0, -1);
      else if (/^\d$/.test(name) && digits.length < 9) digits += name;
    }
  }
}

function isLeaving({ ctrl, name }: Key): boolean {
  return ctrl === true && (name === "c" || name === "d");
}
