/** Small programs, with the results that Racket 8.7 gave for them. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runRacket } from "./racket.ts";

const folder = new URL("cases/", import.meta.url);

describe.each(readdirSync(folder))("%s", (file) => {
  const lines = readFileSync(new URL(file, folder), "utf8").trim().split("\n");
  test.each(lines.map((line) => JSON.parse(line)))("$name", async (recorded) => {
    const result = await runRacket(recorded.source, { files: recorded.files });
    if (recorded.error || result.message)
      expect(result.message?.slice(0, 160)).toBe(recorded.error?.slice(0, 160));
    expect(result.status).toBe(recorded.status);
    if (recorded.line) expect(result.line).toBe(recorded.line);
    if (!result.error)
      expect([result.tests, result.failures.length]).toEqual([
        recorded.tests ?? 0,
        recorded.failed ?? 0,
      ]);
    if (!result.error) expect(result.violations).toHaveLength(recorded.violations ?? 0);
    if (recorded.stdout !== undefined) expect(result.output).toBe(recorded.stdout);
  });
});
