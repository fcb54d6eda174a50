import { expect, test } from "vitest";
import { square, toPng } from "../../src/image/index.ts";
import { printed, runRacket } from "./racket.ts";

const ISL = "#lang htdp/isl+\n(require 2htdp/image)\n";
const RACKET = "#lang racket\n(require 2htdp/image)\n";
const PNG = toPng(square(7, "solid", "red"));

test("a saved PNG is read back as the same image, and a saved SVG keeps its text", async () => {
  const { output, host } = await runRacket(`${ISL}
    (define flag (above (square 4 "solid" "red") (square 4 "solid" "blue")))
    (save-image flag "flag.png")
    (equal? flag (bitmap/file "flag.png"))
    (save-svg-image (text "a<b" 12 "red") "words.svg")`);
  expect(output).toBe("#true\n#true\n");
  const svg = host.files.read(host.files.resolve(".", "words.svg"));
  expect(Buffer.from(svg).toString()).toContain(">a&#60;b</text>");
});

test("bitmap in a required file starts from that file's folder", async () => {
  const files = {
    "test/art.rkt": `${RACKET}(provide logo) (define logo (bitmap "logo.png"))`,
    "test/logo.png": PNG,
  };
  expect(await printed(`${RACKET}(require "test/art.rkt") (image-width logo)`, { files })).toBe(
    "7\n",
  );
});

test.each([
  [
    '(bitmap/file "absent.png")',
    "runtime-error",
    "bitmap/file: could not find the file absent.png",
  ],
  [
    '(bitmap "notes.txt")',
    "runtime-error",
    "bitmap: the picture is not a PNG, JPEG, GIF or BMP file",
  ],
  [
    '(member (bitmap "cut.png") (list (square 7 "solid" "red")))',
    "runtime-error",
    "equal?: the picture is a PNG file that cannot be read",
  ],
  [
    '(freeze (bitmap "cut.png"))',
    "runtime-error",
    "freeze: the picture is a PNG file that cannot be read",
  ],
  ["(bitmap name)", "syntax-error", "bitmap: expected a path with a / in it"],
  ["(bitmap icons/stop.png)", "unsupported", "bitmap from one of Racket's collections"],
  ['(bitmap/url "https://example.com/a.png")', "unsupported", "bitmap/url"],
  [
    '(freeze (square 100000 "solid" "red"))',
    "out-of-memory",
    "100000 by 100000 image is too large",
  ],
  ["(image=? empty-image 2)", "runtime-error", "image=?: expects a image; given: 2"],
])("%s ends as %s and names the cause", async (program, status, message) => {
  const files = { "notes.txt": "hello", "cut.png": PNG.subarray(0, 45) };
  const result = await runRacket(ISL + program, { files });
  expect([result.status, result.message]).toEqual([status, expect.stringContaining(message)]);
});

test("colors, pens and pulled points print as in Racket, and match takes them apart", async () => {
  const values = `(color 1 2 3) (pen 'red 1.0 "dot" "butt" "miter") (pulled-point 0 30 1 2 3 -30)`;
  expect(
    await printed(`${RACKET}${values} (match (color 1 2 3) [(color r g b a) (list b a)])`),
  ).toBe(
    `(color 1 2 3 255)\n(pen "red" 1.0 'dot 'butt 'miter)\n(pulled-point 0 0 1 2 3 330)\n'(3 255)\n`,
  );
  expect(await printed(`${ISL}(color 1 2 3)`)).toBe("(make-color 1 2 3 255)\n");
});

test("apply can put 200,000 images in a row", async () => {
  const row = '(apply beside (make-list 200000 (square 1 "solid" "red")))';
  expect(await printed(`${ISL}(image-width ${row})`)).toBe("200000\n");
});

test("a loop that compares large images uses up its fuel in a few turns", async () => {
  const { status, output } = await runRacket(
    `${RACKET}(define scene (empty-scene 500 500))
     (let loop () (display (if (equal? scene scene) "." "?")) (loop))`,
    { limits: { fuel: 10_000 } },
  );
  expect(status).toBe("timeout");
  expect(output).toMatch(/^\.{1,20}$/);
});

test("an image that is placed at +nan.0 is simply not seen", async () => {
  const scene = "(empty-scene 9 9)";
  const placed = `(place-image (square 4 "solid" "red") +nan.0 4 ${scene})`;
  expect(await printed(`${ISL}(equal? ${placed} ${scene})`)).toBe("#true\n");
});

test("a test of a damaged picture fails for its own reason", async () => {
  const { status, failures } = await runRacket(
    `${ISL}(check-expect (bitmap "cut.png") (square 7 "solid" "red"))
    (check-expect (bitmap "cut.png") empty-image)`,
    { files: { "cut.png": PNG.subarray(0, 45) } },
  );
  expect(status).toBe("failed");
  expect(failures[0].cause.message).toContain("PNG file that cannot be read");
  expect(failures[1].details[0]).toMatch(/^actual/);
});

test("a limit that comparing two images passes is blamed on the test, in Racket's names", async () => {
  const disc = (radius) => `(circle ${radius} "solid" "red")`;
  const compared = await runRacket(
    `${ISL}(check-expect (overlay ${disc(29000)} ${disc(30000)}) ${disc(30000)})`,
  );
  expect(compared.message).toMatch(/^equal\?: a \d+ by \d+ image is too large/);
  expect(compared.line).toBe(ISL.split("\n").length);
  const polygon = await runRacket(`${ISL}(regular-polygon 1 2000000 "solid" "red")`);
  expect(polygon.message).toMatch(/^regular-polygon: side-count must be/);
});
