import { expect, test } from "vitest";
import { runRacket } from "./racket.ts";

test.each([
  ["2htdp/imag", "syntax-error", "cannot open module file", "Did you mean 2htdp/image?"],
  ["2htdp/Universe", "syntax-error", "cannot open module file", "Did you mean 2htdp/universe?"],
  ["htdp2/image", "syntax-error", "collection not found", "Did you mean 2htdp/image?"],
  [
    "racket/gui",
    "unsupported",
    "the library racket/gui: posn does not support this yet",
    undefined,
  ],
])("requiring %s is reported as %s", async (library, status, message, hint) => {
  const result = await runRacket(`#lang htdp/bsl\n(require ${library})`);
  expect([result.status, result.message, result.error.hint]).toEqual([status, message, hint]);
});
