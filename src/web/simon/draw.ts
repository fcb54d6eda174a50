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
  sceneLine,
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
  readonly unlit: string;
  readonly lit: string;
  /** Tells the pads apart without their colors. */
  readonly symbol: (color: string) => Image;
}

const PADS: Readonly<Record<Color, Pad>> = {
  green: {
    corner: { x: -1, y: -1 },
    unlit: "#12854a",
    lit: "#5dffa8",
    symbol: (color) => triangle(50, "solid", color),
  },
  red: {
    corner: { x: 1, y: -1 },
    unlit: "#b8261f",
    lit: "#ff8f85",
    symbol: (color) => circle(22, "solid", color),
  },
  yellow: {
    corner: { x: -1, y: 1 },
    unlit: "#c48f00",
    lit: "#fff07a",
    symbol: (color) => square(40, "solid", color),
  },
  blue: {
    corner: { x: 1, y: 1 },
    unlit: "#1f55c4",
    lit: "#86ccff",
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

function drawPad({ corner, unlit, lit, symbol }: Pad, isLit: boolean, scene: Image): Image {
  const face = padOutline(corner, 128, 236, 18);
  const layers: readonly (readonly [Posn[], number, string])[] = isLit
    ? [
        [face, 52, `${lit}26`],
        [face, 38, `${lit}55`],
        [face, 26, "#ffffff"],
        [face, 16, lit],
        [padOutline(corner, 152, 212, 42), 30, lit],
      ]
    : [
        [face, 20, unlit],
        [face, 0, unlit],
      ];
  const pad = layers.reduce((below, layer) => drawRounded(...layer, below), scene);
  const gloss = arc(corner, 228, 40);
  const glossy = gloss.slice(1).reduce((below, to, index) => {
    const from = gloss[index] as Posn;
    return sceneLine(below, from.x, from.y, to.x, to.y, pen("#ffffff40", 6, "solid", "butt"));
  }, pad);
  const { x, y } = pointAt(corner, 182, Math.PI / 4);
  return placeImage(symbol(isLit ? "#0b0c1a" : "#00000055"), x, y, glossy);
}

/** A polygon that a round pen has made `swell` wider, and so given round corners. */
function drawRounded(outline: Posn[], swell: number, color: string, scene: Image): Image {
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
