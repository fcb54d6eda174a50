import { createCanvas, loadImage } from "@napi-rs/canvas";
import { GifWriter } from "omggif";
import { expect, onTestFinished, test, vi } from "vitest";
import * as images from "../../src/image/index.ts";
import { Random } from "../../src/random/index.ts";
import { colorDistance, evaluate, fixture, recorded, sizeOf } from "./recorded.ts";

const { bitmapFromBytes, color, freeze, imageToColorList, square } = images;
const RED = color(255, 0, 0);
const BLUE = color(0, 0, 255);

/** What another decoder, Skia's, makes of a picture file. */
async function skiaColors(bytes) {
  const picture = await loadImage(Buffer.from(bytes));
  const context = createCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  return Array.from({ length: data.length / 4 }, (_, at) =>
    color(...data.subarray(4 * at, 4 * at + 4)),
  );
}

test("every kind of image looks as Racket drew it, and most have its very pixels", () => {
  // Racket fades the rim of a scaled bitmap, and these bitmaps are all rim.
  const cases = recorded("pictures.jsonl").filter(({ source }) => !/scale.*bitmap/.test(source));
  const distances = cases.map(({ source, png }) => {
    const theirs = bitmapFromBytes(Buffer.from(png, "base64"));
    const ours = freeze(theirs.width, theirs.height, evaluate(source));
    const distance = colorDistance(imageToColorList(ours), imageToColorList(theirs));
    expect(distance, source).toBeLessThan(2);
    return distance;
  });
  expect(distances.filter((distance) => distance === 0).length).toBeGreaterThanOrEqual(50);
});

test.each([
  ["Light Grey", [211, 211, 211, 255]],
  ["green", [0, 255, 0, 255]],
  ["cornflower blue", [68, 64, 108, 255]],
  ["CornflowerBlue", [100, 149, 237, 255]],
  ["lightbrown", [183, 111, 87, 255]],
  ["transparent", [255, 255, 255, 0]],
  ["#f80", [255, 136, 0, 255]],
  ["#FF000080", [255, 0, 0, 128]],
])("the color %s is painted as %j", (name, parts) => {
  expect(imageToColorList(square(1, "solid", name))).toEqual([color(...parts)]);
});

test("a crisp bitmap keeps its pixels square when enlarged, and a plain one blends them", () => {
  const enlarged = (options) =>
    imageToColorList(images.scaleXy(2, 1, images.colorListToBitmap([RED, BLUE], 2, 1, options)));
  expect(enlarged({ crisp: true })).toEqual([RED, RED, BLUE, BLUE]);
  expect(enlarged({})[1].blue).toBeGreaterThan(0);
});

