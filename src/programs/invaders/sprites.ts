/** The game's pixel art. A sprite is written as rows of characters, one for each pixel. */

import { beside, colorListToBitmap, type Image, scale } from "../../image/index.ts";

/** The color of each character of a sprite. Any other character is transparent. */
export type Palette = Readonly<Record<string, string>>;

/** The side of a sprite's pixel in the scene. */
export const PIXEL = 4;

/** The picture that `art` spells out. White space separates its rows. */
export function sprite(art: string, palette: Palette): Image {
  const rows = art.trim().split(/\s+/);
  const colors = [...rows.join("")].map((character) => palette[character] ?? "transparent");
  const bitmap = colorListToBitmap(colors, colors.length / rows.length, rows.length, {
    crisp: true,
  });
  return scale(PIXEL, bitmap);
}

/** A kind of invader: its main color, and the two poses that it takes by turns. */
export interface Species {
  readonly color: string;
  readonly poses: readonly [Image, Image];
}

/** `art` shows the two poses side by side, with a bar between them. */
function species(color: string, shade: string, art: string): Species {
  const palette = { "#": color, "+": shade, o: "#ffffff", "@": "#0b0c1a" };
  const left = art.replace(/\|.*/g, "");
  const right = art.replace(/.*\|/g, "");
  return { color, poses: [sprite(left, palette), sprite(right, palette)] };
}

const JELLY = species(
  "#ff6b8b",
  "#c2386b",
  `
  ...#####...|...#####...
  .#########.|.#########.
  ##oo###oo##|##oo###oo##
  ##o@###o@##|##@o###@o##
  ###########|###########
  .+++++++++.|.+++++++++.
  .#..#.#..#.|.#.#...#.#.
  #..#...#..#|..#.#.#.#..`,
);

const MOTH = species(
  "#ffc62e",
  "#d9821a",
  `
  ...+...+...|..+.....+..
  ##..+.+..##|...++.++...
  ###+###+###|...+###+...
  #+##o#o##+#|.###o#o###.
  .###@#@###.|####@#@####
  ..+#####+..|#+#######+#
  .##.###.##.|##..###..##
  .#...+...#.|#....+....#`,
);

const CYCLOPS = species(
  "#3ddc84",
  "#1a9a5c",
  `
  .#.......#.|.#.......#.
  .#########.|.#########.
  ..#ooooo#..|#.#ooooo#.#
  ###o@@oo###|###oo@@o###
  #.#o@@oo#.#|..#oo@@o#..
  #.#######.#|..#######..
  ..+++++++..|..+++++++..
  .++.....++.|...++.++...`,
);

const SAUCER = species(
  "#5aa2ff",
  "#3563d9",
  `
  ....###....|....###....
  ...#####...|...#####...
  ..#o@#o@#..|..#@o#@o#..
  .+#######+.|.+#######+.
  ###########|###########
  +o+++o+++o+|+++o+++o+++
  .+++++++++.|.+++++++++.
  ...#...#...|..#..#..#..`,
);

/** The kind of invader that fills a row. */
export function speciesOf(row: number): Species {
  return [JELLY, MOTH, CYCLOPS][row] ?? SAUCER;
}

const SHIP_PALETTE = { "#": "#f3f0e6", "+": "#9aa0c9", o: "#4de3ff", "!": "#ffc62e" };

/** The spaceship. */
export const SHIP_SPRITE: Image = sprite(
  `
  ......#......
  .....###.....
  .!...#o#...!.
  .#..##o##..#.
  .#+#######+#.
  ####+#!#+####
  #+..++.++..+#`,
  SHIP_PALETTE,
);

/** A bullet of the ship's: a straight ray. */
export const SHIP_BULLET_SPRITE: Image = sprite("oo ## ## ++", {
  o: "#ffffff",
  "#": "#4de3ff",
  "+": "#4de3ff80",
});

/** A bullet of the invaders': a zigzag, so that color is not the only sign. */
export const INVADER_BULLET_SPRITE: Image = sprite("#. .# #. oo", { o: "#ffffff", "#": "#ff9f43" });

const DIGITS = [
  "### #.# #.# #.# ###",
  ".#. ##. .#. .#. ###",
  "### ..# ### #.. ###",
  "### ..# .## ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ###",
  "### #.. ### #.# ###",
  "### ..# ..# .#. .#.",
  "### #.# ### #.# ###",
  "### #.# ### ..# ###",
].map((art) => sprite(art, { "#": "#f3f0e6" }));

const DIGIT_GAP = sprite(".", {});

/** A whole number in pixel digits. */
export function numeral(n: number): Image {
  const digits = [...String(n)].flatMap((digit) => [DIGITS[Number(digit)] ?? DIGIT_GAP, DIGIT_GAP]);
  return beside(DIGIT_GAP, ...digits);
}
