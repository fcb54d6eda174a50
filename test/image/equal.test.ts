import fc from "fast-check";
import { expect, test } from "vitest";
import * as images from "../../src/image/index.ts";
import { evaluate, recorded } from "./recorded.ts";

const { circle, emptyScene, imageEqual, imageToColorList, placeImage, square, text } = images;

const placed = (source, x) =>
  `(place-image/align ${source} ${x} 10 "left" "top" (empty-scene 60 60))`;
const FLAG = '(color-list->bitmap (list "red" "blue") 2 1)';
const LETTERS = '(text "ab" 16 "black")';

test.each([
  ['(square 9 "solid" "red")', "(square 9 255 (color 255 0 0))", true],
  ['(square 9 "solid" "red")', '(square 9 "solid" (color 254 0 0))', false],
  ['(square 9 0 "red")', '(square 9 0 "blue")', true],
  [
    '(beside (square 4 "solid" "red") (square 4 "solid" "red"))',
    '(rectangle 8 4 "solid" "red")',
    true,
  ],
  [
    '(overlay (square 9 "solid" "red") (circle 2 "solid" "blue"))',
    '(square 9 "solid" "red")',
    true,
  ],
  ['(rotate 33 (circle 9 "outline" "red"))', '(circle 9 "outline" "red")', true],
  ['(rotate 72 (star 25 "outline" "red"))', '(star 25 "outline" "red")', true],
  ['(scale 2 (triangle 7 "solid" "red"))', '(triangle 14 "solid" "red")', true],
  ['(line 20 9 "red")', '(line -20 -9 "red")', true],
  ['(beside (text "a" 16 "black") (text "b" 16 "black"))', LETTERS, true],
  [placed(LETTERS, 10), placed(LETTERS, "19/2"), true],
  [placed(LETTERS, 10), placed(LETTERS, "21/2"), false],
  [placed(LETTERS, 300), "(empty-scene 60 60)", true],
  ['(square 0 "outline" "red")', '(square 0 "solid" "red")', false],
  ['(flip-vertical (wedge 9 120 "solid" "red"))', '(rotate 240 (wedge 9 120 "solid" "red"))', true],
  [
    '(rotate 210 (ellipse 20 9 "outline" "red"))',
    '(rotate 120 (ellipse 9 20 "outline" "red"))',
    true,
  ],
  ['(freeze (circle 9 "solid" "orange"))', '(circle 9 "solid" "orange")', true],
  [`(freeze ${LETTERS})`, LETTERS, true],
  [`(scale 2 ${FLAG})`, '(beside (square 2 "solid" "red") (square 2 "solid" "blue"))', true],
  [`(scale 2 ${FLAG})`, '(beside (square 2 "solid" "blue") (square 2 "solid" "red"))', false],
  [`(freeze (scale 2 ${FLAG}))`, `(scale 2 ${FLAG})`, true],
  ['(center-pinhole (square 10 "solid" "red"))', '(square 10 "solid" "red")', false],
])("as in Racket, whether %s equals %s is %s", (one, other, answer) => {
  expect(imageEqual(evaluate(one), evaluate(other))).toBe(answer);
  expect(imageEqual(evaluate(other), evaluate(one))).toBe(answer);
});

test("sprites in another order, moved, missing or recolored get Racket's verdict", () => {
  const pairs = recorded("scene-pairs.jsonl");
  const wrong = pairs.filter(({ a, b, equal }) => imageEqual(evaluate(a), evaluate(b)) !== equal);
  expect(wrong).toEqual([]);
  expect(new Set(pairs.map(({ equal }) => equal)).size).toBe(2);
});

test("overlapping words are equal in either order only if they have one color", () => {
  const both = ([top, x], [bottom, otherX]) =>
    placeImage(top, x, 20, placeImage(bottom, otherX, 22, emptyScene(60, 40)));
  const [gray, red] = [text("Hi", 20, "gray"), text("Hi", 20, "red")];
  expect(imageEqual(both([gray, 20], [gray, 22]), both([gray, 20], [gray, 23]))).toBe(false);
  const stacked = (one, other) => [
    images.overlayXy(one, 1, 1, other),
    images.underlayXy(one, 1, 1, other),
  ];
  expect(imageEqual(...stacked(gray, gray))).toBe(true);
  expect(imageEqual(...stacked(gray, red))).toBe(false);
});