test("paintCanvas gives a dense screen more pixels, and wipes the frame before", () => {
  const canvas = createCanvas(1, 1);
  images.paintCanvas(square(10, "solid", "red"), canvas, 2);
  images.paintCanvas(images.circle(5, "solid", "blue"), canvas, 2);
  const pixel = (x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  expect([canvas.width, pixel(0, 0)[3], pixel(17, 10)]).toEqual([20, 0, [0, 0, 255, 255]]);
});

test("plain, bold and italic text are drawn in three different fonts", () => {
  const ink = (style, weight) =>
    imageToColorList(
      freeze(9, 40, images.textFont("l", 40, "black", null, "swiss", style, weight)),
    );
  const total = (colors) => colors.reduce((sum, { alpha }) => sum + alpha, 0);
  expect(total(ink("normal", "bold"))).toBeGreaterThan(1.3 * total(ink("normal", "normal")));
  expect(colorDistance(ink("italic", "normal"), ink("normal", "normal"))).toBeGreaterThan(50);
});

test("a PNG holds just the pixels of its image", async () => {
  const image = images.overlay(images.star(12, 100, "gold"), images.circle(9, "outline", "blue"));
  expect(
    colorDistance(await skiaColors(images.toPng(image)), imageToColorList(image)),
  ).toBeLessThan(1);
  expect(sizeOf(bitmapFromBytes(images.toPng(images.emptyImage)))).toEqual([1, 1, 1]);
});

test.each([
  "interlaced-few-colors.png",
  "noise-gray-1.png",
  "noise-gray-16-interlaced.png",
  "noise-gray-alpha.png",
  "noise-palette-4.png",
  "noise-rgb-interlaced.png",
  "noise-rgba-16.png",
  "noise-palette.bmp",
  "noise-top-down.bmp",
  "noise-unused-alpha.bmp",
])("%s is read as another decoder reads it", async (name) => {
  const colors = imageToColorList(bitmapFromBytes(fixture(name)));
  expect(colorDistance(colors, await skiaColors(fixture(name)))).toBeLessThan(2);
});

test("a JPEG and a GIF are read", () => {
  const canvas = createCanvas(24, 8);
  images.paint(square(24, "solid", "blue"), canvas.getContext("2d"));
  const photo = bitmapFromBytes(canvas.toBuffer("image/jpeg"));
  expect(sizeOf(photo)).toEqual([24, 8, 8]);
  expect(colorDistance(imageToColorList(photo), Array(192).fill(BLUE))).toBeLessThan(4);

  const gif = new Uint8Array(100);
  const writer = new GifWriter(gif, 2, 1, { palette: [0xff0000, 0x0000ff] });
  writer.addFrame(0, 0, 2, 1, [1, 0]);
  expect(imageToColorList(bitmapFromBytes(gif.subarray(0, writer.end())))).toEqual([BLUE, RED]);
});

/** A GIF of noise, whose one frame leaves a margin. */
function noisyGif(side, colors) {
  const random = new Random(side);
  const gif = new Uint8Array(2 * side * side + 1000);
  const palette = Array.from({ length: colors }, () => random.below(2 ** 24));
  const writer = new GifWriter(gif, side + 2, side + 1, { palette });
  const pixels = Array.from({ length: side * side }, () => random.below(colors));
  writer.addFrame(2, 1, side, side, pixels, { transparent: 1 });
  return gif.subarray(0, writer.end());
}

/** The same file, with its rows said to be interlaced. */
function interlaced(gif, colors) {
  const frameFlagsAt = 13 + 3 * colors + 8 + 9;
  return gif.map((byte, at) => (at === frameFlagsAt ? byte | 0x40 : byte));
}

const words = (...numbers) => [...new Uint8Array(new Uint32Array(numbers).buffer)];

/** A BMP of 6 by 3 pixels of noise, whose header is `size` bytes long. */
function noisyBmp(depth, size, masks = []) {
  const random = new Random(depth);
  const pixels = Array.from({ length: (18 * depth) / 8 }, () => random.below(256));
  const compression = masks.length > 0 ? 3 : 0;
  const info = words(size, 6, 3, 1 + (depth << 16), compression, 0, 0, 0, 0, 0, ...masks);
  while (info.length < size) info.push(0);
  const start = 14 + info.length;
  return new Uint8Array([66, 77, ...words(start + pixels.length, 0, start), ...info, ...pixels]);
}

test.each([
  ["16 bits", noisyBmp(16, 40)],
  ["16 bits with six of green", noisyBmp(16, 40, [0xf800, 0x7e0, 0x1f])],
  ["32 bits with masks after the header", noisyBmp(32, 40, [0xff0000, 0xff00, 0xff])],
  ["32 bits with alpha last", noisyBmp(32, 124, [0xff000000, 0xff0000, 0xff00, 0xff])],
  ["32 bits with a spare byte", noisyBmp(32, 40)],
])("a BMP of %s is read as another decoder reads it", async (_, file) => {
  const colors = imageToColorList(bitmapFromBytes(file));
  expect(colorDistance(colors, await skiaColors(file))).toBeLessThan(2);
});

/** A BMP of 6 by 3 pixels in four colors, compressed as `runs`. */
function runLengthBmp(depth, runs) {
  const info = words(40, 6, 3, 1 + (depth << 16), depth === 8 ? 1 : 2, runs.length, 0, 0, 4, 0);
  const palette = words(0xff0000, 0x00ff00, 0x0000ff, 0xffffff);
  return new Uint8Array([66, 77, ...words(70 + runs.length, 0, 70), ...info, ...palette, ...runs]);
}

const RUNS_OF_BYTES = runLengthBmp(8, [6, 1, 0, 0, 0, 3, 2, 3, 1, 0, 3, 2, 0, 0, 6, 3, 0, 1]);

test.each([
  ["a GIF of two colors", noisyGif(9, 2)],
  ["a GIF that fills its table of codes many times", noisyGif(150, 64)],
  ["an interlaced GIF", interlaced(noisyGif(19, 8), 8)],
  ["a BMP in runs of bytes", RUNS_OF_BYTES],
  [
    "a BMP in runs of nibbles",
    runLengthBmp(4, [6, 18, 0, 0, 0, 5, 35, 16, 32, 0, 1, 48, 0, 0, 6, 3, 0, 1]),
  ],
])("%s is read as another decoder reads it", async (_, file) => {
  const colors = imageToColorList(bitmapFromBytes(file));
  expect(colorDistance(colors, await skiaColors(file))).toBe(0);
});

test.each([
  ["GIF", noisyGif(20, 4)],
  ["BMP", RUNS_OF_BYTES],
  ["PNG", fixture("interlaced-few-colors.png")],
])("a %s with any one byte of its body damaged is read or refused, in silence", (_, file) => {
  const log = vi.spyOn(console, "log");
  onTestFinished(() => log.mockRestore());
  const errors = new Set();
  for (let at = 30; at < file.length; at++) {
    try {
      freeze(bitmapFromBytes(file.map((byte, index) => (index === at ? ~byte : byte))));
    } catch (error) {
      errors.add(error.name);
    }
  }
  expect(errors).toContain("ImageError");
  expect([...errors].filter((name) => !name.startsWith("Image"))).toEqual([]);
  expect(log).not.toHaveBeenCalled();
});

test("a picture's size needs only its header, and damage is reported when it is drawn", () => {
  const cut = bitmapFromBytes(fixture("noise-rgba-16.png").subarray(0, 60));
  expect(sizeOf(cut)).toEqual([13, 11, 11]);
  expect(() => freeze(cut)).toThrow(/PNG file that cannot be read/);
});

test("a file that is no picture is refused", () => {
  expect(() => bitmapFromBytes(Buffer.from("<svg/>"))).toThrow(/not a PNG, JPEG, GIF or BMP/);
  expect(() => bitmapFromBytes(Buffer.from([0xff, 0xd8, 0xff]))).toThrow(/cut short/);
});

test("the SVG of each kind of image, drawn by a library, looks like our painting of it", async () => {
  for (const { source } of recorded("pictures.jsonl")) {
    const image = evaluate(source);
    // The library's SVG reader leaves out embedded pictures.
    if (/bitmap|freeze/.test(source) || sizeOf(image).includes(0)) continue;
    const drawn = await skiaColors(images.toSvg(image));
    expect(colorDistance(drawn, imageToColorList(image)), source).toBeLessThan(
      /outline|pinhole/.test(source) ? 50 : 20,
    );
  }
});
