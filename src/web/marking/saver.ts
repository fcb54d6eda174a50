/** Saves each change at once, in order, and holds on to it until it is safe. */
import { signal } from "@preact/signals";
import type { Answer } from "../../marker/hand/protocol.ts";
import type { Judgment } from "../../marker/hand/record.ts";
import { type Api, ApiError } from "./api.ts";

const RETRY_MS = 3000;

interface Listener {
  /** The answer as the server last gave it. */
  answerOf(submission: string): Answer;
  onSaved(answers: readonly Answer[]): void;
  /** The changes to `submissions` were refused, and have been dropped. */
  onRefused(message: string, submissions: readonly string[]): Promise<void>;
}

export class Saver {
  /** What is not yet saved, by submission. */
  readonly unsaved = signal<ReadonlyMap<string, Judgment>>(new Map());
  /** Why saving is held up. */
  readonly trouble = signal<string>();
  /** The submissions that were changed together, and so are saved together. */
  private readonly batches: string[][] = [];
  private running: Promise<void> | undefined;

  constructor(
    private readonly api: Api,
    private readonly problem: string,
    private readonly listener: Listener,
  ) {}

  save(changes: ReadonlyMap<string, Judgment>): void {
    this.unsaved.value = new Map([...this.unsaved.value, ...changes]);
    this.batches.push([...changes.keys()]);
    this.running ??= this.drain();
  }

  /** Resolves once nothing is left to save. */
  async settled(): Promise<void> {
    await this.running;
  }

  private async drain(): Promise<void> {
    for (let batch = this.batches[0]; batch; batch = this.batches[0]) {
      if (await this.send(batch)) this.batches.shift();
      else await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
    this.running = undefined;
  }

  /** Gives false if `batch` must be sent again. */
  private async send(batch: readonly string[]): Promise<boolean> {
    const { unsaved, listener } = this;
    const answers = batch.flatMap((submission) => {
      const judgment = unsaved.value.get(submission);
      const { work, standing } = listener.answerOf(submission);
      const basedOn = standing.map(({ revision }) => revision);
      return judgment ? { submission, judgment, basedOn, fingerprint: work.fingerprint } : [];
    });
    if (answers.length === 0) return true;
    try {
      const reply = await this.api("save", { problem: this.problem, answers });
      // A mark that was changed again meanwhile is still unsaved.
      const saved = answers.filter((it) => unsaved.value.get(it.submission) === it.judgment);
      this.forget(saved.map(({ submission }) => submission));
      listener.onSaved(reply.answers);
    } catch (error) {
      const { message } = error as Error;
      const isRefusal = error instanceof ApiError && [400, 404, 409].includes(error.status);
      if (!isRefusal) {
        this.trouble.value = message;
        return false;
      }
      await listener.onRefused(message, batch);
      // Whatever was changed meanwhile was built on the same stale mark.
      this.forget(batch);
    }
    this.trouble.value = undefined;
    return true;
  }

  private forget(submissions: readonly string[]): void {
    const kept = [...this.unsaved.value].filter(([name]) => !submissions.includes(name));
    this.unsaved.value = new Map(kept);
  }
}
