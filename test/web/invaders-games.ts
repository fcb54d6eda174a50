/** Recorded games of Space Invaders, for the tests of its page. */
import * as invaders from "../../src/programs/invaders/index.ts";
import { keyPress, makeReplay, tick } from "../../src/world/index.ts";

type Player = (world: invaders.World) => string | undefined;

export const pilot: Player = invaders.pilotKey;
export const idler: Player = () => undefined;
export const pacifist: Player = (world) => (pilot(world) === " " ? undefined : pilot(world));

/** The first of `player`'s games, by seed, that ends in `ending`: its replay and its last world. */
export function gameEndingIn(ending: invaders.Ending, player: Player, choices = {}) {
  const options = { rules: "extended", difficulty: "normal", ...choices } as const;
  for (let seed = 0; seed < 100; seed++) {
    const events = [];
    let world = invaders.initialWorld({ ...options, seed });
    while (!invaders.isOver(world)) {
      const key = player(world);
      events.push(...(key ? [keyPress(key)] : []), tick);
      world = invaders.worldTick(key ? invaders.worldKey(world, key) : world);
    }
    if (invaders.ending(world) === ending) {
      return { replay: makeReplay({ game: "invaders", seed, options }, events), world };
    }
  }
  throw new Error(`none of this player's games ends in "${ending}"`);
}
