/** The window in which `posn run` and `posn repl` play a program's worlds. */
import { basename } from "node:path";
import { windowPlayer } from "../../node/window-player.ts";
import type { PlayWorld } from "../../racket/engine/host.ts";
import { anySeed } from "../../random/index.ts";
import type { Origin, Replay } from "../../world/replay.ts";
import { UsageError } from "../exit.ts";
import { readGiven } from "../terminal/unreadable.ts";

export interface WorldOptions {
  readonly open: boolean;
  readonly seed?: number;
  /** The path of a saved replay. */
  readonly replay?: string;
}

interface Recording {
  readonly origin: Origin;
  readonly replay?: Replay;
}

/**
 * Plays a program's worlds. Only the first takes `recording`, since how a later one starts depends
 * on how the earlier ones were played.
 */
export function worldPlayer({ open }: WorldOptions, recording?: Recording): PlayWorld {
  const play = windowPlayer();
  let unused = recording;
  return (initial, handlers, signal) => {
    const options = { ...unused, open, signal };
    unused = undefined;
    return play(initial, handlers, options);
  };
}

/** What the first world of the program in `file` is made from, and the replay to follow, if any. */
export async function recordingOf(file: string, options: WorldOptions): Promise<Recording> {
  const game = basename(file);
  if (options.replay === undefined) {
    return { origin: { game, seed: options.seed ?? anySeed(), options: {} } };
  }
  if (options.seed !== undefined)
    throw new UsageError("a replay has its own seed: leave out --seed");
  const { ReplayError, replayFromText } = await import("../../world/replay.ts");
  try {
    const replay = replayFromText(new TextDecoder().decode(readGiven(options.replay)), game);
    return { origin: replay, replay };
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    throw new UsageError(`${options.replay}: ${error.message}`);
  }
}
