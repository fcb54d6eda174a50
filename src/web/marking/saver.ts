/** Saves each change at once, in order, and holds on to it until it is safe. */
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
  onChange(): void;
}

export class Saver {
  /** What is not yet saved, by submission. */
  readonly unsaved = new Map<string, Judgment>();
  /** Why saving is held up. */
  trouble: string | undefined;
  /** The submissions that were changed together, and so are saved together. */
  private readonly batches: string[][] = [];
  private running: Promise<void> | undefined;

  constructor(
    private readonly api: Api,
    private readonly problem: string,
    private readonly listener: Listener,
  ) {}

  save(changes: ReadonlyMap<string, Judgment>): void {
    for (const [submission, judgment] of changes) this.unsaved.set(submission, judgment);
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

  /** Gives whether `batch` is done with. */
  private async send(batch: readonly string[]): Promise<boolean> {
    const { unsaved, listener } = this;
    const answers = batch.flatMap((submission) => {
      const judgment = unsaved.get(submission);
      const { work, standing } = listener.answerOf(submission);
      const basedOn = standing.map(({ revision }) => revision);
      return judgment ? { submission, judgment, basedOn, fingerprint: work.fingerprint } : [];
    });
    if (answers.length === 0) return true;
    this.trouble = undefined;
    try {
      const reply = await this.api("save", { problem: this.problem, answers });
      for (const { submission, judgment } of answers)
        if (unsaved.get(submission) === judgment) unsaved.delete(submission);
      listener.onSaved(reply.answers);
    } catch (error) {
      const { message } = error as Error;
      if (error instanceof ApiError && [400, 404, 409].includes(error.status)) {
        await listener.onRefused(message, batch);
        // Whatever was changed meanwhile was built on the same stale mark.
        for (const submission of batch) unsaved.delete(submission);
      } else this.trouble = message;
    }
    listener.onChange();
    return this.trouble === undefined;
  }
}
