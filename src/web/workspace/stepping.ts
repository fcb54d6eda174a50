/** The student's place among a program's steps, and their score in the quiz. */

import { signal } from "@preact/signals";
import { type Activity, isCutoff } from "./activity.ts";
import type { Editing } from "./editing.ts";
import type { Notices } from "./notices.ts";
import type { Origin } from "./origin.ts";
import type { Note } from "./worker/protocol.ts";
import type { Judgment, Move, ShownPiece, ShownStep } from "./worker/tutor.ts";
import type { Workers } from "./workers.ts";

export interface Position {
  readonly step?: ShownStep;
  /** Why the last move led to no other step. */
  readonly obstacle?: Note;
  readonly isError?: boolean;
  /** What came of the student's answer for this step. */
  readonly judgment?: Judgment;
}

export class Stepping {
  readonly position = signal<Position>({});
  /** How many moves are under way. One may take a whole world's playing. */
  readonly moves = signal(0);
  readonly isQuiz = signal(false);
  /** By a step's number, whether the first answer for it was right. Later ones do not count. */
  readonly answers = signal<ReadonlyMap<number, boolean>>(new Map());
  /** The file that the steps are of, as it was then. */
  readonly source = signal<Origin>();

  constructor(
    private readonly desk: Editing,
    private readonly workers: Workers,
    private readonly activity: Activity,
    private readonly notices: Notices,
    private readonly columns: () => number,
  ) {}

  /** Are the steps those of the open file, as it now is? */
  get isCurrent(): boolean {
    const source = this.source.value;
    return source !== undefined && this.desk.staleness(source) === undefined;
  }

  /** Is what the current step leads to being kept from the student, for them to work out? */
  get isAsking(): boolean {
    const { step, judgment } = this.position.value;
    const isOpen = judgment === undefined || judgment.kind === "unreadable";
    return this.isQuiz.value && step?.isAskable === true && isOpen;
  }

  /** Makes `move`. If the program has changed, or `afresh`, its steps are first begun again. */
  async move(move: Move, afresh = false): Promise<void> {
    const { desk } = this;
    const { file, project } = desk;
    if (!file) return;
    const isNew = afresh || !this.isCurrent;
    if (isNew) {
      this.source.value = desk.origin;
      this.position.value = {};
      this.answers.value = new Map();
    }
    this.moves.value++;
    const moved = await this.activity.perform(async (runner) => {
      if (!isNew) return runner.ask("step", move, this.columns());
      await desk.save();
      return runner.ask("startSteps", project, move === "back" ? "next" : move, this.columns());
    });
    this.moves.value--;
    const old = this.position.value;
    if (isCutoff(moved)) this.position.value = { obstacle: { message: moved.cutoff } };
    else if (moved.step) this.position.value = { step: moved.step };
    else
      this.position.value = {
        ...old,
        obstacle: moved.error ?? noStep(move, old),
        isError: moved.error !== undefined,
      };
    this.show();
  }

  async answer(text: string): Promise<void> {
    const judgment = await this.workers.runner.ask("judge", text).catch(() => undefined);
    if (!judgment) return;
    const { step } = this.position.value;
    this.position.value = { step, judgment };
    const answers = this.answers.value;
    if (step && judgment.kind !== "unreadable" && !answers.has(step.number))
      this.answers.value = new Map(answers).set(step.number, judgment.kind === "right");
    this.notices.announce(wordsFor(judgment));
  }

  /** Marks the step in the editor, and reads it out. */
  show(): void {
    const { step, obstacle } = this.position.value;
    const source = this.source.value;
    if (!source) return;
    // The mark would give away which expression is due.
    const marks = step && !this.isAsking ? [{ kind: "step", place: step.place } as const] : [];
    this.desk.mark(marks, source, marks[0]?.place);
    if (obstacle || !step) this.notices.announce(obstacle?.message ?? "");
    else if (this.isAsking)
      this.notices.announce(`Step ${step.number}. What comes after ${textOf(step.before)}?`);
    else this.notices.announce(`Step ${step.number}: ${step.caption}. ${changeIn(step)}`);
  }
}

export function wordsFor(judgment: Judgment): string {
  if (judgment.kind === "right") return "Right.";
  if (judgment.kind === "unreadable") return `That cannot be read: ${judgment.message}`;
  return `Not quite. Next was ${judgment.due}, which ${judgment.result ? `becomes ${judgment.result}` : "is an error"}.`;
}

function noStep(move: Move, { step }: Position): Note {
  if (typeof move === "object") return { message: `No step reaches line ${move.line}.` };
  if (move === "back") return { message: "This is the first step." };
  return {
    message: step
      ? "That was the last step."
      : "This program has no steps. Add an expression or a test.",
  };
}

function textOf(pieces: readonly ShownPiece[]): string {
  return pieces.map(({ text, picture }) => picture?.description ?? text).join("");
}

function changeIn({ before, after, problem }: ShownStep): string {
  const marked = (pieces: readonly ShownPiece[]): string =>
    textOf(pieces.filter(({ isMarked }) => isMarked));
  return after ? `${marked(before)} becomes ${marked(after)}` : (problem?.message ?? "");
}
