/** The one thing at a time that the runner does, and how it is stopped. */
import { Observable } from "./observable.ts";
import { Terminated, type Workers } from "./workers.ts";

/** A program that has not heeded Stop after this long is ended by force. */
const PATIENCE_MS = 60;

/** Why a task did not finish, in words for the student. */
export interface Cutoff {
  readonly cutoff: string;
}

export class Activity {
  readonly isBusy = new Observable(false);
  private current: Promise<unknown> | undefined;

  constructor(
    private readonly workers: Workers,
    /** Told when the runner has been replaced, and all that it held is gone. */
    private readonly onReplaced: () => void,
  ) {}

  /** Stops what is going on, and then does `task`. */
  async perform<T>(task: (runner: Workers["runner"]) => Promise<T>): Promise<T | Cutoff> {
    while (this.current) await this.stop();
    this.isBusy.set(true);
    const work = task(this.workers.runner).catch(cutoffOf);
    const current = work.finally(() => {
      this.current = undefined;
      this.isBusy.set(false);
    });
    this.current = current;
    return current;
  }

  /** Resolves once nothing is going on. */
  async stop(): Promise<void> {
    if (!this.current) return;
    const force = setTimeout(() => this.replaceRunner(), PATIENCE_MS);
    this.workers.runner.tell("stop");
    await this.current;
    clearTimeout(force);
  }

  /** Ends the runner by force, and goes on with a fresh one. */
  replaceRunner(): void {
    this.workers.replaceRunner();
    this.onReplaced();
  }
}

export function isCutoff(result: unknown): result is Cutoff {
  return typeof result === "object" && result !== null && "cutoff" in result;
}

function cutoffOf(error: Error): Cutoff {
  const stopped = "The program was stopped by force. Run it again to use its definitions.";
  return { cutoff: error instanceof Terminated ? stopped : error.message };
}
