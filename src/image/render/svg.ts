/** Images as SVG. It needs no canvas, and text stays text. */

import { checkImage, checkLength } from "../check.ts";
import { toBase64 } from "../files/bytes.ts";
import { encodePng } from "../files/png.ts";
import { type Figure, follow, type Trace } from "../geometry/figure.ts";
import type { Bitmap, HexColor, Image, Ink, Matrix, Pixels, Text } from "../image.ts";
import { imageHeight, imageWidth } from "../size.ts";
import { rgbaOf } from "../style/color.ts";
import { letterWidth } from "../style/font.ts";
import { fontFamilies, letteringOf } from "../style/lettering.ts";
import { strokeOf } from "../style/stroke.ts";
import { forEachMark } from "./marks.ts";

/** An attribute whose value is undefined is left out. */
type Attributes = Readonly<Record<string, string | number | undefined>>;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function decimal(value: number): string {
  return String(Number(value.toFixed(4)));
}

function element(name: string, attributes: Attributes, content?: string): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? decimal(value) : escaped(value)}"`;
  }
  return content === undefined ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}

function colored(property: "fill" | "stroke", color: HexColor): Attributes {
  const { alpha } = rgbaOf(color);
  return {
    [property]: color.slice(0, 7),
    [`${property}-opacity`]: alpha < 255 ? alpha / 255 : undefined,
  };
}

function inked(ink: Ink): Attributes {
  if (ink.kind === "fill") return colored("fill", ink.color);
  const { width, cap, join, dashes, dashOffset } = strokeOf(ink);
  return {
    fill: "none",
    ...colored("stroke", ink.color),
    "stroke-width": width,
    "stroke-linecap": cap,
    "stroke-linejoin": join,
    ...(dashes.length > 0 && {
      "stroke-dasharray": dashes.map(decimal).join(" "),
      "stroke-dashoffset": dashOffset,
    }),
  };
}

function pathData(trace: Trace): string {
  let data = "";
  const command =
    (letter: string) =>
    (...numbers: number[]): void => {
      data += letter + numbers.map(decimal).join(" ");
    };
  follow(trace, {
    moveTo: command("M"),
    lineTo: command("L"),
    bezierCurveTo: command("C"),
    closePath: command("Z"),
  });
  return data;
}

function figureElement(figure: Figure, style: Attributes): string {
  if (figure.kind === "trace") return element("path", { d: pathData(figure), ...style });
  const { left, top, right, bottom } = figure;
  const [rx, ry] = [(right - left) / 2, (bottom - top) / 2];
  if (figure.kind === "oval" && rx > 0 && ry > 0) {
    return element("ellipse", { cx: left + rx, cy: top + ry, rx, ry, ...style });
  }
  // A `rect` with no width or height would lose its outline.
  const d = `M${decimal(left)} ${decimal(top)}H${decimal(right)}V${decimal(bottom)}H${decimal(left)}Z`;
  return element("path", { d, ...style });
}

function transformOf({ a, b, c, d, e, f }: Matrix): string {
  return `matrix(${[a, b, c, d, e, f].map(decimal).join(" ")})`;
}

function textElement(text: Text, matrix: Matrix): string {
  const { font, color } = text;
  const { letters, baseline } = letteringOf(text);
  const spaced = letters.flatMap(({ letter, x }, index) => {
    const end = x + letterWidth(letter, font);
    const isBeforeGap = (letters[index + 1]?.x ?? end) > end;
    return isBeforeGap
      ? [
          { letter, x },
          { letter: " ", x: end },
        ]
      : [{ letter, x }];
  });
  const attributes = {
    transform: transformOf(matrix),
    x: spaced.map(({ x }) => x).join(" ") || undefined,
    y: baseline,
    "font-family": fontFamilies(font, "Arimo"),
    "font-size": font.size,
    "font-style": font.italic ? "italic" : undefined,
    "font-weight": font.bold ? "bold" : undefined,
    "text-decoration": font.underline ? "underline" : undefined,
    ...colored("fill", color),
  };
  return element("text", attributes, escaped(spaced.map(({ letter }) => letter).join("")));
}

/** A name that follows from the content, so that two SVGs on one page cannot mix up their parts. */
function idOf(content: string): string {
  let hash = 0;
  for (let at = 0; at < content.length; at++)
    hash = (hash * 131 + content.charCodeAt(at)) % (2 ** 45 - 55);
  return `posn-${hash.toString(36)}`;
}

/** An SVG document of `image`, or of its top left `width` by `height` pixels. */
export function toSvg(image: Image, width?: number, height?: number): string {
  checkImage("toSvg", "image", image);
  const size = { width: width ?? imageWidth(image), height: height ?? imageHeight(image) };
  checkLength("toSvg", "width", size.width);
  checkLength("toSvg", "height", size.height);
  const definitions = new Map<string, string>();
  const bitmapIds = new Map<Pixels, string>();
  const body: string[] = [];

  function define(name: string, attributes: Attributes, content?: string): string {
    const id = idOf(element(name, attributes, content));
    definitions.set(id, element(name, { id, ...attributes }, content));
    return id;
  }

  function bitmapElement({ pixels, crisp }: Bitmap, matrix: Matrix): string {
    const id =
      bitmapIds.get(pixels) ??
      define("image", {
        width: pixels.width,
        height: pixels.height,
        href: `data:image/png;base64,${toBase64(encodePng(pixels))}`,
      });
    bitmapIds.set(pixels, id);
    const style = crisp ? "image-rendering:pixelated" : undefined;
    return element("use", { href: `#${id}`, transform: transformOf(matrix), style });
  }

  forEachMark(image, (mark) => {
    switch (mark.kind) {
      case "figure":
        return body.push(figureElement(mark.figure, inked(mark.ink)));
      case "text":
        return body.push(textElement(mark.text, mark.matrix));
      case "bitmap":
        return body.push(bitmapElement(mark.bitmap, mark.matrix));
      case "clip":
        return body.push(
          `<g clip-path="url(#${define("clipPath", {}, figureElement(mark.figure, {}))})">`,
        );
      case "unclip":
        return body.push("</g>");
    }
  });
  const defs =
    definitions.size > 0 ? [element("defs", {}, [...definitions.values()].join("\n"))] : [];
  const viewBox = `0 0 ${decimal(size.width)} ${decimal(size.height)}`;
  const root = { xmlns: "http://www.w3.org/2000/svg", ...size, viewBox, "stroke-miterlimit": 10 };
  return element("svg", root, ["", ...defs, ...body, ""].join("\n"));
}
