/** Images in words, for a screen reader. */
import { checkImage } from "../check.ts";
import type { Figure } from "../geometry/figure.ts";
import type { HexColor, Image, Ink } from "../image.ts";
import { forEachMark } from "../render/marks.ts";
import { imageHeight, imageWidth } from "../size.ts";
import { rgbaOf } from "../style/color.ts";
import { NAMED_COLORS } from "../style/color-names.ts";

const MOST_KINDS = 6;
const LONGEST_QUOTATION = 200;

const EVERYDAY_COLORS = [
  "black",
  "white",
  "gray",
  "red",
  "orange",
  "yellow",
  "gold",
  "green",
  "darkgreen",
  "cyan",
  "blue",
  "lightblue",
  "darkblue",
  "purple",
  "magenta",
  "pink",
  "brown",
];

const POLYGONS: Readonly<Record<number, string>> = { 3: "triangle", 4: "four-sided shape" };

function colorWord(color: HexColor): string {
  const { red, green, blue } = rgbaOf(color);
  const distance = (name: string): number => {
    const named = rgbaOf(NAMED_COLORS[name] ?? "");
    return Math.hypot(named.red - red, named.green - green, named.blue - blue);
  };
  const nearest = EVERYDAY_COLORS.reduce((best, name) =>
    distance(name) < distance(best) ? name : best,
  );
  return nearest.replace(/^(dark|light)/, "$1 ");
}

function figureWord(figure: Figure): string {
  if (figure.kind === "trace") {
    const isCurved = figure.steps.some((step) => step.controls);
    if (!figure.closed) return isCurved ? "curve" : "line";
    return isCurved ? "rounded shape" : (POLYGONS[figure.steps.length] ?? "polygon");
  }
  const isEven = Math.abs(figure.right - figure.left - (figure.bottom - figure.top)) < 0.01;
  if (figure.kind === "oval") return isEven ? "circle" : "ellipse";
  return isEven ? "square" : "rectangle";
}

function isInvisible(figure: Figure, ink: Ink): boolean {
  if (ink.color.endsWith("00")) return true;
  return (
    ink.kind === "fill" &&
    figure.kind === "box" &&
    (figure.left === figure.right || figure.top === figure.bottom)
  );
}

/** "an ellipse", "3 circles". */
function someOf(noun: string, count: number): string {
  if (count > 1) return `${count} ${noun}s`;
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

function quotation(texts: readonly string[]): string[] {
  const joined = texts.join(" ").replace(/\s+/g, " ").trim();
  if (joined === "") return [];
  const shown =
    joined.length > LONGEST_QUOTATION ? `${joined.slice(0, LONGEST_QUOTATION)}…` : joined;
  return [`the text “${shown}”`];
}

/** One sentence on the size of `image`, its text, and its shapes from the top one down. */
export function describeImage(image: Image): string {
  checkImage("describeImage", "image", image);
  const counts = new Map<string, number>();
  const colorWords = new Map<HexColor, string>();
  const texts: { text: string; x: number; y: number }[] = [];
  const count = (noun: string): void => void counts.set(noun, (counts.get(noun) ?? 0) + 1);
  forEachMark({ ...image, pinhole: null }, (mark) => {
    if (mark.kind === "text")
      texts.push({ text: mark.text.text, x: mark.matrix.e, y: mark.matrix.f });
    if (mark.kind === "bitmap") count("picture");
    if (mark.kind !== "figure" || isInvisible(mark.figure, mark.ink)) return;
    const { figure, ink } = mark;
    const color = colorWords.get(ink.color) ?? colorWord(ink.color);
    colorWords.set(ink.color, color);
    const isOutline = ink.kind !== "fill" && (figure.kind !== "trace" || figure.closed);
    count(`${color} ${figureWord(figure)}${isOutline ? " outline" : ""}`);
  });
  const inReadingOrder = texts.sort((one, other) => one.y - other.y || one.x - other.x);
  const kinds = [...counts].reverse().map(([noun, number]) => someOf(noun, number));
  const shapes =
    kinds.length > MOST_KINDS ? [...kinds.slice(0, MOST_KINDS - 1), "other shapes"] : kinds;
  const parts = [...quotation(inReadingOrder.map(({ text }) => text)), ...shapes];
  const size = `${imageWidth(image)} by ${imageHeight(image)}`;
  if (parts.length === 0) return `A blank image, ${size}.`;
  return `An image, ${size}, of ${new Intl.ListFormat("en").format(parts)}.`;
}