test("an outline's last edge counts, though it lies just outside the image's box", () => {
  const outline = square(9, "outline", "red");
  expect(imageEqual(outline, images.crop(0, 0, 9, 9, outline))).toBe(false);
});

test("letters differ even where the device has no font for them", () => {
  expect(imageEqual(text("中", 20, "red"), text("文", 20, "red"))).toBe(false);
  expect(
    imageEqual(
      text("中文", 20, "red"),
      images.beside(text("中", 20, "red"), text("文", 20, "red")),
    ),
  ).toBe(true);
});

test("two huge images that are built alike are compared without pixels", () => {
  expect(imageEqual(square(1e6, "solid", "red"), square(1e6, "solid", "red"))).toBe(true);
});

test("two huge scenes that plainly differ are told apart without pixels", () => {
  const scene = (sprite) => placeImage(sprite, 5e5, 5e5, emptyScene(1e6, 1e6));
  const [red, blue] = [circle(1e5, "solid", "red"), square(2e5, "solid", "blue")];
  expect(imageEqual(scene(red), scene(blue))).toBe(false);
  expect(imageEqual(scene(red), emptyScene(1e6, 1e6))).toBe(false);
});

test("two fractals of a trillion shapes that are built alike are equal", () => {
  const fractal = () => {
    let row = circle(1, "solid", "red");
    for (let n = 0; n < 40; n++) row = images.beside(row, row);
    return row;
  };
  expect(imageEqual(fractal(), fractal())).toBe(true);
});

test("the shortcuts never disagree with comparing every pixel", () => {
  const sprite = fc.constantFrom(
    square(8, "solid", "red"),
    square(8, "solid", "white"),
    circle(4, 100, "blue"),
    circle(7, "solid", "red"),
    square(11, "outline", images.pen("red", 6)),
    images.crop(0, 0, 3, 3, square(12, "solid", "red")),
    images.triangle(9, "outline", images.pen("black", 3, "solid", "butt", "miter")),
    images.crop(0, 0, 5, 5, circle(5, "solid", "green")),
    text("j", 12, "black"),
  );
  const spot = fc.integer({ min: -8, max: 48 });
  const sprites = fc.array(fc.tuple(sprite, spot, spot), { maxLength: 5 });
  const pairs = sprites.chain((all) =>
    fc.tuple(
      fc.constant(all),
      fc.shuffledSubarray(all, { minLength: Math.max(all.length - 1, 0) }),
    ),
  );
  const scene = (all) =>
    all.reduce((below, [image, x, y]) => placeImage(image, x, y, below), emptyScene(40, 40));
  const answers = new Set();
  fc.assert(
    fc.property(pairs, (pair) => {
      const [one, other] = pair.map(scene);
      const byPixels =
        JSON.stringify(imageToColorList(one)) === JSON.stringify(imageToColorList(other));
      answers.add(byPixels);
      expect(imageEqual(one, other)).toBe(byPixels);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(answers.size).toBe(2);
});

test("the picture of a difference marks the pixels that differ, and only those", () => {
  const marked = (actual, expected) =>
    imageToColorList(images.imageDifference(actual, expected)).filter(
      ({ red, green, blue }) => red === 230 && green === 0 && blue === 126,
    ).length;
  const scene = emptyScene(200, 60);
  expect(marked(placeImage(square(4, "solid", "black"), 50, 30, scene), scene)).toBe(16);
  expect(marked(scene, scene)).toBe(0);
});

test("the picture of a difference stays small for huge images, and exists for empty ones", () => {
  const picture = images.imageDifference(square(1e6, "solid", "red"), images.emptyImage);
  expect(images.imageWidth(picture)).toBeLessThan(3200);
});
