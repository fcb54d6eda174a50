/** Bitmaps from picture files. A file's header gives its size; its pixels wait until they are drawn. */
import { codecs } from "#canvas";
import { ImageError, ImageLimitError, reject } from "../check.ts";
import type { Image } from "../image.ts";
import { type BitmapOptions, bitmapOf, checkPixelCount } from "../shapes/bitmap.ts";
import { decodeBmp } from "./bmp.ts";
import { decodeGif } from "./gif.ts";
import { decodePng } from "./png.ts";

type Size = readonly [width: number, height: number];

interface Format {
  readonly name: string;
  /** The bytes that every such file starts with. */
  readonly signature: readonly number[];
  size(file: DataView): Size;
  decode(bytes: Uint8Array): ArrayLike<number>;
}

/** The size stands in the first segment that starts a frame. */
function jpegSize(file: DataView): Size {
  let at = 2;
  for (;;) {
    const marker = file.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return [file.getUint16(at + 7), file.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + file.getUint16(at + 2);
  }
}

const FORMATS: readonly Format[] = [
  {
    name: "PNG",
    signature: [0x89, 0x50, 0x4e, 0x47],
    size: (file) => [file.getUint32(16), file.getUint32(20)],
    decode: decodePng,
  },
  {
    name: "JPEG",
    signature: [0xff, 0xd8],
    size: jpegSize,
    decode: (bytes) => codecs.jpeg().decode(bytes, { useTArray: true }).data,
  },
  {
    name: "GIF",
    signature: [0x47, 0x49, 0x46],
    size: (file) => [file.getUint16(6, true), file.getUint16(8, true)],
    decode: decodeGif,
  },
  {
    name: "BMP",
    signature: [0x42, 0x4d],
    size: (file) => [Math.abs(file.getInt32(18, true)), Math.abs(file.getInt32(22, true))],
    decode: decodeBmp,
  },
];

function reading<T>(format: Format, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof ImageLimitError) throw cause;
    const why = cause instanceof RangeError ? "it is cut short" : (cause as Error).message;
    throw new ImageError(`the picture is a ${format.name} file that cannot be read: ${why}`);
  }
}

/** The picture in a PNG, JPEG, GIF or BMP file. Of an animated GIF, that is the first frame. */
export function bitmapFromBytes(bytes: Uint8Array, options?: BitmapOptions): Image {
  if (!(bytes instanceof Uint8Array)) reject("bitmapFromBytes", "bytes", "a Uint8Array", bytes);
  const format = FORMATS.find(({ signature }) => signature.every((byte, at) => bytes[at] === byte));
  if (!format) throw new ImageError("the picture is not a PNG, JPEG, GIF or BMP file");
  // A copy, since the caller may change the bytes before they are decoded.
  const file = new Uint8Array(bytes);
  const [width, height] = reading(format, () => format.size(new DataView(file.buffer)));
  checkPixelCount("bitmapFromBytes", width, height);
  let decoded: Uint8ClampedArray | undefined;
  const pixels = {
    width,
    height,
    get rgba(): Uint8ClampedArray {
      decoded ??= new Uint8ClampedArray(reading(format, () => format.decode(file)));
      return decoded;
    },
  };
  return bitmapOf(pixels, options);
}
