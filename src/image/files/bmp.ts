/** BMP files. The libraries that read every kind of them need Node's Buffer, which browsers lack. */

/** Where the header's fields are. */
const PIXELS_AT = 10;
const INFO = 14;
const WIDTH = 18;
const HEIGHT = 22;
const DEPTH = 28;
const COMPRESSION = 30;
const MASKS = 54;

/** The values of the compression field. */
const UNCOMPRESSED = 0;
const RUN_LENGTHS = [1, 2];
const BIT_FIELDS = 3;

/** What a run of no pixels means, by its second byte. Any other byte counts pixels to copy. */
const END_OF_ROW = 0;
const END_OF_PICTURE = 1;
const JUMP = 2;

/** The bytes of a BMP file's pixels. */
export function decodeBmp(bytes: Uint8Array): Uint8ClampedArray {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const width = file.getInt32(WIDTH, true);
  const height = Math.abs(file.getInt32(HEIGHT, true));
  const isTopDown = file.getInt32(HEIGHT, true) < 0;
  const depth = file.getUint16(DEPTH, true);
  const compression = file.getUint32(COMPRESSION, true);
  const isKnown = [UNCOMPRESSED, ...RUN_LENGTHS, BIT_FIELDS].includes(compression);
  if (!isKnown || width < 0 || ![1, 2, 4, 8, 16, 24, 32].includes(depth))
    throw new Error("its kind of pixels is unknown");

  const read = RUN_LENGTHS.includes(compression) ? expandRuns : readRows;
  const pixels = read(file, width, height, depth);
  const colorOf = depth <= 8 ? paletteOf(file) : bitFieldsOf(file, depth);
  const rgba = new Uint8ClampedArray(4 * width * height);
  pixels.forEach((pixel, at) => {
    const row = Math.floor(at / width);
    rgba.set(colorOf(pixel), 4 * (width * (isTopDown ? row : height - 1 - row) + (at % width)));
  });
  const isAlphaUnused = rgba.every((byte, at) => at % 4 !== 3 || byte === 0);
  return isAlphaUnused ? rgba.map((byte, at) => (at % 4 === 3 ? 255 : byte)) : rgba;
}

/** Each pixel as a number of `depth` bits. Every row is padded to a multiple of four bytes. */
function readRows(file: DataView, width: number, height: number, depth: number): Uint32Array {
  const start = file.getUint32(PIXELS_AT, true);
  const stride = 4 * Math.ceil((width * depth) / 32);
  return new Uint32Array(width * height).map((_, index) => {
    const bit = (index % width) * depth;
    const at = start + stride * Math.floor(index / width) + Math.floor(bit / 8);
    if (depth <= 8) return (file.getUint8(at) >> (8 - depth - (bit % 8))) % 2 ** depth;
    if (depth === 24) return file.getUint16(at, true) + (file.getUint8(at + 2) << 16);
    return depth === 16 ? file.getUint16(at, true) : file.getUint32(at, true);
  });
}

/** Each pixel of a file that is compressed by run-length encoding. */
function expandRuns(file: DataView, width: number, height: number, depth: number): Uint8Array {
  const pixels = new Uint8Array(width * height);
  const perByte = depth === 4 ? 2 : 1;
  let [at, x, y] = [file.getUint32(PIXELS_AT, true), 0, 0];

  function put(byte: number, nth: number): void {
    const nibble = nth % 2 === 0 ? byte >> 4 : byte & 15;
    if (x < width) pixels[y * width + x++] = depth === 4 ? nibble : byte;
  }

  while (y < height) {
    const [count, value] = [file.getUint8(at++), file.getUint8(at++)];
    if (count > 0) {
      for (let nth = 0; nth < count; nth++) put(value, nth);
    } else if (value === END_OF_PICTURE) {
      break;
    } else if (value === END_OF_ROW) {
      [x, y] = [0, y + 1];
    } else if (value === JUMP) {
      [x, y] = [x + file.getUint8(at++), y + file.getUint8(at++)];
    } else {
      for (let nth = 0; nth < value; nth++) put(file.getUint8(at + Math.floor(nth / perByte)), nth);
      at += 2 * Math.ceil(value / perByte / 2);
    }
  }
  return pixels;
}

/** A pixel of up to eight bits is an index into a table of colors, which follows the header. */
function paletteOf(file: DataView): (pixel: number) => number[] {
  const start = INFO + file.getUint32(INFO, true);
  return (pixel) => [2, 1, 0].map((part) => file.getUint8(start + 4 * pixel + part));
}

/** A larger pixel holds red, green, blue and perhaps alpha, each in the bits that its mask names. */
function bitFieldsOf(file: DataView, depth: number): (pixel: number) => number[] {
  let masks = depth === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff];
  if (file.getUint32(COMPRESSION, true) === BIT_FIELDS) {
    const hasAlpha = INFO + file.getUint32(INFO, true) >= MASKS + 16;
    masks = (hasAlpha ? [0, 4, 8, 12] : [0, 4, 8]).map((at) => file.getUint32(MASKS + at, true));
  }
  return (pixel) => masks.map((mask) => (255 * ((pixel & mask) >>> 0)) / mask);
}
