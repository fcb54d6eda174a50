import { expect, test } from "vitest";
import { runRacket } from "../../racket.ts";

test("a file saved as UTF-16 is refused with that cause", async () => {
  const { status, message } = await runRacket(Buffer.from("\ufeff#lang racket\n1", "utf16le"));
  expect([status, message]).toEqual(["syntax-error", expect.stringContaining("saved as UTF-16")]);
});
