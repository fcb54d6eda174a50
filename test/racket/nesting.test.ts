import { expect, test } from "vitest";
import { MAX_NESTING } from "../../src/racket/syntax/reader/limits.ts";
import { printed } from "./racket.ts";

test.each([
  ["(+ 1 ", "0", `${MAX_NESTING}\n`],
  ["(and #true ", "#true", "#true\n"],
  ["(if #false 1 ", "2", "2\n"],
])("%s...) runs when it is nested as deep as the reader allows", async (opening, core, value) => {
  const code = opening.repeat(MAX_NESTING) + core + ")".repeat(MAX_NESTING);
  expect(await printed(`#lang htdp/bsl\n${code}`)).toBe(value);
});
