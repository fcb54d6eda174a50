/** Simon in a terminal, on the immutable interface: colors are shown, hidden and typed back. */

import { clearScreenDown, createInterface, moveCursor } from "node:readline";
import { stripVTControlCharacters, styleText } from "node:util";
import { COLORS, type Color, type Ending, MAX_SIZE } from "../../programs/simon/index.ts";

/** A press function whose answer may come later, as that of a Racket program does. */
export type TextPress = (color: Color) => TextPress | Ending | Promise<TextPress | Ending>;

/** A game's colors, and the function that takes its first press. */
export type TextGame = readonly [readonly Color[], TextPress];

/** The immutable `simple-simon`: ours, or a student's. */
export type TextSimon = (n: number) => TextGame | Promise<TextGame>;

/** Where the player types and reads. */
export interface Streams {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: NodeJS.WritableStream & { readonly isTTY?: boolean; readonly columns?: number };
}

/** A conversation with the player. `ask` gives undefined once the player has left. */
interface Dialog {
  say(line: string): void;
  ask(prompt: string): Promise<string | undefined>;
  /** Shows `colors`. On a terminal it waits for Enter and hides them. False if the player left. */
  memorize(colors: readonly Color[]): Promise<boolean>;
  spell(colors: readonly Color[]): string;
  close(): void;
}

const FIRST_SIZE = 4;

/** Plays games of `simpleSimon` until the player quits or the input ends. */
export async function playSimonText(
  simpleSimon: TextSimon,
  streams: Streams = { input: process.stdin, output: process.stdout },
): Promise<void> {
  const dialog = openDialog(streams);
  try {
    dialog.say("Simon shows some colors, and you type them back: red green, or r g, or rg.");
    dialog.say("Type q to quit.");
    await playGames(simpleSimon, dialog);
  } finally {
    dialog.close();
  }
}

async function playGames(simpleSimon: TextSimon, dialog: Dialog): Promise<void> {
  let size = await askSize(FIRST_SIZE, dialog);
  let best = -Infinity;
  while (size !== undefined) {
    const [colors, press] = await simpleSimon(size);
    const ending = (await dialog.memorize(colors)) && (await takePresses(press, size, dialog));
    if (!ending) return dialog.say("The game was left unfinished, and has no score.");
    const [result, score] = ending;
    best = Math.max(best, score);
    dialog.say(result === "win" ? "You win!" : `You lose. Simon said: ${dialog.spell(colors)}`);
    dialog.say(`Score: ${score}. Best score: ${best}.`);
    size = await askSize(result === "win" ? Math.min(size + 1, MAX_SIZE) : size, dialog);
  }
}

async function askSize(suggested: number, dialog: Dialog): Promise<number | undefined> {
  dialog.say("");
  for (;;) {
    const answer = await dialog.ask(`How many colors? [${suggested}] `);
    if (answer === undefined) return undefined;
    const size = answer === "" ? suggested : Number(answer);
    if (Number.isInteger(size) && size >= 1 && size <= MAX_SIZE) return size;
    dialog.say(`The size of a game must be an integer from 1 to ${MAX_SIZE}.`);
  }
}

async function takePresses(
  first: TextPress,
  size: number,
  dialog: Dialog,
): Promise<Ending | undefined> {
  let press = first;
  let pressed = 0;
  for (;;) {
    const answer = await dialog.ask(`Color ${pressed + 1} of ${size}: `);
    if (answer === undefined) return undefined;
    const colors = readColors(answer);
    if (colors === undefined) {
      dialog.say("The colors are red, blue, green and yellow. Nothing was pressed.");
      continue;
    }
    for (const color of colors) {
      const next = await press(color);
      if (typeof next !== "function") return next;
      press = next;
      pressed++;
    }
  }
}

/** The colors that `line` names in full or by initials, unless it has anything else in it. */
function readColors(line: string): Color[] | undefined {
  const words = line.match(/[^\s,'()]+/g) ?? [];
  const names = words.flatMap((word) => (/^[rbgy]+$/.test(word) ? [...word] : [word]));
  const colors = names.map((name) => COLORS.find((color) => color === name || color[0] === name));
  return colors.every((color) => color !== undefined) ? colors : undefined;
}

function openDialog({ input, output }: Streams): Dialog {
  const terminal = input.isTTY === true && output.isTTY === true;
  const reader = createInterface({ input, output, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  function say(line: string): void {
    output.write(`${line}\n`);
  }

  async function ask(prompt: string): Promise<string | undefined> {
    if (terminal) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else {
      say(prompt.trimEnd());
    }
    const line = await lines.next();
    if (line.done && terminal) say("");
    const answer = line.done ? "q" : line.value.trim().toLowerCase();
    return answer === "q" || answer === "quit" ? undefined : answer;
  }

  function spell(colors: readonly Color[]): string {
    const paint = (color: Color): string => styleText([color, "bold"], color, { stream: output });
    return (terminal ? colors.map(paint) : colors).join(" ");
  }

  async function memorize(colors: readonly Color[]): Promise<boolean> {
    const shown = `Simon says: ${spell(colors)}`;
    say(shown);
    if (!terminal) return true;
    if ((await ask("Press Enter to hide them. ")) === undefined) return false;
    const rows = Math.ceil(stripVTControlCharacters(shown).length / (output.columns || 80));
    moveCursor(output, 0, -(rows + 1));
    clearScreenDown(output);
    return true;
  }

  return { say, ask, memorize, spell, close: () => reader.close() };
}
