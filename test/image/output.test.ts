import { expect, test } from "vitest";
import * as images from "../../src/image/index.ts";
import { evaluate, recorded } from "./recorded.ts";

const { beside, circle, describeImage, encodeImage, imageEqual, text, toSvg } = images;
const BITMAP = images.colorListToBitmap(["red", "blue", "transparent"], 3, 1, { crisp: true });

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("every kind of image comes back from JSON the same", () => {
  for (const { source } of recorded("sizes.jsonl")) {
    const image = evaluate(source);
    expect(imageEqual(images.decodeImage(throughJson(encodeImage(image))), image), source).toBe(
      true,
    );
  }
});

test("a shared part is encoded once, and is shared again when decoded", () => {
  let row = BITMAP;
  for (let n = 0; n < 30; n++) row = beside(row, row);
  const encoded = encodeImage(row);
  expect(encoded.rows).toHaveLength(31);
  const { shape } = images.decodeImage(throughJson(encoded));
  expect(shape.top).toBe(shape.bottom);
});

test("an animation sends a bitmap again only after a frame without it", () => {
  const [encode, decode] = [images.createImageEncoder(), images.createImageDecoder()];
  const dot = circle(2, "solid", "red");
  const hadPixels = [BITMAP, beside(dot, BITMAP), BITMAP, dot, BITMAP].map((frame) => {
    const json = JSON.stringify(encode(frame));
    expect(imageEqual(decode(JSON.parse(json)), frame)).toBe(true);
    return json.includes("rgba");
  });
  expect(hadPixels).toEqual([true, false, false, false, true]);
});

test("data of another version, or with a part missing, is refused", () => {
  const encoded = encodeImage(beside(BITMAP, BITMAP));
  expect(() => images.decodeImage({ ...encoded, version: 2 })).toThrow(images.ImageError);
  expect(() => images.decodeImage({ ...encoded, pixels: [] })).toThrow(/missing/);
});

test("text stays text in SVG, whatever it and its font's name hold", () => {
  const svg = toSvg(images.textFont("</text><b> &\u0000", 12, "red", '"/><script>'));
  expect(svg).toContain(">&#60;/text&#62;&#60;b&#62; &#38;</text>");
  expect(svg.match(/<\/?\w+/g)).toEqual(["<svg", "<text", "</text", "</svg"]);
});

test("an SVG holds a repeated bitmap once", () => {
  const svg = toSvg(beside(BITMAP, BITMAP, BITMAP));
  expect([svg.match(/<image/g).length, svg.match(/<use/g).length]).toEqual([1, 3]);
});

test("SVGs that share a page do not share the names of different clips", () => {
  const [small, large] = [10, 20].map(
    (side) => toSvg(images.emptyScene(side, side)).match(/id="(.*?)"/)[1],
  );
  expect(small).not.toBe(large);
});

test("a description gives the size, the text in reading order, and the shapes", () => {
  const dot = circle(5, "solid", "crimson");
  const card = images.above(text("Game", 10, "red"), text("over", 10, "red"), beside(dot, dot));
  expect(describeImage(card)).toBe(
    "An image, 28 by 36, of the text “Game over” and 2 red circles.",
  );
  expect(describeImage(images.square(5, 0, "red"))).toBe("A blank image, 5 by 5.");
});
