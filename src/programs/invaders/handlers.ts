import type { Handlers } from "../../world/index.ts";
import { isOver, outcome, worldDraw, worldKey, worldTick } from "./checked.ts";
import { TICKS_PER_SECOND } from "./settings.ts";
import type { World } from "./world.ts";

/** The whole game: `bigBang(initialWorld(), handlers)` plays it. */
export const handlers: Handlers<World> = {
  name: "Space Invaders",
  toDraw: worldDraw,
  onTick: worldTick,
  tickRate: 1 / TICKS_PER_SECOND,
  onKey: worldKey,
  stopWhen: isOver,
  describe: worldInWords,
};

function worldInWords(world: World): string {
  const counts = `Invaders: ${world.invaders.length}. Lives: ${world.lives}.`;
  return isOver(world) ? `You ${outcome(world)}. ${counts}` : counts;
}
