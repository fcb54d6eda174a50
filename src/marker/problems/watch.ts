/** The marker's side of posn/watch: it starts a submission's game, and tells what a test saw in it. */
import { type Image, ImageError, ImageLimitError, toSvg } from "../../image/index.ts";
import type { Program, Report, Run } from "../../racket/engine/index.ts";
import { Game, hold, Watcher } from "../../racket/engine/machine.ts";
import type { Span } from "../../racket/engine/text.ts";
import { SourceError } from "../../racket/engine/values.ts";
import type { Finding } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { findStart, hasBigBang, NO_BIG_BANG, NO_START, runWorld } from "./start-world.ts";

/** Each failed test keeps its frame, so one of many thousands of shapes is left out. */
const LONGEST_SVG = 500_000;

type Opening =
  | { readonly game: Game; readonly run: Run; readonly start: string }
  | { readonly report: Pick<Report, "status" | "error" | "exited"> };

/**
 * Tests cannot change a game, so they all share one instance of the program, which V8 keeps
 * optimized.
 */
const openings = new WeakMap<Program, Promise<Opening | undefined>>();

/** Lets the test in `run` start the game of `subject`. Gives what adds its sighting to a failure. */
export function watch(run: Run, subject: Subject): (failure: Finding) => Finding {
  const watcher = run.machine.state(Watcher);
  const notes: string[] = [];
  watcher.startSubmitted = startGame.bind(undefined, subject, run, notes);
  return (failure) => {
    const { sighting } = watcher;
    // Attach the frame only if this failure is the one that was seen. The test may have caught that
    // one.
    if (!sighting?.message.startsWith(failure.message.replace(/\.\.\.$/, ""))) return failure;
    const { frame, moment, isUndecided } = sighting;
    if (isUndecided) subject.flag(failure.message);
    const when = moment === undefined ? [] : [`This happened ${moment}.`];
    return {
      ...failure,
      details: [...when, ...(failure.details ?? []), ...notes],
      svg: frame && svgOf(frame),
      undecided: isUndecided || undefined,
    };
  };
}

/** The game of `subject`, for the test in `run`. How it was started goes into `notes`. */
async function startGame(subject: Subject, { machine }: Run, notes: string[]): Promise<Game> {
  // No test can catch this, as for a function that the submission lacks.
  const refusal = (message: string, span = machine.span): SourceError =>
    new SourceError(message, span as Span);
  if (!openings.has(subject.program)) {
    if (!hasBigBang(subject)) throw refusal(NO_BIG_BANG);
    openings.set(subject.program, open(subject));
  }
  const opening = await openings.get(subject.program);
  if (opening === undefined) {
    subject.flag(NO_START.flag);
    throw refusal(NO_START.message);
  }
  if ("report" in opening) {
    const { message = "the game did not start" } = subject.ending(opening.report) ?? {};
    throw refusal(message, opening.report.error?.span);
  }
  if (opening.start !== "") notes[0] = `The game was started with ${opening.start}.`;
  opening.run.renewBudget(subject.conditions.limits);
  return opening.game;
}

async function open(subject: Subject): Promise<Opening | undefined> {
  const start = await findStart(subject);
  if (start === undefined) return undefined;
  return new Promise((resolve, reject) => {
    runWorld(subject, start, (initial, handlers, run) =>
      hold(Game.start(run.machine, initial, handlers), (game) => resolve({ game, run, start })),
    ).then((report) => resolve({ report }), reject);
  });
}

function svgOf(frame: Image): string | undefined {
  try {
    const svg = toSvg(frame);
    return svg.length > LONGEST_SVG ? undefined : svg;
  } catch (error) {
    if (error instanceof ImageError || error instanceof ImageLimitError) return undefined;
    throw error;
  }
}
