import { expect, test } from "vitest";
import { crop, imageEqual, imageHeight, imageWidth } from "../../src/image/index.ts";
import { bulletsDraw, bulletsMove, DIRECTIONS } from "../../src/programs/bullets/index.ts";

const bullet = (x, y, direction = "up") => ({
  location: { x, y },
  radius: 10,
  direction,
  speed: 7,
});
const isBlankAt = (image, x, y) =>
  imageEqual(crop(x, y, 1, 1, image), crop(x, y, 1, 1, bulletsDraw([])));

test("each bullet moves by its speed in its direction, and up lowers y", () => {
  const bullets = DIRECTIONS.map((direction) => bullet(100, 200, direction));
  expect(bulletsMove(bullets)).toEqual([
    bullet(100, 193, "up"),
    bullet(100, 207, "down"),
    bullet(93, 200, "left"),
    bullet(107, 200, "right"),
  ]);
  expect(bullets[0]).toEqual(bullet(100, 200));
  expect(bulletsMove([])).toEqual([]);
});

test("a bullet that leaves the canvas stays in the list", () => {
  expect(bulletsMove([bullet(5, -100)])).toEqual([bullet(5, -107)]);
});

test("a bullet is drawn at its location, with its radius", () => {
  const image = bulletsDraw([bullet(100, 200), bullet(600, 50)]);
  expect([88, 91, 108, 111].map((x) => isBlankAt(image, x, 200))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(isBlankAt(image, 600, 50)).toBe(false);
});

test("the canvas is 800 by 500, and clips what lies outside it", () => {
  const image = bulletsDraw([bullet(800, 250), bullet(-500, 9000)]);
  expect([imageWidth(image), imageHeight(image)]).toEqual([800, 500]);
  expect(isBlankAt(image, 795, 250)).toBe(false);
  expect(imageEqual(bulletsDraw([bullet(-11, 250)]), bulletsDraw([]))).toBe(true);
});

test("a very long list is no trouble", () => {
  expect(imageWidth(bulletsDraw(bulletsMove(Array(50_000).fill(bullet(1, 1)))))).toBe(800);
});

test.each([
  [bullet(1, 1), "the bullets must be an array"],
  [[null], "a bullet must be an object"],
  [[bullet(1, 1, "north")], 'direction must be up, down, left or right, but got "north"'],
  [[bullet("1", 1)], "location must be an object with a finite x and y"],
  [[{ ...bullet(1, 1), location: undefined }], "location must be an object"],
  [[{ ...bullet(1, 1), speed: "7" }], 'speed must be a positive integer, but got "7"'],
  [[{ ...bullet(1, 1), radius: 0 }], "radius must be a positive integer, but got 0"],
])("what is no list of bullets is refused: %j", (bullets, message) => {
  expect(() => bulletsMove(bullets)).toThrow(message);
  expect(() => bulletsDraw(bullets)).toThrow(message);
});
