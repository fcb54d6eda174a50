/** The stepper and its quiz. */

import type { Host } from "../../../racket/engine/host.ts";
import { type Libraries, Loader } from "../../../racket/engine/index.ts";
import {
  type Arrival,
  type Verdict as Judgment,
  openStepping,
  type Piece,
  type Stepping,
} from "../../../racket/engine/stepping.ts";
import { LIMITS } from "./host.ts";
import type { Drawn, Note, Place, Project } from "./protocol.ts";
import { drawn, noteOf, placeOf } from "./showing.ts";

export type { Judgment };

export interface ShownPiece {
  readonly text: string;
  readonly isMarked: boolean;
  readonly picture?: Drawn;
}

export interface ShownStep {
  readonly number: number;
  readonly caption: string;
  readonly place: Place;
  readonly before: readonly ShownPiece[];
  readonly after?: readonly ShownPiece[];
  readonly problem?: Note;
  readonly isAskable: boolean;
  readonly canGoBack: boolean;
}

/** What came of a move. If it has neither part, there is no such step. */
export interface Moved {
  readonly step?: ShownStep;
  readonly error?: Note;
}

export type Move = "next" | "back" | "over" | { readonly line: number };

export class Tutor {
  private stepping: Stepping | undefined;

  /** Why the program has no steps. */
  private refusal: Note | undefined;

  constructor(private readonly libraries: Libraries) {}

  /** Opens the project's file, and makes the first move. */
  async open({ path }: Project, host: Host, move: Move, columns: number): Promise<Moved> {
    const loader = new Loader(host.files, { libraries: this.libraries });
    const opened = await openStepping(loader, () => loader.open(path), { host, limits: LIMITS });
    this.stepping = opened.stepping;
    this.refusal = opened.refusal?.error && noteOf(opened.refusal.error);
    return this.move(move, columns);
  }

  async move(move: Move, columns: number): Promise<Moved> {
    const { stepping } = this;
    if (!stepping) return { error: this.refusal };
    const arrival: Arrival = await (typeof move === "string"
      ? stepping[move]()
      : stepping.toLine(move.line));
    if (arrival.kind === "none") return {};
    if (arrival.kind === "halted")
      return { error: arrival.report.error && noteOf(arrival.report.error) };
    const { span, before, after, problem, ...view } = stepping.viewer.view(arrival.step, columns);
    const step = {
      ...view,
      place: placeOf(span),
      before: before.map(shown),
      after: after?.map(shown),
      problem: problem && noteOf(problem),
      canGoBack: stepping.canGoBack,
    };
    return { step };
  }

  /** Is `answer` what the current step leads to? */
  judge(answer: string): Judgment | undefined {
    const step = this.stepping?.current;
    return step && this.stepping?.viewer.judge(step, answer);
  }

  stop(): void {
    this.stepping?.interrupt();
  }
}

function shown({ text, isMarked, image }: Piece): ShownPiece {
  return { text, isMarked, picture: image && drawn(image) };
}
