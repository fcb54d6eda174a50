/** One run's use of posn/watch: where its game comes from, and what it last saw go wrong. */
import type { Image } from "../../../image/index.ts";
import { Viewer } from "../../../image/perceive/things.ts";
import type { Machine } from "../../runtime/machine.ts";
import { failure, Halt, Problem, RacketError } from "../../values/problem.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { RunningCode } from "../universe/running-code.ts";
import { Game } from "./game.ts";

/** What went wrong in a game, for the marker to show beside the error that has this `message`. */
export interface Sighting {
  readonly message: string;
  readonly ticks: number;
  readonly frame: Image | undefined;
  /** When the program itself failed, as in "on tick 12". */
  readonly moment?: string;
  /** Whether the test said that it cannot tell. */
  readonly isUndecided?: boolean;
}

export class Watcher {
  /** The marker sets this, to start the game of the submission under test. */
  startSubmitted: (() => Promise<Game>) | undefined;
  sighting: Sighting | undefined;
  viewer = new Viewer();

  constructor(private readonly machine: Machine) {}

  /** Waits for the first `big-bang` that `starter`, or else the submission, comes to. */
  start(starter: Procedure | undefined): Result {
    const start = starter ? () => this.intercept(starter) : this.startSubmitted;
    if (start) return this.wait(start);
    throw failure`start-game: no submission is being marked, so it needs a function that starts a world`;
  }

  /** Waits for `work` on a game. If its program fails, notes the `game` and the `moment`. */
  wait(work: () => Promise<Value>, game?: Game, moment?: () => string): Result {
    return this.machine.wait(() =>
      work().catch(async (thrown) => {
        const problem = problemIn(thrown);
        const message = this.messageOf(problem);
        if (game && message !== undefined) {
          const frame = await frameOf(game);
          this.sighting = { message, ticks: game.ticks, frame, moment: moment?.() };
        }
        throw problem;
      }),
    );
  }

  /** Ends a test with what was `seen` in `game`. */
  report(game: Game, seen: string, isUndecided: boolean): Result {
    return this.machine.wait(async () => {
      const { ticks } = game;
      const message = `${seen} ${ticks === 0 ? "at the start" : `at tick ${ticks}`}`;
      this.sighting = { message, ticks, frame: await frameOf(game), isUndecided };
      throw new RacketError(() => message, "exn:fail");
    });
  }

  private messageOf(problem: unknown): string | undefined {
    if (problem instanceof RacketError) return problem.wording(this.machine.voice);
    return problem instanceof Halt ? problem.message : undefined;
  }

  private async intercept(starter: Procedure): Promise<Game> {
    const { machine } = this;
    const code = machine.state(RunningCode);
    try {
      return await new Promise((resolve, reject) => {
        code.playWorld = (initial, handlers) =>
          hold(Game.start(machine, initial, handlers), resolve);
        const ending = failure`start-game: the function returned without starting a world`;
        Promise.resolve(machine.run(() => machine.apply(starter, []))).then(
          () => reject(ending),
          reject,
        );
      });
    } finally {
      code.playWorld = undefined;
    }
  }
}

/** Hands a `game` to `take`, and keeps its `big-bang` waiting for good, since tests now play it. */
export async function hold(game: Promise<Game>, take: (game: Game) => void): Promise<never> {
  take(await game);
  return new Promise(() => {});
}

/** A world's handlers wrap the program's problem in an `Error`, for a screen to show. */
function problemIn(thrown: unknown): unknown {
  return thrown instanceof Error && thrown.cause instanceof Problem ? thrown.cause : thrown;
}

/** A game that cannot be drawn has still gone wrong in the way that was seen. */
function frameOf(game: Game): Promise<Image | undefined> {
  return game.draw().catch(() => undefined);
}
