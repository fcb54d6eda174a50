/**
 * Brings a change in an assignment's folder to the students. The new version is checked, and
 * everyone is marked by it on trial. If no mark would change it takes effect; otherwise an
 * instructor must apply it.
 */
import { type MarkChange, momentOf, type RevisionAnswer } from "../course/answers.ts";
import { Refusal } from "../course/refusal.ts";
import { changeBetween, positionOf } from "../course/standings.ts";
import type { Contents } from "../marker/folder.ts";
import { Mistake } from "../marker/mistake.ts";
import { type Schedule, scheduled } from "./assignment-folders.ts";
import type { Course } from "./course.ts";
import type { Live } from "./store/assignments.ts";
import type { Cause } from "./store/log.ts";
import { check, digestOf, type Version, versionOf } from "./version.ts";

type Revision =
  | { readonly state: "checking" }
  | { readonly state: "refused"; readonly mistake: string }
  | { readonly state: "marking" | "ready"; readonly version: Version; readonly cause: Cause };

const EDITED: Cause = { why: "its folder was edited" };

export class Revisions {
  private readonly pending = new Map<string, Revision>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly course: Course) {
    course.queue.on("marked", ({ name }) => {
      if (this.isDue(name)) this.inTurn(() => this.settle(name)).catch(course.report);
    });
  }

  /** Looks at the folder of `name` again. */
  refresh(name: string): Promise<void> {
    return this.inTurn(() => this.readFolder(name, EDITED));
  }

  /** Puts `contents` in the folder. Throws a `Mistake`, and changes nothing, if they fail the check. */
  upload(name: string, contents: Contents, cause: Cause): Promise<void> {
    return this.inTurn(async () => {
      const version = versionOf(name, contents, this.course.assignments.nextRound(name));
      await check(version);
      this.course.folders.replace(name, contents);
      await this.propose(version, cause);
    });
  }

  /** Runs the tests on everyone again, although they have not changed. */
  markAgain({ name, round }: Live, cause: Cause): Promise<void> {
    return this.inTurn(() => {
      this.course.assignments.setNextRound(name, round + 1);
      return this.readFolder(name, cause);
    });
  }

  /** Changes the dates at once, and leaves any other change in the folder waiting. */
  reschedule(name: string, schedule: Schedule, cause: Cause): Promise<void> {
    return this.inTurn(async () => {
      const { contents, round } = this.course.assignments.get(name) as Live;
      const version = versionOf(name, scheduled(contents, schedule), round);
      await this.course.folders.schedule(name, schedule);
      await this.adopt(version, cause);
      await this.readFolder(name, EDITED);
    });
  }

  /** Lets the revision with `digest` take effect, which must be the one that is ready. */
  apply(name: string, digest: string, cause: Cause): Promise<void> {
    return this.inTurn(async () => {
      const revision = this.pending.get(name);
      if (revision?.state !== "ready" || revision.version.digest !== digest)
        throw new Refusal(409, "The assignment has changed since you looked. Look again.");
      await this.adopt(revision.version, cause);
    });
  }

  /** Puts back in the folder what students have. */
  discard({ name, contents, round }: Live): Promise<void> {
    return this.inTurn(async () => {
      this.course.assignments.setNextRound(name, round);
      this.course.folders.replace(name, contents);
      this.replace(name, undefined);
    });
  }

  names(): string[] {
    return [...this.pending.keys()];
  }

  /** The version by which everyone is being marked on trial, if its tests differ from the live ones. */
  onTrial(name: string): Version | undefined {
    const revision = this.pending.get(name);
    const version = revision && "version" in revision ? revision.version : undefined;
    return version?.marking === this.course.assignments.get(name)?.marking ? undefined : version;
  }

  async answerFor(name: string): Promise<RevisionAnswer | undefined> {
    const revision = this.pending.get(name);
    if (revision === undefined || !("version" in revision)) return revision;
    const { state, version } = revision;
    return state === "marking"
      ? { state, waiting: this.course.queue.lengthFor(version) }
      : { state, digest: version.digest, changes: await this.changesBy(version) };
  }

  /** Two changes at once could each undo the other. */
  private inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.turn.then(change);
    this.turn = done.catch(() => {});
    return done;
  }

  private async readFolder(name: string, cause: Cause): Promise<void> {
    const { assignments, folders } = this.course;
    if (!folders.names().includes(name)) return this.withdraw(name);
    try {
      const [contents, round] = [await folders.read(name), assignments.nextRound(name)];
      const digest = digestOf(contents, round);
      const earlier = this.pending.get(name);
      if (digest === assignments.get(name)?.digest) return this.replace(name, undefined);
      if (earlier && "version" in earlier && earlier.version.digest === digest) return;
      const version = versionOf(name, contents, round);
      if (earlier === undefined || !("version" in earlier))
        this.replace(name, { state: "checking" });
      await check(version);
      await this.propose(version, cause);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.replace(name, { state: "refused", mistake: error.message });
      this.course.tell(`students do not have ${name} as its folder now is:\n${error.message}`);
    }
  }

  /** An assignment with submissions stays, since a folder may be gone by accident or for a moment. */
  private withdraw(name: string): void {
    const { assignments, submissions } = this.course;
    const isKept = submissions.hasAny(name);
    const mistake = "its folder is gone, but it has submissions";
    this.replace(name, isKept ? { state: "refused", mistake } : undefined);
    if (!isKept) assignments.remove(name);
  }

  private async propose(version: Version, cause: Cause): Promise<void> {
    const { name, digest } = version;
    const isLive = digest === this.course.assignments.get(name)?.digest;
    this.replace(name, isLive ? undefined : { state: "marking", version, cause });
    if (this.onTrial(name)) this.course.queue.addUnmarked(version, false);
    await this.settle(name);
  }

  private replace(name: string, revision: Revision | undefined): void {
    const old = this.onTrial(name);
    if (revision) this.pending.set(name, revision);
    else this.pending.delete(name);
    if (old && old.marking !== this.onTrial(name)?.marking) this.forget(old);
  }

  /** Has everyone been marked by a revision, which is yet to be settled? */
  private isDue(name: string): boolean {
    const version = this.onTrial(name);
    return (
      this.pending.get(name)?.state === "marking" &&
      (version === undefined || this.course.queue.lengthFor(version) === 0)
    );
  }

  private async settle(name: string): Promise<void> {
    const revision = this.pending.get(name);
    if (revision?.state !== "marking" || !this.isDue(name)) return;
    const { version, cause } = revision;
    if ((await this.changesBy(version)).length === 0) return this.adopt(version, cause);
    this.pending.set(name, { state: "ready", version, cause });
    this.course.tell(
      `the change to ${name} would change marks; see whose, and apply it, on its page`,
    );
  }

  /** Judged by the work that both versions have marked. */
  private async changesBy(version: Version): Promise<MarkChange[]> {
    const { course } = this;
    const live = course.assignments.get(version.name);
    if (live === undefined) return [];
    const all = await Promise.all([course.positionsBy(live), course.positionsBy(version)]);
    const earlier = new Map(all[0].map((position) => [position.key, position]));
    return all[1].flatMap((after) => {
      const { key } = after;
      const before = earlier.get(key);
      if (before?.submissions === after.submissions && !before.isQueued && !after.isQueued)
        return changeBetween(before, after) ?? [];
      const [old, next] = [course.workOf(key, live), course.workOf(key, version)];
      const isInBoth = (_: unknown, index: number): boolean =>
        old[index]?.summary !== undefined && next[index]?.summary !== undefined;
      const change = changeBetween(
        positionOf(key, old.filter(isInBoth), course.termsOf(live)),
        positionOf(key, next.filter(isInBoth), course.termsOf(version)),
      );
      return change ?? [];
    });
  }

  private async adopt(version: Version, cause: Cause): Promise<void> {
    const { assignments, log, queue } = this.course;
    const changes = await this.changesBy(version);
    const old = assignments.get(version.name);
    const add = (what: string, student?: string): void =>
      log.add({ ...cause, assignment: version.name, student, what });
    assignments.put(version, () => {
      for (const what of differences(old, version)) add(what);
      for (const { student, before, after } of changes)
        if (before !== after) add(`the mark went from ${before} to ${after}`, student.id);
    });
    const revision = this.pending.get(version.name);
    if (revision && "version" in revision && revision.version === version)
      this.pending.delete(version.name);
    if (old?.marking === version.marking) return;
    queue.addUnmarked(version, true);
    if (old) this.forget(old);
  }

  private forget(version: Version): void {
    this.course.queue.drop(version);
    this.course.submissions.forget(version);
  }
}

function differences(old: Version | undefined, version: Version): string[] {
  if (old === undefined) return ["the assignment was added"];
  const [before, after] = [termsInWords(old), termsInWords(version)];
  const dates = Object.keys({ ...before, ...after }).flatMap((term) =>
    before[term] === after[term]
      ? []
      : `${term} went from ${before[term] ?? "none"} to ${after[term] ?? "none"}`,
  );
  return old.marking === version.marking ? dates : [...dates, "everyone was marked again"];
}

function termsInWords({ assignment }: Version): Record<string, unknown> {
  const { course, deadlines, extensions } = assignment;
  return {
    "the opening": momentOf(course.opens),
    "the deadline": momentOf(deadlines?.due),
    "the late deadline": momentOf(deadlines?.late),
    "the late share": deadlines?.["late-share"],
    "the daily penalty": deadlines?.["daily-penalty"],
    ...Object.fromEntries(
      Object.entries(extensions).map(([who, { due, late }]) => [
        `the extension for ${who}`,
        [due, late].flatMap((time) => momentOf(time) ?? []).join(" and "),
      ]),
    ),
  };
}
