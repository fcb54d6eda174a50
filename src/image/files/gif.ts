/**
 * The first frame of a GIF file. The library reads its headers. Its own unpacking is not used: on a
 * damaged file that writes to standard output, and can loop forever.
 */
import { codecs } from "#canvas";
import { checkPixelCount } from "../shapes/bitmap.ts";

const LONGEST_CODE = 12;

/** An interlaced frame's rows come in four passes, each with its first row and its stride. */
const PASSES = [
  { first: 0, stride: 8 },
  { first: 4, stride: 8 },
  { first: 2, stride: 4 },
  { first: 1, stride: 2 },
];

/** The bytes of the first frame's pixels. */
export function decodeGif(bytes: Uint8Array): Uint8Array {
  const reader = new (codecs.gif().GifReader)(bytes);
  const frame = reader.frameInfo(0);
  checkPixelCount("bitmapFromBytes", frame.width, frame.height);
  const indexes = unpack(bytes.subarray(frame.data_offset), frame.width * frame.height);
  const palette = bytes.subarray(frame.palette_offset ?? bytes.length);
  const rgba = new Uint8Array(4 * reader.width * reader.height);
  for (const [row, y] of rowOrder(frame.height, frame.interlaced).entries()) {
    for (let x = 0; x < frame.width && frame.x + x < reader.width; x++) {
      const index = indexes[row * frame.width + x] ?? 0;
      if (index === frame.transparent_index) continue;
      const at = 4 * ((frame.y + y) * reader.width + frame.x + x);
      for (let part = 0; part < 3; part++) rgba[at + part] = palette[3 * index + part] ?? 0;
      rgba[at + 3] = 255;
    }
  }
  return rgba;
}

function rowOrder(height: number, isInterlaced: boolean): number[] {
  const rows = Array.from({ length: height }, (_, y) => y);
  if (!isInterlaced) return rows;
  return PASSES.flatMap(({ first, stride }) => rows.filter((y) => y % stride === first));
}

/** Undoes LZW compression, in which a code stands for a run of the pixels already unpacked. */
function unpack(data: Uint8Array, count: number): Uint8Array {
  const clear = 2 ** (data[0] ?? 0);
  const nextCode = codeReader(data.subarray(1));
  const indexes = new Uint8Array(count);
  // Code `clear + 2 + n` stands for the pixels from `starts[n]` to `starts[n + 1]`, inclusive.
  let starts: number[] = [];
  let at = 0;
  while (at < count) {
    const bits = Math.min(32 - Math.clz32(clear + 1 + starts.length), LONGEST_CODE);
    const code = nextCode(bits);
    if (code === clear) {
      starts = [];
      continue;
    }
    if (starts.length < 2 ** LONGEST_CODE) starts.push(at);
    if (code < clear) {
      indexes[at++] = code;
      continue;
    }
    const [first, last] = [starts[code - clear - 2], starts[code - clear - 1]];
    if (first === undefined || last === undefined) throw new Error("its pixels are garbled");
    for (let from = first; from <= last; from++) indexes[at++] = indexes[from] ?? 0;
  }
  return indexes;
}

/** Reads codes, lowest bit first, from blocks of bytes that each begin with their length. */
function codeReader(blocks: Uint8Array): (bits: number) => number {
  let [at, leftInBlock, held, heldBits] = [0, 0, 0, 0];
  return (bits) => {
    while (heldBits < bits) {
      leftInBlock ||= blocks[at++] ?? 0;
      if (leftInBlock-- === 0 || at >= blocks.length) throw new Error("it is cut short");
      held |= (blocks[at++] ?? 0) << heldBits;
      heldBits += 8;
    }
    const code = held & (2 ** bits - 1);
    held >>= bits;
    heldBits -= bits;
    return code;
  };
}
