/** How far a student has come with a handout of exercises. It is worked out from their files, and never stored. */

import { signal } from "@preact/signals";
import { isCutoff } from "./activity.ts";
import { isSameContent, type WorkFile } from "./files/file.ts";
import type { Handout } from "./handouts/handout.ts";
import { addMissing } from "./handouts/starting.ts";
import type { ExerciseProblem, Syllabus, Verdict } from "./worker/exercises.ts";
import type { Workspace } from "./workspace.ts";

/** How long typing must pause before a check. */
const PAUSE_MS = 300;

export interface Standing extends Syllabus {
  readonly verdicts: ReadonlyMap<string, Verdict>;
  /** The files that the verdicts are on. */
  readonly checked: readonly WorkFile[];
}

export class Progress {
  readonly standing = signal<Standing>();
  /** Why the last check did not finish, if it did not. */
  readonly trouble = signal<string>();
  private isWatching = false;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    readonly handout: Handout,
    private readonly workspace: Workspace,
  ) {}

  /** Checks the work now and after each edit, until the returned function is called. */
  watch(): () => void {
    let pause: ReturnType<typeof setTimeout> | undefined;
    this.isWatching = true;
    const unsubscribe = this.workspace.desk.shelf.all.subscribe(() => {
      clearTimeout(pause);
      pause = setTimeout(() => this.check(), pause === undefined ? 0 : PAUSE_MS);
    });
    return () => {
      this.isWatching = false;
      clearTimeout(pause);
      unsubscribe();
    };
  }

  /** Checks what has changed, once the check that is going on has ended. */
  check(): void {
    this.turn = this.turn
      .then(() => this.checkChanged())
      .catch(() => {
        this.trouble.value = "The exercises could not be loaded. Check the connection.";
      });
  }

  pathOf(file: string): string {
    return this.handout.folder + file;
  }

  /** The verdict on `problem`, unless its file has not been begun. It is kept until the next has come. */
  verdictOn({ id, file }: ExerciseProblem): Verdict | undefined {
    const isBegun = this.work().some(({ path }) => path === file);
    return isBegun ? this.standing.value?.verdicts.get(id) : undefined;
  }

  /** Has `file` changed since it was checked? */
  isUnchecked(file: string): boolean {
    return this.changed().some(({ path }) => path === file);
  }

  /** Opens the student's copy of `file`, which starts as the starter. */
  open(file: string): void {
    const { desk } = this.workspace;
    const { folder, starter } = this.handout;
    const exercises = this.standing.value?.problems.map((problem) => problem.file) ?? [];
    // A file that is no exercise is there for the exercises to use.
    addMissing(
      desk.shelf,
      folder,
      starter.filter(({ path }) => path === file || !exercises.includes(path)),
    );
    desk.open(desk.shelf.like(this.pathOf(file)));
  }

  /** The student's files, other than those that are still as the starter has them. */
  private work(): WorkFile[] {
    const { handout } = this;
    const isGiven = ({ path, content }: WorkFile): boolean =>
      handout.starter.some((file) => file.path === path && isSameContent(file.content, content));
    return this.workspace.handouts
      .workOf({ handout, folder: handout.folder })
      .filter((file) => !isGiven(file));
  }

  private changed(): WorkFile[] {
    const checked = this.standing.value?.checked ?? [];
    const isChecked = ({ path, content }: WorkFile): boolean =>
      checked.some((old) => old.path === path && isSameContent(old.content, content));
    return this.work().filter((file) => !isChecked(file));
  }

  private async checkChanged(): Promise<void> {
    const old = this.standing.value;
    const changed = this.changed();
    if (!this.isWatching || (old && changed.length === 0)) return;
    const { desk, checking } = this.workspace;
    const result = await checking.perform(async (checker) => {
      await desk.save();
      return checker.ask("exercises", this.handout.bytes, changed, this.handout.starter);
    });
    this.trouble.value = isCutoff(result) ? result.cutoff : undefined;
    if (isCutoff(result)) return;
    const kept = old?.checked.filter(({ path }) => !changed.some((file) => file.path === path));
    this.standing.value = {
      ...result.syllabus,
      verdicts: new Map([...(old?.verdicts ?? []), ...result.verdicts]),
      checked: [...(kept ?? []), ...changed],
    };
  }
}
