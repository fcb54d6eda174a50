/** The round toy, drawn with posn/image. */
import {
  circle,
  emptyImage,
  type Image,
  imageWidth,
  overlay,
  type Posn,
  placeImage,
  rhombus,
  scale,
  scenePolygon,
  square,
  triangle,
} from "../../image/index.ts";
import { numeral } from "../../programs/invaders/sprites.ts";
import { COLORS, type Color } from "../../programs/simon/index.ts";
import { polar, quarterRing } from "./ring.ts";
import { litPads, type Toy, timeLeft } from "./toy.ts";

const SIZE = 560;
const CENTER = SIZE / 2;
const LAMPS = 24;

interface Pad {
  /** Which quarter it fills: each of x and y is 1 or -1. */
  readonly corner: Posn;
  readonly shade: string;
  readonly unlit: string;
  readonly lit: string;
  /** Tells the pads apart without their colors. */
  readonly symbol: (color: string) => Image;
}

const PADS: Readonly<Record<Color, Pad>> = {
  green: {
    corner: { x: -1, y: -1 },
    shade: "#0a5c32",
    unlit: "#12854a",
    lit: "#3dff95",
    symbol: (color) => triangle(50, "solid", color),
  },
  red: {
    corner: { x: 1, y: -1 },
    shade: "#781410",
    unlit: "#ad211b",
    lit: "#ff6254",
    symbol: (color) => circle(22, "solid", color),
  },
  yellow: {
    corner: { x: -1, y: 1 },
    shade: "#8a6500",
    unlit: "#c99c06",
    lit: "#fff04d",
    symbol: (color) => square(40, "solid", color),
  },
  blue: {
    corner: { x: 1, y: 1 },
    shade: "#143a8c",
    unlit: "#1f55c4",
    lit: "#5cbcff",
    symbol: (color) => rhombus(38, 90, "solid", color),
  },
};

const BLANK = square(SIZE, "solid", "transparent");
const CASE = drawCase();
const PAD_PICTURES = COLORS.map((color) => ({
  color,
  on: drawPad(PADS[color], true),
  off: drawPad(PADS[color], false),
}));

/** The toy in play. Its display gives the length of the round. */
export function toyDraw(toy: Toy): Image {
  return drawToy(litPads(toy), toy.game.roundLength, (timeLeft(toy) ?? 0) * LAMPS);
}

/** The toy with the pads in `lit` alight, `count` on its display, and `lamps` of its timer on. */
export function drawToy(lit: readonly Color[], count?: number, lamps = 0): Image {
  const pads = PAD_PICTURES.map(({ color, on, off }) => (lit.includes(color) ? on : off));
  return drawTimer(lamps, overlay(drawHub(count), ...pads, CASE));
}

function drawCase(): Image {
  const top = overlay(
    circle(256, "solid", "#0b0c1a"),
    circle(268, "solid", "#23243f"),
    circle(271, "solid", "#4a4f80"),
  );
  const side = placeImage(circle(271, "solid", "#05050c"), CENTER, CENTER + 8, BLANK);
  return overlay(top, side);
}

function drawPad({ corner, shade, unlit, lit, symbol }: Pad, isLit: boolean): Image {
  const layers: readonly (readonly [swell: number, color: string])[] = isLit
    ? [
        [14, `${lit}30`],
        [8, `${lit}60`],
        [3, "#ffffff"],
        [-2, lit],
      ]
    : [
        [0, shade],
        [-7, unlit],
      ];
  const fill = (below: Image, outline: readonly Posn[], color: string): Image =>
    scenePolygon(
      below,
      outline.map((point) => inQuarter(corner, point)),
      "solid",
      color,
    );
  const pad = layers.reduce(
    (below, [swell, color]) => fill(below, quarterRing(118 - swell, 246 + swell, 8 - swell), color),
    BLANK,
  );
  const glossy = fill(pad, quarterRing(219, 226, 44), "#ffffff40");
  const { x, y } = inQuarter(corner, polar(178, Math.PI / 4));
  return placeImage(symbol(isLit ? "#0b0c1a" : shade), x, y, glossy);
}

/** The place in the toy of `point`, given from its center as if `corner` were the bottom right. */
function inQuarter(corner: Posn, point: Posn): Posn {
  return { x: CENTER + corner.x * point.x, y: CENTER + corner.y * point.y };
}

function drawHub(count: number | undefined): Image {
  const digits = count === undefined ? emptyImage : numeral(count);
  return overlay(
    scale(Math.min(3, 130 / imageWidth(digits)), digits),
    circle(76, "solid", "#0b0c1a"),
    circle(100, "solid", "#23243f"),
    circle(103, "solid", "#4a4f80"),
  );
}

/** A ring of lamps round the hub, which go out as the time runs down. */
function drawTimer(lamps: number, scene: Image): Image {
  let drawn = scene;
  for (let lamp = 0; lamp < LAMPS; lamp++) {
    const color = lamp < lamps ? "#f3f0e6" : "#0b0c1a";
    const { x, y } = polar(88, 2 * Math.PI * (lamp / LAMPS - 0.25), { x: CENTER, y: CENTER });
    drawn = placeImage(circle(4.5, "solid", color), x, y, drawn);
  }
  return drawn;
}
