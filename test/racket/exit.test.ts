import { expect, test } from "vitest";
import { runRacket } from "./racket.ts";

test.each([
  ["(exit)", "passed"],
  ["(exit 0)", "passed"],
  ["(exit 'done)", "passed"],
  ["(exit 3)", "runtime-error"],
  ["(require rackunit) (check-true #f) (exit 1)", "failed"],
])("a program that ends in %s has the status %s", async (program, expected) => {
  const { status, output } = await runRacket(`#lang racket\n${program} "never"`);
  expect([status, output]).toEqual([expected, ""]);
});
