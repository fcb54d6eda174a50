import { expect, test } from "vitest";
import { printed } from "../racket.ts";

const program = (language, text) =>
  `#lang ${language}\n(require posn/cells) (require 2htdp/image) (define tail (cons 2 (cons 3 '()))) ${text}`;

test.each(["htdp/bsl", "htdp/bsl+", "htdp/isl", "htdp/isl+", "htdp/asl", "racket"])(
  "in %s, each cell of a list widens its picture",
  async (language) => {
    const text =
      "(if (< (image-width (draw-cells tail)) (image-width (draw-cells (cons 1 tail)))) 1 0)";
    expect(await printed(program(language, text))).toBe("1\n");
  },
);

test("lists that share a tail look different from equal lists that do not", async () => {
  const text = `(equal? (draw-cells tail (cons 1 tail)) (draw-cells tail (cons 1 tail)))
    (equal? (draw-cells tail (cons 1 tail)) (draw-cells tail (list 1 2 3)))`;
  expect(await printed(program("htdp/bsl", text))).toBe("#true\n#false\n");
});

test.each([
  "'()",
  "5",
  "(cons 1 2)",
  "(range 100000)",
  "(for/fold ([nest '()]) ([_ 100000]) (list nest))",
  '(list (make-string 100000 #\\x) "two\\nlines" (circle 5 "solid" "red"))',
  "(let ([ring (mcons 1 '())]) (set-mcdr! ring ring) ring)",
])("%s can be drawn", async (value) => {
  expect(await printed(program("racket", `(image? (draw-cells ${value}))`))).toBe("#t\n");
});

test.each([
  ["tail tail", "expects a string or a symbol before each list, given (list 2 3)"],
  ['"a" tail "b"', 'expects a list after the name "b"'],
])("(draw-named-cells %s) is an error", async (args, message) => {
  const source = program("htdp/isl", `(draw-named-cells ${args})`);
  expect(await printed(source)).toBe(`draw-named-cells: ${message}`);
});
