/** A class's Space Invaders: the worked answer with other sizes and paces, and now and then a fault. */
import { strict as assert } from "node:assert";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../src/random/index.ts";

export const GAME_FILE = "invaders.rkt";

/** What the handout leaves to the student. */
const CHOICES = {
  COLUMNS: [9, 10, 11],
  "INVADER-W": [24, 30, 36],
  "SHIP-SPEED": [4, 6, 8, 10],
  "SHIP-BULLET-SPEED": [8, 10, 12, 15],
  "INVADER-BULLET-SPEED": [5, 6, 8, 10],
  "FIRE-ODDS": [1, 3, 8, 15],
  "DESCENT-TICKS": [30, 56, 100],
};

/** Half of the games have one of these. The last two leave out an extension. */
const FAULTS = [
  ["ROWS", 3],
  ["MAX-SHIP-BULLETS", 4],
  ["MAX-INVADER-BULLETS", 11],
  ["POINTS", 0],
  ["DESCENT-TICKS", 1_000_000],
] as const;

export function writeGames(folder: string, size: number): void {
  const random = new Random(size);
  const answer = readFileSync(join("examples/racket", GAME_FILE), "utf8");
  for (let student = 0; student < size; student++) {
    let text = answer;
    for (const [name, values] of Object.entries(CHOICES))
      text = withConstant(text, name, values[random.below(values.length)] as number);
    const fault = FAULTS[random.below(2 * FAULTS.length)];
    if (fault) text = withConstant(text, fault[0], fault[1]);
    mkdirSync(join(folder, `s${student}`), { recursive: true });
    writeFileSync(join(folder, `s${student}`, GAME_FILE), `${text}(define STUDENT ${student})\n`);
  }
}

function withConstant(text: string, name: string, value: number): string {
  const definition = new RegExp(`\\(define ${name} \\d+\\)`);
  assert.match(text, definition);
  return text.replace(definition, `(define ${name} ${value})`);
}
