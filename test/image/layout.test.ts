import { expect, test } from "vitest";
import * as images from "../../src/image/index.ts";
import { evaluate, recorded, sizeOf } from "./recorded.ts";

const { circle, emptyScene, imageWidth, placeImage, square, text } = images;
const DOT = circle(2, "solid", "red");

test("generated images have the sizes and pinholes that Racket gave them", () => {
  const cases = recorded("sizes.jsonl");
  expect(cases.length).toBeGreaterThan(200);
  for (const { source, size, pinhole } of cases) {
    const image = evaluate(source);
    const pinned = pinhole && {
      x: expect.closeTo(pinhole[0], 1),
      y: expect.closeTo(pinhole[1], 1),
    };
    // Racket's floating-point error decides a size of just a half. And how far a curve's stroke
    // reaches depends on how Racket cuts it into straight pieces.
    const isTie =
      /rotate/.test(source) &&
      [image.width, image.height].some((side) => Math.abs((side % 1) - 0.5) < 1e-9);
    const leeway = isTie || /add-(solid-)?curve/.test(source) ? 1 : 0;
    const errors = sizeOf(image).map((length, index) => Math.abs(length - size[index]));
    expect(Math.max(...errors), source).toBeLessThanOrEqual(leeway);
    expect(image.pinhole, source).toEqual(pinned);
  }
});

test("sizes keep their fractions inside an image, and round half to even at the end", () => {
  const sides = [0.5, 1.5, 2.5, 3.5].map((side) => imageWidth(square(side, "solid", "red")));
  expect(sides).toEqual([0, 2, 2, 4]);
  expect(imageWidth(images.beside(...Array(5).fill(square(1.4, "solid", "red"))))).toBe(7);
});

test("floating-point noise does not decide a half: 0.7 of 45 is 31.5, which rounds to 32", () => {
  expect(imageWidth(images.scale(0.7, square(45, "solid", "red")))).toBe(32);
});

test("no images in a row make an empty image, and one makes itself", () => {
  expect(images.beside()).toBe(images.emptyImage);
  expect(images.overlay(DOT)).toBe(DOT);
});

test.each([
  ['(text "Hello" 9 "red")', [21, 11, 9]],
  ['(text "" 20 "red")', [0, 24, 19]],
  ['(text "a\\n" 20 "red")', [11, 48, 19]],
  ['(text "a\\n\\nb" 20 "red")', [11, 72, 67]],
  ['(text "\\t" 20 "red")', [48, 24, 19]],
  ['(text "é" 200 "red")', [111, 225, 182]],
  ['(text "Ж" 200 "red")', [185, 225, 182]],
  ['(text "★" 200 "red")', [179, 234, 186]],
  ['(text/font "Hamburg" 200 "red" #f "swiss" "normal" "bold" #f)', [877, 225, 182]],
  ['(text/font "Hamburg" 200 "red" #f "default" "italic" "normal" #f)', [931, 234, 186]],
  ['(text/font "Hamburg" 200 "red" #f "roman" "normal" "bold" #f)', [1061, 236, 188]],
  ['(text/font "Hamburg" 200 "red" #f "modern" "normal" "normal" #f)', [840, 234, 186]],
  ['(text/font "Hamburg" 200 "red" "Times" "swiss" "normal" "normal" #f)', [756, 223, 179]],
  ['(text/font "Hamburg" 200 "red" "Gill Sans" "modern" "normal" "normal" #f)', [931, 234, 186]],
])("%s measures as in Racket", (source, size) => {
  expect(sizeOf(evaluate(source))).toEqual(size);
});

