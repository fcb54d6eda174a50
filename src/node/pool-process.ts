/** One child process of a pool, from both ends. */
import { type ChildProcess, fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import type { Readable } from "node:stream";
import { leftoverGauge } from "./heap.ts";
import { onPulse, startPulse } from "./pulse.ts";

export interface WorkerOptions {
  /** The arguments that make the script call `serveJobs`, such as a hidden subcommand. */
  readonly args: readonly string[];
  /** By default, the script that this process runs. */
  readonly script?: string;
  /** More options for Node itself. */
  readonly nodeOptions?: readonly string[];
  /** Whether it gives way to other processes. */
  readonly isInBackground?: boolean;
}

/** A job's result, or else what became of its worker: it was stuck, or it died. */
export type Answer<Result> =
  | { readonly kind: "done"; readonly result: Result }
  | { readonly kind: "timeout" | "out-of-memory" };

/** A worker that `isSpent` holds memory that it cannot free, and is given no further job. */
type Reply<Result> =
  | { readonly kind: "done"; readonly result: Result; readonly isSpent: boolean }
  | { readonly kind: "fault"; readonly error: unknown };

/** The parent's end. It does one job at a time. */
export class Worker<Job, Result> {
  isAlive = true;
  private readonly child: ChildProcess;
  private secondsLeft = Number.POSITIVE_INFINITY;
  private settle: (reply: Answer<Result> | Reply<Result>) => void = () => {};

  constructor(
    { args, script = process.argv[1] as string, nodeOptions = [], isInBackground }: WorkerOptions,
    heap: number,
  ) {
    this.child = fork(script, args, {
      execArgv: [...process.execArgv, ...nodeOptions, `--max-old-space-size=${heap}`],
      serialization: "advanced",
      stdio: ["ignore", "pipe", "ignore", "ipc"],
    });
    if (isInBackground && this.child.pid)
      setPriority(this.child.pid, constants.priority.PRIORITY_LOW);
    this.child.on("message", (reply: Reply<Result>) => {
      this.settle(reply.kind === "done" ? { kind: "done", result: reply.result } : reply);
      if (reply.kind === "done" && reply.isSpent) this.end();
    });
    onPulse(this.child.stdout as Readable, (seconds) => {
      this.secondsLeft -= seconds;
      // The parent may be the one that was delayed, so let it read any waiting reply before giving
      // up.
      if (this.secondsLeft < 0) setImmediate(() => this.endIfOverdue());
    });
    this.child.on("error", (error) => this.settle({ kind: "fault", error }));
    this.child.on("exit", (code) => {
      this.isAlive = false;
      // Node exits with 1 on an uncaught error, while V8 and the system end a process by force.
      const error = new Error(`a worker process failed: ${[script, ...args].join(" ")}`);
      this.settle(code === 1 ? { kind: "fault", error } : { kind: "out-of-memory" });
    });
  }

  /** Rejects only for a fault of posn's own. */
  run(job: Job, seconds: number): Promise<Answer<Result>> {
    return new Promise((resolve, reject) => {
      this.secondsLeft = seconds;
      this.settle = (reply) => {
        this.secondsLeft = Number.POSITIVE_INFINITY;
        if (reply.kind === "fault") reject(reply.error);
        else resolve(reply);
      };
      // If the job cannot be sent, the worker has died, which its "exit" tells.
      this.child.send({ job }, () => {});
    });
  }

  end(): void {
    this.isAlive = false;
    this.child.kill("SIGKILL");
  }

  private endIfOverdue(): void {
    if (this.secondsLeft >= 0) return;
    this.settle({ kind: "timeout" });
    this.end();
  }
}

/** The child's end: answers each job with what `work` gives, until the parent is gone. */
export function serveJobs<Job, Result>(work: (job: Job) => Promise<Result>): void {
  const reply = (message: Reply<Result>): void => void process.send?.(message);
  const hasLeftovers = leftoverGauge();
  startPulse();
  process.on("disconnect", () => process.exit());
  process.on("message", ({ job }: { job: Job }) => {
    work(job).then(
      (result) => reply({ kind: "done", result, isSpent: hasLeftovers() }),
      (error: unknown) => reply({ kind: "fault", error }),
    );
  });
}
