/** The one thing at a time that a worker does, and how it is stopped. */
import { signal } from "@preact/signals";
import { type Link, Terminated, type Workers } from "./workers.ts";

/** A program that has not heeded Stop after this long is ended by force. */
const PATIENCE_MS = 60;

const FORCED = {
  runner: "The program was stopped by force. Run it again to use its definitions.",
  checker: "This was stopped before it had finished.",
};

/** Why a task did not finish, in words for the student. */
export interface Cutoff {
  readonly cutoff: string;
}

export class Activity {
  readonly isBusy = signal(false);
  private current: Promise<unknown> | undefined;

  constructor(
    private readonly workers: Workers,
    private readonly role: keyof typeof FORCED,
    /** Told when the worker has been replaced, and all that it held is gone. */
    private readonly onReplaced?: () => void,
  ) {}

  /** Stops what is going on, and then does `task`. */
  async perform<T>(task: (worker: Link) => Promise<T>): Promise<T | Cutoff> {
    while (this.current) await this.stop();
    this.isBusy.value = true;
    const work = task(this.workers.link(this.role)).catch((error: Error) => ({
      cutoff: error instanceof Terminated ? FORCED[this.role] : error.message,
    }));
    const current = work.finally(() => {
      this.current = undefined;
      this.isBusy.value = false;
    });
    this.current = current;
    return current;
  }

  /** Resolves once nothing is going on. */
  async stop(): Promise<void> {
    if (!this.current) return;
    const force = setTimeout(() => this.replaceWorker(), PATIENCE_MS);
    this.workers.link(this.role).tell("stop");
    await this.current;
    clearTimeout(force);
  }

  /** Ends the worker by force, and goes on with a fresh one. */
  replaceWorker(): void {
    this.workers.replace(this.role);
    this.onReplaced?.();
  }
}

export function isCutoff(result: unknown): result is Cutoff {
  return typeof result === "object" && result !== null && "cutoff" in result;
}
