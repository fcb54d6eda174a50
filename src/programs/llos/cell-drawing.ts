/**
 * Box-and-arrow diagrams of cons cells, of any type that can say what its parts are.
 * `posn/llos` leaves this out, so that it loads no image code.
 */

import {
  circle,
  type Image,
  imageWidth,
  line,
  overlay,
  type Posn,
  pen,
  placeImage,
  placeImageAlign,
  rectangle,
  sceneCurve,
  sceneLine,
  scenePolygon,
  textFont,
} from "../../image/index.ts";
import { type Arrow, type Box, layOutCells, type Part, type Root, SIDE } from "./cell-layout.ts";

// Text is always on a fill, and lines are of middle tones, so a diagram suits light and dark pages.
const INK = "#1b1a2e";
const WIRE = "#7c7fa3";
const SHARED_WIRE = "#3b82ff";
const FILLS = {
  name: "#bcd3ff",
  atom: "#ffffff",
  marked: "#ffc62e",
  empty: "#e9e6f2",
  pointer: "#e9e6f2",
};

const MARGIN = 16;
const PADDING = 8;
const HEAD_LENGTH = 9;

/** A diagram of `roots`. A cell that is shared is drawn once, with an arrow from each owner. */
export function drawCells<V>(roots: readonly Root<V>[], partOf: (value: V) => Part<V>): Image {
  const { boxes, arrows } = layOutCells(
    roots,
    partOf,
    (label) => imageWidth(lettering(label)) + 2 * PADDING,
  );
  const width = Math.max(0, ...boxes.map((box) => box.x + box.width)) + 2 * MARGIN;
  const height = Math.max(0, ...boxes.map((box) => box.y + SIDE)) + 2 * MARGIN;
  const blank = rectangle(width, height, "solid", "transparent");
  return arrows.reduce(placeArrow, boxes.reduce(placeBox, blank));
}

function placeBox(scene: Image, box: Box): Image {
  const outline = rectangle(box.width, SIDE, "outline", pen(WIRE, 2));
  const image = overlay(
    outline,
    contentOf(box),
    rectangle(box.width, SIDE, "solid", FILLS[box.kind]),
  );
  const { x, y } = inScene(box);
  return placeImageAlign(image, x, y, "left", "top", scene);
}

function contentOf({ kind, label }: Box): Image {
  if (kind === "empty") return line(SIDE - 10, 10 - SIDE, pen(INK, 2));
  return lettering(label, kind === "marked");
}

function lettering(label: string, underlined = false): Image {
  return textFont(label, 15, INK, null, "swiss", "normal", "bold", underlined);
}

/** An arrow to a shared cell is a dashed curve, which comes in at that cell's lower left corner. */
function placeArrow(scene: Image, arrow: Arrow): Image {
  const from = inScene(arrow.from);
  const to = inScene(arrow.to);
  const color = arrow.shared ? SHARED_WIRE : WIRE;
  const wired = arrow.shared
    ? placeDetour(scene, from, to)
    : sceneLine(scene, from.x, from.y, to.x, to.y, pen(color, 2));
  const heading = arrow.shared ? -Math.PI / 4 : Math.atan2(to.y - from.y, to.x - from.x);
  const headed = scenePolygon(wired, arrowhead(to, heading), "solid", color);
  return placeImage(circle(4, "solid", color), from.x, from.y, headed);
}

function placeDetour(scene: Image, from: Posn, to: Posn): Image {
  const departure = to.y < from.y ? 90 : 270;
  // A pull is a share of the curve's length. This one bends long and short curves equally far.
  const pull = SIDE / Math.hypot(to.x - from.x, to.y - from.y);
  const dashes = pen(SHARED_WIRE, 2, "short-dash");
  return sceneCurve(scene, from.x, from.y, departure, pull, to.x, to.y, 45, pull, dashes);
}

function arrowhead(tip: Posn, heading: number): Posn[] {
  const barb = (angle: number): Posn => ({
    x: tip.x - HEAD_LENGTH * Math.cos(angle),
    y: tip.y - HEAD_LENGTH * Math.sin(angle),
  });
  return [tip, barb(heading - Math.PI / 6), barb(heading + Math.PI / 6)];
}

function inScene({ x, y }: Posn): Posn {
  return { x: x + MARGIN, y: y + MARGIN };
}
