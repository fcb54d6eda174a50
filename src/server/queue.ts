/**
 * Marks the submissions that have no result. Each is first tried in the quick lane, and is moved to
 * the slow one if it takes long there, so that runaways wait only for each other.
 */
import { EventEmitter } from "node:events";
import type { Submitted } from "../course/submitted.ts";
import type { Handin } from "../marker/intake/entry.ts";
import type { Marks } from "../marker/marks.ts";
import { workersFor } from "../node/capacity.ts";
import { MarkingPool, markingWorkers, megabytesFor, type Workers } from "../node/marking-pool.ts";
import { Lane } from "./lane.ts";
import type { Marking, Submissions } from "./store/submissions.ts";
import { uploadedEntries } from "./upload.ts";
import { sourceOf, type Version } from "./version.ts";

interface Job {
  readonly submitted: Submitted;
  readonly version: Version;
}

interface Events {
  marked: [version: Version];
  trouble: [error: unknown];
}

/** Two, so that one student's slow work never holds up another's. */
const SLOW_WORKERS = 2;
const RETRY_MILLISECONDS = 3000;
const USUAL_MEGABYTES = 512;

export class Queue extends EventEmitter<Events> {
  /** For each marking that is wanted, the job of each submission that it has still to mark. */
  private readonly jobs = new Map<string, Map<number, Job>>();
  /** Its events are named by the IDs of submissions. */
  private readonly watchers = new EventEmitter().setMaxListeners(0);
  private readonly size = workersFor(USUAL_MEGABYTES);
  private readonly crews = {
    quick: new Crew(this.size, false),
    slow: new Crew(SLOW_WORKERS, true),
    again: new Crew(this.size, true),
  };
  /** Each of its workers has one submission in hand and the next one read. */
  private readonly quick: Lane<Job> = new Lane(2 * this.size, (job) =>
    this.attempt(job, this.quick, async (handin) => {
      const marks = await this.crews.quick.poolFor(job.version).markInHaste(handin);
      if (marks === undefined) this.slow.add(ownerOf(job), job);
      return marks;
    }),
  );
  private readonly slow = this.backgroundLane(this.crews.slow, SLOW_WORKERS);
  /** For marking everyone again, which must never hold up new work. */
  private readonly again = this.backgroundLane(this.crews.again, 2 * this.size);

  constructor(private readonly submissions: Submissions) {
    super();
  }

  /** Queues `submitted` to be marked by `version`, which students may be `waitingFor`. */
  add(submitted: Submitted, version: Version, waitingFor: boolean): void {
    const own = this.jobs.get(version.marking) ?? new Map<number, Job>();
    const job = { submitted, version };
    // This replaces any queued job for the same result, which is then skipped.
    this.jobs.set(version.marking, own.set(submitted.id, job));
    (waitingFor ? this.quick : this.again).add(ownerOf(job), job);
  }

  addUnmarked(version: Version, waitingFor: boolean): void {
    for (const submitted of this.submissions.unmarked(version))
      this.add(submitted, version, waitingFor);
  }

  drop({ marking }: Marking): void {
    this.jobs.delete(marking);
  }

  lengthFor({ marking }: Marking): number {
    return this.jobs.get(marking)?.size ?? 0;
  }

  /** Waits until `submission` is out of the queue, but no longer than `milliseconds`. */
  async marked(submission: number, { marking }: Marking, milliseconds: number): Promise<void> {
    if (!this.jobs.get(marking)?.has(submission)) return;
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.watchers.off(submission.toString(), finish);
        resolve();
      };
      const timer = setTimeout(finish, milliseconds).unref();
      this.watchers.on(submission.toString(), finish);
    });
  }

  /** Starts the quick lane's workers on `version`, so that the first submission need not wait for that. */
  async warmUp(version: Version): Promise<void> {
    const pool = this.crews.quick.poolFor(version);
    await Promise.all(
      Array.from({ length: this.size }, () => pool.mark({ name: "", entries: [] })),
    );
  }

  close(): void {
    this.jobs.clear();
    for (const crew of Object.values(this.crews)) crew.dismiss();
  }

  private backgroundLane(crew: Crew, width: number): Lane<Job> {
    const lane: Lane<Job> = new Lane(
      width,
      (job) => this.attempt(job, lane, (handin) => crew.poolFor(job.version).mark(handin)),
      () => crew.dismiss(),
    );
    return lane;
  }

  /** Whatever goes wrong, such as a full disk, the job is tried again. */
  private async attempt(
    job: Job,
    lane: Lane<Job>,
    mark: (handin: Handin) => Promise<Marks | undefined>,
  ): Promise<void> {
    const { submitted, version } = job;
    const isWanted = (): boolean => this.jobs.get(version.marking)?.get(submitted.id) === job;
    if (!isWanted()) return;
    try {
      const entries = await uploadedEntries(this.submissions.zipOf(submitted.id));
      const marks = await mark({ name: String(submitted.id), entries });
      if (marks === undefined || !isWanted()) return;
      this.submissions.setMarks(submitted.id, version, marks);
      this.jobs.get(version.marking)?.delete(submitted.id);
      this.watchers.emit(submitted.id.toString());
      this.emit("marked", version);
    } catch (error) {
      this.emit("trouble", error);
      setTimeout(() => lane.add(ownerOf(job), job), RETRY_MILLISECONDS).unref();
    }
  }
}

function ownerOf({ submitted }: Job): string {
  return submitted.authors.join();
}

/** A lane's worker processes. A process's heap is fixed, so there is a set for each memory limit. */
class Crew {
  private readonly workers = new Map<number, Workers>();

  constructor(
    private readonly size: number,
    private readonly isInBackground: boolean,
  ) {}

  poolFor(version: Version): MarkingPool {
    const megabytes = megabytesFor(version.assignment);
    const { size, isInBackground } = this;
    const workers =
      this.workers.get(megabytes) ?? markingWorkers(megabytes, { size, isInBackground });
    this.workers.set(megabytes, workers);
    return new MarkingPool(version.assignment, sourceOf(version), {
      frames: true,
      fingerprints: true,
      workers,
    });
  }

  /** Ends its processes. Others start when there is work again. */
  dismiss(): void {
    for (const workers of this.workers.values()) workers.close();
    this.workers.clear();
  }
}
