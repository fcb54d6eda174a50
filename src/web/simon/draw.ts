/** The round toy, drawn with posn/image. */
import {
  circle,
  emptyImage,
  type Image,
  imageWidth,
  overlay,
  type Posn,
  pen,
  placeImage,
  rhombus,
  scale,
  scenePolygon,
  square,
  triangle,
} from "../../image/index.ts";
import { numeral } from "../../programs/invaders/sprites.ts";
import type { Color } from "../../programs/simon/index.ts";
import { litPads, type Toy, timeLeft } from "./toy.ts";

const SIZE = 560;
const CENTER = SIZE / 2;
const CLEAR = "#00000000";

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

/** The toy in play. Its display gives the length of the round. */
export function toyDraw(toy: Toy): Image {
  return drawToy(litPads(toy), toy.game.roundLength, timeLeft(toy));
}

/** The toy with the pads in `lit` alight, `count` on its display, and a share of its timer left. */
export function drawToy(lit: readonly Color[], count?: number, time = 0): Image {
  const pads = Object.entries(PADS).reduce(
    (scene, [color, pad]) => drawPad(pad, lit.includes(color as Color), scene),
    drawCase(),
  );
  return drawTimer(time, overlay(drawHub(count), pads));
}

function drawCase(): Image {
  const top = overlay(
    circle(256, "solid", "#0b0c1a"),
    circle(268, "solid", "#23243f"),
    circle(271, "solid", "#4a4f80"),
  );
  const side = placeImage(
    circle(271, "solid", "#05050c"),
    CENTER,
    CENTER + 8,
    square(SIZE, 0, CLEAR),
  );
  return overlay(top, side);
}

function drawPad({ corner, shade, unlit, lit, symbol }: Pad, isLit: boolean, scene: Image): Image {
  const face = padOutline(corner, 128, 236, 18);
  const layers: readonly Layer[] = isLit
    ? [
        { outline: face, swell: 52, color: `${lit}26` },
        { outline: face, swell: 38, color: `${lit}55` },
        { outline: face, swell: 26, color: "#ffffff" },
        { outline: face, swell: 16, color: lit },
      ]
    : [
        { outline: face, swell: 20, color: shade },
        { outline: padOutline(corner, 137, 227, 27), swell: 24, color: unlit },
      ];
  const gloss = { outline: padOutline(corner, 222, 222, 46), swell: 6, color: "#ffffff40" };
  const { x, y } = pointAt(corner, 178, Math.PI / 4);
  const mark = symbol(isLit ? "#0b0c1a" : shade);
  return placeImage(mark, x, y, [...layers, gloss].reduce(drawLayer, scene));
}

/** A polygon that a round pen has made `swell` wider, and so given round corners. */
interface Layer {
  readonly outline: readonly Posn[];
  readonly swell: number;
  readonly color: string;
}

function drawLayer(scene: Image, { outline, swell, color }: Layer): Image {
  const edged = scenePolygon(scene, outline, "outline", pen(color, swell));
  return scenePolygon(edged, outline, "solid", color);
}

/** A quarter of a ring, which stays `margin` away from the toy's two axes. */
function padOutline(corner: Posn, inner: number, outer: number, margin: number): Posn[] {
  return [...arc(corner, outer, margin), ...arc(corner, inner, margin).reverse()];
}

function arc(corner: Posn, radius: number, margin: number): Posn[] {
  const pieces = 24;
  const start = Math.asin(margin / radius);
  const sweep = Math.PI / 2 - 2 * start;
  return Array.from({ length: pieces + 1 }, (_, index) =>
    pointAt(corner, radius, start + (sweep * index) / pieces),
  );
}

function pointAt(corner: Posn, radius: number, angle: number): Posn {
  const x = CENTER + corner.x * radius * Math.cos(angle);
  return { x, y: CENTER + corner.y * radius * Math.sin(angle) };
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
function drawTimer(time: number, scene: Image): Image {
  const lamps = 24;
  let drawn = scene;
  for (let lamp = 0; lamp < lamps; lamp++) {
    const color = lamp < time * lamps ? "#f3f0e6" : "#0b0c1a";
    const { x, y } = pointAt({ x: 1, y: 1 }, 88, ((2 * lamp) / lamps - 0.5) * Math.PI);
    drawn = placeImage(circle(4.5, "solid", color), x, y, drawn);
  }
  return drawn;
}
