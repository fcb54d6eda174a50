import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stepAll } from "./stepping.ts";

/** Programs with the steps that the stepper of Racket 8.7 takes on them. */
const RECORDED = readFileSync(new URL("recorded.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(RECORDED)("the steps of $name are DrRacket's", async ({ source, steps }) => {
  expect((await stepAll(undefined, source)).records).toEqual(steps);
});
