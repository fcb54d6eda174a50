/** `posn play`: one game. */
import { UsageError } from "../exit.ts";
import type { ProgramOptions } from "../options.ts";
import type { ServeOptions } from "./serve.ts";

const GAMES = ["simon", "invaders"];

interface PlayOptions extends ServeOptions, ProgramOptions {
  readonly text?: boolean;
}

/** Serves the site and opens the page of `game`, or plays Simon in the terminal. */
export async function play(
  game: string,
  file: string | undefined,
  options: PlayOptions,
): Promise<void> {
  if (!GAMES.includes(game)) {
    throw new UsageError(`there is no game ${JSON.stringify(game)}; try ${GAMES.join(" or ")}`);
  }
  if (options.text) return playInTerminal(game, file, options);
  if (file !== undefined)
    throw new UsageError(`to play a file, use posn play simon --text ${file}`);
  const { serve } = await import("./serve.ts");
  await serve(`${game}.html`, options);
}

async function playInTerminal(
  game: string,
  file: string | undefined,
  options: ProgramOptions,
): Promise<void> {
  if (game !== "simon") throw new UsageError("only simon can be played with --text");
  if (file !== undefined) return (await import("./student.ts")).playStudentSimon(file, options);
  const { playSimonText } = await import("./simon-text.ts");
  const { simpleSimon } = await import("../../programs/simon/index.ts");
  const { Random } = await import("../../random/index.ts");
  const random = new Random(options.seed);
  await playSimonText((size) => simpleSimon(size, random));
}
