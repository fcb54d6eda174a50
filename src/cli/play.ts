/** `posn play`: one game. */
import { UsageError } from "./exit.ts";
import type { ServeOptions } from "./serve.ts";

const GAMES = ["simon", "invaders"];

/** Serves the site, and opens the page of `game`. */
export async function play(game: string, options: ServeOptions): Promise<void> {
  if (!GAMES.includes(game)) {
    throw new UsageError(`there is no game ${JSON.stringify(game)}; try ${GAMES.join(" or ")}`);
  }
  const { serve } = await import("./serve.ts");
  await serve(`${game}.html`, options);
}
