import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as images from "../../src/image/index.ts";
import { Painter } from "../../src/image/render/painter.ts";

const { circle, placeImage, square } = images;

function easel(scale = 1) {
  const side = Math.round(60 * scale);
  const context = createCanvas(side, side).getContext("2d");
  const painter = new Painter(context);
  const show = (image) => painter.show(image, scale, scale);
  return { context, painter, show, pixels: () => Uint8Array.from(context.canvas.data()) };
}

const scene = (sprites) =>
  sprites.reduce(
    (below, [image, x, y]) => placeImage(image, x, y, below),
    square(60, "solid", "transparent"),
  );

test("after any frames, at any scale, the canvas shows the last as if it were the only one", () => {
  const sprite = fc.constantFrom(
    square(9, "solid", "red"),
    square(14, 128, "blue"),
    square(7, "outline", images.pen("black", 4, "solid", "butt", "miter")),
    images.crop(0, 0, 5, 5, square(9, "solid", "green")),
    images.scale(3, images.colorListToBitmap(["red", "blue"], 2, 1, { crisp: true })),
    images.text("j", 12, "black"),
  );
  const spot = fc.integer({ min: -5, max: 65 });
  const frames = fc
    .array(fc.tuple(sprite, spot, spot), { maxLength: 6 })
    .chain((all) => fc.array(fc.subarray(all), { minLength: 2, maxLength: 4 }));
  fc.assert(
    fc.property(frames, fc.constantFrom(0.4, 1, 2.5), (all, scale) => {
      const [animated, fresh] = [easel(scale), easel(scale)];
      for (const sprites of all) animated.show(scene(sprites));
      fresh.show(scene(all.at(-1)));
      const wanted = fresh.pixels();
      // A canvas rounds the shading of an edge a little differently where it is clipped.
      const isWrong = (byte, at) => Math.abs(byte - wanted[at]) > 4;
      expect(animated.pixels().findIndex(isWrong)).toBe(-1);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("only what changes is painted, until the painter is told to forget", () => {
  const { context, painter, show, pixels } = easel();
  const ballAt = (x) => scene([[circle(4, "solid", "red"), x, 40]]);
  show(ballAt(30));
  context.fillRect(0, 0, 1, 1);
  expect([show(ballAt(30)), show(ballAt(35)), pixels()[3]]).toEqual([false, true, 255]);
  painter.forget();
  expect([show(ballAt(35)), pixels()[3]]).toEqual([true, 0]);
});
