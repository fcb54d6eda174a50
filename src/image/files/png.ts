/** PNG files, to and from pixels. */
import { codecs } from "#canvas";
import type { Pixels } from "../image.ts";
import { decodeByPasses, PNG_HEADER } from "./png-passes.ts";

/** The PNG file of `pixels`. */
export function encodePng({ width, height, rgba }: Pixels): Uint8Array {
  return codecs.png().encode({ width, height, data: rgba });
}

/** The bytes of a PNG file's pixels, whatever its depth and its kind of color. */
export function decodePng(bytes: Uint8Array): ArrayLike<number> {
  // The library misreads an interlaced file whose samples are smaller than a byte.
  const isPacked = (bytes[PNG_HEADER.depth] ?? 8) < 8;
  if (isPacked && bytes[PNG_HEADER.isInterlaced]) return decodeByPasses(bytes, decodePng);
  const { width, height, depth, channels, data, palette, transparency } = codecs
    .png()
    .decode(bytes);
  if (depth === 8 && channels === 4) return data;
  const largest = 2 ** depth - 1;
  const bytesPerRow = Math.ceil((width * depth) / 8);

  /** Samples of fewer than eight bits are packed into bytes, and each row starts a new byte. */
  function samplesAt(x: number, y: number): number[] {
    const at = (y * width + x) * channels;
    if (depth >= 8) return [...data.subarray(at, at + channels)];
    const byte = data[y * bytesPerRow + ((x * depth) >> 3)] ?? 0;
    return [(byte >> (8 - depth - ((x * depth) & 7))) & largest];
  }

  function colorOf(samples: readonly number[]): readonly number[] {
    if (palette && channels === 1) return palette[samples[0] ?? 0] ?? [];
    if (transparency && samples.every((sample, index) => sample === transparency[index])) {
      return [0, 0, 0, 0];
    }
    const levels = samples.map((sample) => (255 * sample) / largest);
    const [gray = 0, alpha = 255] = levels;
    return channels <= 2 ? [gray, gray, gray, alpha] : levels;
  }

  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rgba.set(colorOf(samplesAt(x, y)), 4 * (y * width + x));
  }
  return rgba;
}
