/** Keeps Racket's outcomes as test cases, which then run without Racket. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { firstLine, type Outcome, programOf, type Setting } from "./setting.ts";

/** Adds a case to the JSON Lines file at `path`, unless it has that program already. */
export function record(path: string, setting: Setting, expression: string, racket: Outcome): void {
  const source = programOf(setting, expression);
  if (existsSync(path) && readFileSync(path, "utf8").includes(JSON.stringify(source))) return;
  const recorded = {
    name: `${expression} in ${setting.language}`,
    source,
    status: racket.status,
    stdout: racket.stdout,
    error: firstLine(racket.error),
    line: null,
    tests: 0,
    failed: 0,
  };
  appendFileSync(path, `${JSON.stringify(recorded)}\n`);
}