test.each([
  ["isXPlace", "left", "top"],
  ["isYPlace", "baseline", "left"],
  ["isMode", 255, 256],
  ["isPenStyle", "dot", "dash"],
  ["isPenCap", "butt", "miter"],
  ["isPenJoin", "miter", "butt"],
  ["isAngle", -30, Number.NaN],
  ["isSideCount", 3, 2],
  ["isStepCount", 1, 0],
  ["isImageColor", "Sky Blue", "skyish"],
  ["isRealValuedPosn", { x: 1, y: 2 }, { x: 1, y: "2" }],
  ["isPulledPoint", images.pulledPoint(1, 2, 3, 4, 5, 6), { x: 1, y: 2 }],
])("%s accepts %j and refuses %j", (name, good, bad) => {
  expect([good, bad, null].map(Reflect.get(images, name))).toEqual([true, false, false]);
});

test("a scene 20,000 sprites deep can be turned, drawn, compared, described and sent", () => {
  const build = () => {
    let scene = emptyScene(60, 40);
    for (let n = 0; n < 20_000; n++) scene = placeImage(DOT, n % 60, n % 37, scene);
    return scene;
  };
  const scene = build();
  expect(imageWidth(images.rotate(90, scene))).toBe(40);
  expect(images.imageToColorList(scene)[20 * 60 + 30]).toEqual(images.color(255, 0, 0));
  expect(images.toSvg(scene).match(/<clipPath/g)).toHaveLength(1);
  expect(images.describeImage(scene)).toContain("20000 red circles");
  const sent = images.decodeImage(JSON.parse(JSON.stringify(images.encodeImage(scene))));
  expect(images.imageEqual(sent, build())).toBe(true);
});

test("an image of a trillion shared shapes has a size, but is refused when it must be walked", () => {
  let doubled = DOT;
  for (let n = 0; n < 40; n++) doubled = images.overlay(doubled, doubled);
  expect(imageWidth(doubled)).toBe(4);
  expect(() => images.flipVertical(doubled)).toThrow(images.ImageLimitError);
});

test("an image too large for pixels still has a size, and says what the limit is", () => {
  const huge = square(100_000, "solid", "red");
  expect(imageWidth(huge)).toBe(100_000);
  expect(() => images.toPng(huge)).toThrow(/100000 by 100000 image is too large.*25000000 pixels/);
});

test.each([
  [() => circle(-1, "solid", "red"), "circle: radius must be a non-negative number, given -1"],
  [() => circle("9", "solid", "red"), 'circle: radius must be a non-negative number, given "9"'],
  [() => circle(1, "filled", "red"), /^circle: mode must be .*, given "filled"$/],
  [() => circle(1, "solid", "reddish"), /^circle: color must be .*, given "reddish"$/],
  [() => circle(1, "solid", "constructor"), /^circle: color must be/],
  [() => circle(1, "solid", images.pen("red", 2)), /^circle: mode must be "outline"/],
  [() => placeImage(DOT, Number.NaN, 0, DOT), "placeImage: x must be a finite number, given NaN"],
  [() => placeImage(DOT, 0, 0), "placeImage: scene must be an image, given undefined"],
  [() => images.beside([DOT, DOT]), /^beside: each image .*, given an array of length 2$/],
  [() => images.besideAlign("left", DOT, DOT), /^besideAlign: yPlace must be one of/],
  [() => images.aboveAlign("pinhole", DOT, DOT), /must have a pinhole$/],
  [() => images.polygon([{ x: 0, y: 0 }], "solid", "red"), /at least three points/],
  [() => images.starPolygon(9, 6, 2, "solid", "red"), /relatively prime to 6/],
  [() => images.triangleSss(1, 1, 5, "solid", "red"), /do not form a triangle/],
  [() => images.color(0, 256, 0), "color: green must be an integer from 0 to 255, given 256"],
  [() => text(42, 12, "red"), "text: text must be a string, given 42"],
  [() => images.flipHorizontal(text("a", 12, "red")), /cannot flip text/],
  [() => images.colorListToBitmap(["red"], 2, 2), /4 colors, for 2 by 2 pixels/],
])("bad input %# is refused with its cause", (call, message) => {
  expect(call).toThrow(images.ImageError);
  expect(call).toThrow(message);
});
