/** Racket 8.7's recorded answers, and a way to put the same questions to posn/image. */
import { readFileSync } from "node:fs";
import * as images from "../../src/image/index.ts";

export function fixture(name: string) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url));
}

export function recorded(name: string) {
  const lines = fixture(name).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function functionNamed(name: string) {
  if (name === "list") return (...items) => items;
  if (name === "make-posn") return (x, y) => ({ x, y });
  const words = name.replace("->", "-to-");
  return Reflect.get(
    images,
    words.replace(/[-/+](\w)/g, (_, letter) => letter.toUpperCase()),
  );
}

function atom(token: string) {
  if (token.startsWith('"')) return JSON.parse(token);
  if (token.startsWith("#")) return token === "#t" || null;
  const [numerator, denominator = 1] = token.split("/").map(Number);
  return numerator / denominator;
}

/** The value of a Racket expression made of calls to 2htdp/image. */
export function evaluate(source: string) {
  const tokens = source.match(/"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/g).reverse();
  function next() {
    const token = tokens.pop();
    if (token !== "(") return atom(token);
    const call = functionNamed(tokens.pop());
    const args = [];
    while (tokens.at(-1) !== ")") args.push(next());
    tokens.pop();
    return call(...args);
  }
  return next();
}

export function sizeOf(image: images.Image) {
  return [images.imageWidth(image), images.imageHeight(image), images.imageBaseline(image)];
}

/** The mean difference between two lists of colors, from 0 to 255, where either shows anything. */
export function colorDistance(colors: images.Rgba[], others: images.Rgba[]) {
  const shown = ({ red, green, blue, alpha }) =>
    [red, green, blue, 255].map((part) => (part * alpha) / 255);
  const distances = colors.flatMap((color, index) => {
    const [one, other] = [shown(color), shown(others[index])];
    if (one[3] === 0 && other[3] === 0) return [];
    return [Math.max(...one.map((part, at) => Math.abs(part - other[at])))];
  });
  return distances.reduce((sum, each) => sum + each, 0) / (distances.length || 1);
}
