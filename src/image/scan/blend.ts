/**
 * Colors as 32 bits: red in the lowest byte and alpha in the highest, and each color multiplied by
 * the alpha. They are mixed with Cairo's rounding, which decides whether the order of shapes shows.
 */
import type { HexColor } from "../image.ts";

const EVEN_BYTES = 0x00ff00ff;

/** What is added before dividing by 255. Cairo rounds a little lower in `mixed`. */
const [HALF, UNDER_HALF] = [0x00800080, 0x007f007f];

function scaled(color: number, factor: number, half: number): number {
  const even = (Math.imul(color & EVEN_BYTES, factor) + half) | 0;
  const odd = (Math.imul((color >>> 8) & EVEN_BYTES, factor) + half) | 0;
  const low = ((even + ((even >>> 8) & EVEN_BYTES)) >>> 8) & EVEN_BYTES;
  return low | ((odd + ((odd >>> 8) & EVEN_BYTES)) & ~EVEN_BYTES);
}

export function isOpaque(color: number): boolean {
  return color >>> 24 === 255;
}

/** `ink` in place of a part of a pixel, from 0 to 255: for opaque ink, or on a blank page. */
export function mixed(ink: number, coverage: number, ground: number): number {
  return (scaled(ink, coverage, UNDER_HALF) + scaled(ground, 255 - coverage, UNDER_HALF)) | 0;
}

/** Any `ink` that covers a part of a pixel of `ground`. */
export function over(ink: number, coverage: number, ground: number): number {
  const source = scaled(ink, coverage, HALF);
  return (source + scaled(ground, 255 - (source >>> 24), HALF)) | 0;
}

export function packedColor(color: HexColor): number {
  const rgba = Number.parseInt(color.slice(1), 16);
  const alpha = rgba & 255;
  const channel = (shift: number): number =>
    Math.round((((rgba >>> shift) & 255) * alpha * 257) / 255) >> 8;
  return channel(24) | (channel(16) << 8) | (channel(8) << 16) | (alpha << 24);
}

/** The color of a pixel of a bitmap, whose bytes are not multiplied by its alpha. */
export function multiplied(pixel: number): number {
  return isOpaque(pixel) ? pixel : scaled(pixel | 0xff000000, pixel >>> 24, HALF);
}

/** Are the four pixels from `index` all opaque? Most are, so testing four at once saves time. */
function areOpaque(colors: Int32Array, index: number): boolean {
  const first = (colors[index] as number) & (colors[index + 1] as number);
  return isOpaque(first & (colors[index + 2] as number) & (colors[index + 3] as number));
}

/** Turns `colors` into the bytes of a bitmap, in place. */
export function divideByAlpha(colors: Int32Array): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(colors.buffer, colors.byteOffset, colors.byteLength);
  for (let index = 0; index < colors.length; index++) {
    while (index + 4 < colors.length && areOpaque(colors, index)) index += 4;
    const alpha = (colors[index] as number) >>> 24;
    if (alpha === 255 || alpha === 0) continue;
    for (let at = 4 * index; at < 4 * index + 3; at++) {
      rgba[at] = (255 * (rgba[at] as number)) / alpha;
    }
  }
  return rgba;
}
