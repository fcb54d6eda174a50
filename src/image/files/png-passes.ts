/**
 * Adam7 interlacing, for files of under eight bits to a pixel, which fast-png misreads. Such a file
 * holds seven smaller pictures. Each is given to the library as a file that is not interlaced.
 */
import { codecs } from "#canvas";
import { joinedBytes } from "./bytes.ts";

/** A pass has every `xStep`th pixel from `x`, of every `yStep`th row from `y`. */
const PASSES = [
  { x: 0, y: 0, xStep: 8, yStep: 8 },
  { x: 4, y: 0, xStep: 8, yStep: 8 },
  { x: 0, y: 4, xStep: 4, yStep: 8 },
  { x: 2, y: 0, xStep: 4, yStep: 4 },
  { x: 0, y: 2, xStep: 2, yStep: 4 },
  { x: 1, y: 0, xStep: 2, yStep: 2 },
  { x: 0, y: 1, xStep: 1, yStep: 2 },
];

/** Where the header's fields are. */
export const PNG_HEADER = { width: 16, height: 20, depth: 24, isInterlaced: 28 } as const;

const SIGNATURE_LENGTH = 8;

/** A chunk has its length and its type before its data, and a checksum after. */
const CHUNK_FRAME = 12;

/** The pixels of an interlaced file of one sample to a pixel. `decode` reads a plain file. */
export function decodeByPasses(
  bytes: Uint8Array,
  decode: (plain: Uint8Array) => ArrayLike<number>,
): Uint8ClampedArray {
  const { zlibSync, unzlibSync } = codecs.zlib();
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [file.getUint32(PNG_HEADER.width), file.getUint32(PNG_HEADER.height)];
  const { head, data } = partsOf(bytes, file);
  const rgba = new Uint8ClampedArray(4 * width * height);
  // This is an upper bound: a row has at most one byte for each pixel, and a filter byte.
  let rows = unzlibSync(data, { out: new Uint8Array(2 * width * height) });
  for (const { x, y, xStep, yStep } of PASSES) {
    const [across, down] = [Math.ceil((width - x) / xStep), Math.ceil((height - y) / yStep)];
    if (across <= 0 || down <= 0) continue;
    const length = down * (1 + Math.ceil((across * file.getUint8(PNG_HEADER.depth)) / 8));
    const pass = decode(plainFile(head, across, down, zlibSync(rows.subarray(0, length))));
    rows = rows.subarray(length);
    for (let pixel = 0; pixel < across * down; pixel++) {
      const at = (y + yStep * Math.floor(pixel / across)) * width + x + xStep * (pixel % across);
      for (let part = 0; part < 4; part++) rgba[4 * at + part] = pass[4 * pixel + part] ?? 0;
    }
  }
  return rgba;
}

/** All that comes before a file's pixels, and the compressed pixels. */
function partsOf(bytes: Uint8Array, file: DataView): { head: Uint8Array; data: Uint8Array } {
  const pieces: Uint8Array[] = [];
  let head: Uint8Array | undefined;
  for (let at = SIGNATURE_LENGTH; ; at += CHUNK_FRAME + file.getUint32(at)) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "IDAT") {
      head ??= bytes.subarray(0, at);
      pieces.push(bytes.subarray(at + 8, at + 8 + file.getUint32(at)));
    } else if (head) {
      return { head, data: joinedBytes(pieces) };
    }
  }
}

function plainFile(head: Uint8Array, width: number, height: number, data: Uint8Array): Uint8Array {
  const bytes = joinedBytes([head, chunk("IDAT", data), chunk("IEND", new Uint8Array())]);
  const file = new DataView(bytes.buffer);
  file.setUint32(PNG_HEADER.width, width);
  file.setUint32(PNG_HEADER.height, height);
  file.setUint8(PNG_HEADER.isInterlaced, 0);
  return bytes;
}

/** The checksum stays blank, as the library does not look at it. */
function chunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(CHUNK_FRAME + data.length);
  new DataView(bytes.buffer).setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  return bytes;
}
