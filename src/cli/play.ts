/** `posn play`: one game. */
import { UsageError } from "./exit.ts";
import type { ServeOptions } from "./serve.ts";

const GAMES = ["simon", "invaders"];

interface PlayOptions extends ServeOptions {
  readonly text?: boolean;
}

/** Serves the site and opens the page of `game`, or plays Simon in the terminal. */
export async function play(game: string, options: PlayOptions): Promise<void> {
  if (!GAMES.includes(game)) {
    throw new UsageError(`there is no game ${JSON.stringify(game)}; try ${GAMES.join(" or ")}`);
  }
  if (options.text) return playInTerminal(game);
  const { serve } = await import("./serve.ts");
  await serve(`${game}.html`, options);
}

async function playInTerminal(game: string): Promise<void> {
  if (game !== "simon") throw new UsageError("only simon can be played with --text");
  const { playSimonText } = await import("./simon-text.ts");
  const { simpleSimon } = await import("../programs/simon/index.ts");
  await playSimonText(simpleSimon);
}
