/** Small programs, with the results that Racket gave for them: 8.7, or a later one where they differ. */
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";

const folder = new URL("cases/", import.meta.url);

export const CASE_FILES = readdirSync(folder);

export function casesIn(file) {
  const lines = readFileSync(new URL(file, folder), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Checks `result`, which is shaped as `runRacket` gives it. */
export function expectAsRecorded(result, recorded) {
  const check = (actual) => expect(actual, recorded.name);
  if (recorded.error || result.message)
    check(result.message?.slice(0, 160)).toBe(recorded.error?.slice(0, 160));
  check(result.status).toBe(recorded.status);
  if (recorded.line) check(result.line).toBe(recorded.line);
  if (!result.error) {
    check([result.tests, result.failures.length]).toEqual([
      recorded.tests ?? 0,
      recorded.failed ?? 0,
    ]);
    check(result.violations).toHaveLength(recorded.violations ?? 0);
  }
  if (recorded.stdout !== undefined) check(result.output).toBe(recorded.stdout);
}
