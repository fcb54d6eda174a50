import {
  type Difficulty,
  initialWorld,
  isOver,
  outcome,
  RULES,
  type Rules,
  type World,
} from "../../programs/invaders/index.ts";
import type { Cartridge } from "../arcade/cabinet.ts";
import type { Records } from "../arcade/records.ts";
import { oneOf } from "../shell/storage.ts";
import { startDemo } from "./demo.ts";
import { type Show, showHandlers, showOf } from "./show.ts";
import { worldSounds } from "./sounds.ts";

/** What a player chooses before a game. */
export type InvadersOptions = { readonly rules: Rules; readonly difficulty: Difficulty };

/** Every win has the same score, so wins are compared by their ticks. */
export interface InvadersRecords {
  readonly scores: Records;
  readonly wins: Records;
}

/** For this many ticks, a new game reminds the player how the ship moves. */
export const REMINDER_TICKS = 240;

/** The name under which games with these options are compared. */
export function kindOf({ rules, difficulty }: InvadersOptions): string {
  return `${rules} ${difficulty}`;
}

/** Do these rules keep a score? */
export function keepsScore(rules: Rules): boolean {
  return RULES[rules].pointsPerInvader > 0;
}

/** Space Invaders for a cabinet. */
export function invadersCartridge({
  scores,
  wins,
}: InvadersRecords): Cartridge<Show, InvadersOptions> {
  function record(world: World, kind: string): boolean {
    const isBestScore = world.score > 0 && scores.submit(kind, world.score);
    const isBestWin = outcome(world) === "won" && wins.submit(kind, world.ticks);
    return isBestScore || isBestWin;
  }

  return {
    game: "invaders",
    options: { rules: oneOf("extended", "basic"), difficulty: oneOf("normal", "easy", "hard") },
    start: ({ rules, difficulty }, seed) => showOf(initialWorld({ rules, difficulty, seed })),
    handlers: showHandlers,
    attract: startDemo,
    sounds: (before, after) => worldSounds(before.world, after.world),
    isOver: ({ world }) => isOver(world),
    record: ({ world }, options) => record(world, kindOf(options)),
    digest: ({ world }) => `${world.lives} ${isOver(world)} ${world.ticks < REMINDER_TICKS}`,
  };
}
