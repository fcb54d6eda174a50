/** BMP files, of which the library knows only the plainest kind. */
import { codecs } from "#canvas";

/** Where the header's fields are. */
const PIXELS_AT = 10;
const WIDTH = 18;
const HEIGHT = 22;
const DEPTH = 28;
const COMPRESSION = 30;
const COLOR_COUNT = 46;

const RUN_LENGTH_COMPRESSIONS = [1, 2];

/** What a run of no pixels means, by its second byte. Any other byte counts pixels to copy. */
const END_OF_ROW = 0;
const END_OF_PICTURE = 1;
const JUMP = 2;

/** The bytes of a BMP file's pixels. */
export function decodeBmp(bytes: Uint8Array): Uint8ClampedArray {
  const given = new DataView(bytes.slice().buffer);
  const signedHeight = given.getInt32(HEIGHT, true);
  // The library knows only rows that run from the bottom up, and trusts an alpha that is unused.
  given.setInt32(HEIGHT, Math.abs(signedHeight), true);
  const hasRuns = RUN_LENGTH_COMPRESSIONS.includes(given.getUint32(COMPRESSION, true));
  const { width, height, data } = codecs.bmp()((hasRuns ? withoutRuns(given) : given).buffer);
  const hasAlpha = data.some((byte, at) => at % 4 === 3 && byte > 0);
  const rgba = hasAlpha ? data : data.map((byte, at) => (at % 4 === 3 ? 255 : byte));
  if (signedHeight > 0) return rgba;
  const upright = new Uint8ClampedArray(rgba.length);
  for (let y = 0; y < height; y++) {
    upright.set(rgba.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
  }
  return upright;
}

/** A file of the same picture as the run-length compressed `file`, with a byte to each pixel. */
function withoutRuns(file: DataView): DataView<ArrayBuffer> {
  const start = file.getUint32(PIXELS_AT, true);
  const header = new Uint8Array(file.buffer, 0, start);
  const stride = 4 * Math.ceil(file.getInt32(WIDTH, true) / 4);
  const plain = new Uint8Array(start + stride * file.getInt32(HEIGHT, true));
  plain.set(header);
  expandRuns(file, plain.subarray(start), stride);
  const view = new DataView(plain.buffer);
  const colorCount = file.getUint32(COLOR_COUNT, true) || 2 ** file.getUint16(DEPTH, true);
  view.setUint32(COLOR_COUNT, colorCount, true);
  view.setUint16(DEPTH, 8, true);
  return view;
}

function expandRuns(file: DataView, rows: Uint8Array, stride: number): void {
  const hasNibbles = file.getUint16(DEPTH, true) === 4;
  let [at, x, y] = [file.getUint32(PIXELS_AT, true), 0, 0];

  function put(byte: number, nth: number): void {
    const nibble = nth % 2 === 0 ? byte >> 4 : byte & 15;
    if (x < stride) rows[y * stride + x++] = hasNibbles ? nibble : byte;
  }

  while (y * stride < rows.length) {
    const [count, value] = [file.getUint8(at++), file.getUint8(at++)];
    if (count > 0) {
      for (let nth = 0; nth < count; nth++) put(value, nth);
    } else if (value === END_OF_PICTURE) {
      return;
    } else if (value === END_OF_ROW) {
      [x, y] = [0, y + 1];
    } else if (value === JUMP) {
      [x, y] = [x + file.getUint8(at++), y + file.getUint8(at++)];
    } else {
      const perByte = hasNibbles ? 2 : 1;
      for (let nth = 0; nth < value; nth++) put(file.getUint8(at + Math.floor(nth / perByte)), nth);
      at += 2 * Math.ceil(value / perByte / 2);
    }
  }
}
