/** Child processes for jobs that may exhaust a heap or never end, which a thread would not survive. */
import { heapFor, workersFor } from "./capacity.ts";
import { type Answer, Worker, type WorkerOptions } from "./pool-process.ts";
import { ENDING_SIGNALS } from "./signals.ts";

export { type Answer, serveJobs } from "./pool-process.ts";

export interface PoolOptions extends WorkerOptions {
  /** The memory limit of the programs that it runs. */
  readonly megabytes: number;
  /** The most workers at once. By default, one for each core, as far as the memory allows. */
  readonly size?: number;
}

/** Workers that start as they are needed. Jobs and results are plain data. */
export class Pool<Job, Result> {
  readonly size: number;
  private readonly workers = new Set<Worker<Job, Result>>();
  /** Free places, each with the worker that last used it, if any. */
  private readonly free: (Worker<Job, Result> | undefined)[];
  private readonly waiting: ((worker: Worker<Job, Result> | undefined) => void)[] = [];
  private isClosed = false;

  constructor(private readonly options: PoolOptions) {
    this.size = options.size ?? workersFor(options.megabytes);
    this.free = new Array(this.size).fill(undefined);
    process.on("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.closeOnSignal);
  }

  /** Does `job` once a worker is free. If it takes over `seconds` of processor, the worker is ended. */
  async run(job: Job, seconds: number): Promise<Answer<Result>> {
    let worker = this.free.length > 0 ? this.free.pop() : await this.nextFree();
    const attempt = (): Promise<Answer<Result>> => {
      if (this.isClosed) return abandoned();
      worker = worker?.isAlive ? worker : this.replace(worker);
      return worker.run(job, seconds);
    };
    try {
      const answer = await attempt();
      // The system or an earlier job may have caused the crash, so try once more on a new worker.
      return answer.kind === "out-of-memory" ? await attempt() : answer;
    } finally {
      const next = this.waiting.shift();
      if (next) next(worker);
      else this.free.push(worker);
    }
  }

  /** Each job with its answer, in order, as soon as it and those before it are done. */
  async *runAll(jobs: readonly Job[], seconds: number): AsyncGenerator<[Job, Answer<Result>]> {
    const answers = jobs.map((job) => this.run(job, seconds)).reverse();
    // A fault is thrown in its turn, below, and must not count as unhandled until then.
    for (const answer of answers) answer.catch(() => {});
    for (const job of jobs) yield [job, await (answers.pop() as Promise<Answer<Result>>)];
  }

  /** Ends every worker. Jobs that are not done by now get no answer. */
  readonly close = (): void => {
    this.isClosed = true;
    for (const worker of this.workers) worker.end();
    process.off("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.off(signal, this.closeOnSignal);
  };

  private readonly closeOnSignal = (signal: NodeJS.Signals): void => {
    this.close();
    // Listening for a signal keeps it from ending the process, so it is sent again.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };

  private nextFree(): Promise<Worker<Job, Result> | undefined> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private replace(dead: Worker<Job, Result> | undefined): Worker<Job, Result> {
    const worker = new Worker<Job, Result>(
      this.options,
      heapFor(this.options.megabytes, this.size),
    );
    if (dead) this.workers.delete(dead);
    this.workers.add(worker);
    return worker;
  }
}

function abandoned(): Promise<never> {
  return new Promise(() => {});
}
