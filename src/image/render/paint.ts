/** Draws images on a canvas. */
import { arimoFamily, createContext } from "#canvas";
import { checkImage, checkLength, reject } from "../check.ts";
import { type Figure, follow } from "../geometry/figure.ts";
import type { Bitmap, Image, Ink, Matrix, Pixels, Text } from "../image.ts";
import { checkPixelCount } from "../shapes/bitmap.ts";
import { roundToEven } from "../size.ts";
import { fontFamilies, letteringOf } from "../style/lettering.ts";
import { strokeOf } from "../style/stroke.ts";
import { forEachMark, type Mark } from "./marks.ts";

export type Context2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Pixels never change, so each set is copied to a canvas once, however often it is drawn. */
const sources = new WeakMap<Pixels, CanvasImageSource>();

/** Draws `image` with its top left corner at the origin of `context`, under its transform. */
export function paint(image: Image, context: Context2d): void {
  checkImage("paint", "image", image);
  if (typeof context?.save !== "function") reject("paint", "context", "a 2D context", context);
  context.save();
  forEachMark(image, (mark) => paintMark(mark, context));
  context.restore();
}

/**
 * Makes `canvas` show just `image`, with `density` of its pixels to each of the image's. Pass
 * `devicePixelRatio`, and give the canvas the image's size in CSS, for a sharp picture.
 */
export function paintCanvas(
  image: Image,
  canvas: HTMLCanvasElement | OffscreenCanvas,
  density = 1,
): void {
  checkImage("paintCanvas", "image", image);
  if (typeof canvas?.getContext !== "function") reject("paintCanvas", "canvas", "a canvas", canvas);
  checkLength("paintCanvas", "density", density);
  const width = Math.ceil(roundToEven(image.width) * density);
  const height = Math.ceil(roundToEven(image.height) * density);
  checkPixelCount("paintCanvas", width, height);
  // Setting a side allocates the canvas anew, even if it does not change.
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d") as Context2d;
  context.reset();
  context.scale(density, density);
  paint(image, context);
}

/** Draws one mark. */
export function paintMark(mark: Mark, context: Context2d): void {
  switch (mark.kind) {
    case "figure":
      paintFigure(mark.figure, mark.ink, context);
      break;
    case "text":
      paintText(mark.text, mark.matrix, context);
      break;
    case "bitmap":
      paintBitmap(mark.bitmap, mark.matrix, context);
      break;
    case "clip":
      context.save();
      outline(mark.figure, context);
      context.clip();
      break;
    case "unclip":
      context.restore();
  }
}

function outline(figure: Figure, context: Context2d): void {
  context.beginPath();
  if (figure.kind === "trace") {
    follow(figure, context);
    return;
  }
  const { left, top, right, bottom } = figure;
  const [width, height] = [right - left, bottom - top];
  const [x, y] = [left + width / 2, top + height / 2];
  if (figure.kind === "box") context.rect(left, top, width, height);
  // A browser has a quicker way with a circle than with an ellipse.
  else if (width === height) context.arc(x, y, width / 2, 0, 2 * Math.PI);
  else context.ellipse(x, y, width / 2, height / 2, 0, 0, 2 * Math.PI);
}

function paintFigure(figure: Figure, ink: Ink, context: Context2d): void {
  if (ink.kind === "fill") {
    context.fillStyle = ink.color;
    if (figure.kind === "box") {
      context.fillRect(
        figure.left,
        figure.top,
        figure.right - figure.left,
        figure.bottom - figure.top,
      );
    } else {
      outline(figure, context);
      context.fill();
    }
    return;
  }
  const { width, cap, join, dashes, dashOffset } = strokeOf(ink);
  context.strokeStyle = ink.color;
  // A canvas takes a shortcut for lines of one pixel, which leaves slopes faint and corners open.
  context.lineWidth = width === 1 ? 1.001 : width;
  context.lineCap = cap;
  context.lineJoin = join;
  context.lineDashOffset = dashOffset;
  context.setLineDash(dashes);
  outline(figure, context);
  context.stroke();
}

function paintText(text: Text, { a, b, c, d, e, f }: Matrix, context: Context2d): void {
  const { font, color } = text;
  const { letters, baseline, underline } = letteringOf(text);
  const style = `${font.italic ? "italic " : ""}${font.bold ? "bold " : ""}`;
  context.save();
  context.transform(a, b, c, d, e, f);
  context.font = `${style}${font.size}px ${fontFamilies(font, arimoFamily(font))}`;
  context.textAlign = "left";
  context.textBaseline = "alphabetic";
  context.fillStyle = color;
  for (const { letter, x } of letters) context.fillText(letter, x, baseline);
  if (underline) paintFigure({ kind: "box", ...underline }, { kind: "fill", color }, context);
  context.restore();
}

function sourceOf(pixels: Pixels): CanvasImageSource {
  const known = sources.get(pixels);
  if (known) return known;
  const context = createContext(pixels.width, pixels.height);
  const data = context.createImageData(pixels.width, pixels.height);
  data.data.set(pixels.rgba);
  context.putImageData(data, 0, 0);
  // A browser draws an ImageBitmap much faster than a canvas. Node has none.
  const source = context.canvas.transferToImageBitmap?.() ?? context.canvas;
  sources.set(pixels, source);
  return source;
}

function paintBitmap(
  { pixels, crisp }: Bitmap,
  { a, b, c, d, e, f }: Matrix,
  context: Context2d,
): void {
  context.imageSmoothingEnabled = !crisp;
  // A photograph that is much reduced would otherwise come out grainy.
  context.imageSmoothingQuality = Math.hypot(a, b) < 0.75 ? "medium" : "low";
  if (b === 0 && c === 0 && a > 0 && d > 0) {
    context.drawImage(sourceOf(pixels), e, f, a * pixels.width, d * pixels.height);
    return;
  }
  context.save();
  context.transform(a, b, c, d, e, f);
  context.drawImage(sourceOf(pixels), 0, 0);
  context.restore();
}
