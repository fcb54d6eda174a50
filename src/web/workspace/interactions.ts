/** Run, the prompt, and what comes of them. */

import { signal } from "@preact/signals";
import { tokensOf } from "../../racket/engine/text.ts";
import { type Activity, type Cutoff, isCutoff } from "./activity.ts";
import type { Editing } from "./editing.ts";
import type { Mark } from "./editor/marks.ts";
import { Prompt } from "./editor/prompt.ts";
import type { WorkFile } from "./files/file.ts";
import type { Notices } from "./notices.ts";
import type { Origin } from "./origin.ts";
import { extended, type Item, NO_TRANSCRIPT, textOf } from "./transcript.ts";
import type { Note, Verdict } from "./worker/protocol.ts";
import type { Workers } from "./workers.ts";

export class Interactions {
  readonly transcript = signal(NO_TRANSCRIPT);
  /** The program whose definitions the prompt can see. */
  readonly lastRun = signal<Origin>();
  /** Whether the program waits for a line of input. */
  readonly isReading = signal(false);
  /** Whether a run is under way whose tests will be reported at its end. */
  readonly hasTestsWaiting = signal(false);
  readonly prompt: Prompt;
  /** A runner that ran out of memory may be full of symbols, which only its end lets go of. */
  private isRunnerFull = false;

  constructor(
    private readonly desk: Editing,
    private readonly workers: Workers,
    private readonly activity: Activity,
    private readonly notices: Notices,
    private readonly columns: () => number,
  ) {
    this.prompt = new Prompt(desk.advisor, {
      isReading: () => this.isReading.value,
      enter: (text) => this.enter(text),
    });
  }

  async run(): Promise<void> {
    const { desk } = this;
    await this.activity.stop();
    const { file, project, origin } = desk;
    if (!file) return;
    if (this.isRunnerFull) this.activity.replaceWorker();
    this.isRunnerFull = false;
    const result = await this.activity.perform(async (runner) => {
      this.transcript.value = NO_TRANSCRIPT;
      this.lastRun.value = origin;
      this.hasTestsWaiting.value = hasTests(file.content);
      await this.desk.save();
      return [await runner.ask("run", project, this.columns())];
    });
    this.hasTestsWaiting.value = false;
    this.conclude(result, 0);
    const verdict = isCutoff(result) ? undefined : result[0];
    desk.mark(verdict ? marksOf(verdict) : [], origin, verdict?.error?.place);
  }

  add(items: readonly Item[]): void {
    this.transcript.value = extended(this.transcript.value, items);
  }

  /** Gives the program a line of input, or the end of it. */
  answer(line: string | undefined): void {
    this.isReading.value = false;
    if (line !== undefined) this.add([{ kind: "printed", parts: [line] }]);
    this.workers.runner.tell("answer", line);
  }

  private enter(text: string): boolean {
    if (this.isReading.value) this.answer(`${text}\n`);
    else if (this.activity.isBusy.value) {
      this.notices.flash(
        "The program is still running. Stop it, or close its world, to use the prompt.",
      );
      return false;
    } else if (text.trim() !== "") this.evaluate(text);
    return true;
  }

  private async evaluate(text: string): Promise<void> {
    this.add([{ kind: "typed", text }]);
    const typed = this.transcript.value.entries.at(-1)?.key ?? 0;
    const result = await this.activity.perform(async (runner) => {
      await this.desk.save();
      return runner.ask("interact", text, this.desk.project, this.columns());
    });
    this.conclude(result, typed);
  }

  /** Shows how it ended, and reads out all that came after the entry `since`. */
  private conclude(result: readonly Verdict[] | Cutoff, since: number): void {
    this.isRunnerFull ||=
      !isCutoff(result) && result.some(({ status }) => status === "out-of-memory");
    this.isReading.value = false;
    this.add(
      isCutoff(result)
        ? [{ kind: "remark", text: result.cutoff }]
        : result.filter(hasNews).map((verdict) => ({ kind: "verdict", verdict })),
    );
    const entries = this.transcript.value.entries.filter(({ key }) => key > since);
    // The verdict matters most, and a long announcement is cut short.
    const ordered = entries.toSorted(
      (a, b) => Number(b.kind === "verdict") - Number(a.kind === "verdict"),
    );
    this.notices.announce(ordered.map(textOf).join(". ") || "Done.");
  }
}

function hasTests(text: WorkFile["content"]): boolean {
  if (typeof text !== "string") return false;
  return tokensOf(text).some(
    ({ kind, start }) => kind === "open" && text.startsWith("check-", start + 1),
  );
}

function hasNews({ tests, violations, error }: Verdict): boolean {
  return tests > 0 || violations.length > 0 || error !== undefined;
}

function marksOf({ unreached = [], failures, error, status }: Verdict): Mark[] {
  const marking = (kind: Mark["kind"], notes: readonly (Note | undefined)[]): Mark[] =>
    notes.flatMap((note) => (note?.place ? { kind, place: note.place } : []));
  return [
    ...unreached.map((place): Mark => ({ kind: "unreached", place })),
    ...marking("failed", failures),
    ...marking("error", status === "interrupted" ? [] : [error]),
  ];
}
