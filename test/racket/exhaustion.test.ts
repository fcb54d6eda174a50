import { expect, test } from "vitest";
import { reportOfRefusal } from "../../src/racket/engine/index.ts";

test.each([
  ["Chromium", new RangeError("Maximum call stack size exceeded"), /nested too deeply/],
  [
    "Firefox",
    Object.assign(new Error("too much recursion"), { name: "InternalError" }),
    /nested too deeply/,
  ],
  ["Firefox", new RangeError("BigInt is too large to allocate"), /a number grew/],
  [
    "Safari",
    new RangeError("Out of memory: BigInt generated from this operation is too big"),
    /a number grew/,
  ],
])("a limit of %s's own is put in words: %s", (_, error, message) => {
  expect(reportOfRefusal(error).error.message).toMatch(message);
});
