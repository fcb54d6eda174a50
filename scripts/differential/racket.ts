/** Asks Racket, which must be on the PATH. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isLevel } from "../../src/racket/syntax/level.ts";
import { headerOf, type Outcome, PROGRAM_SEED, type Setting } from "./setting.ts";

const ORACLE = join(import.meta.dirname, "oracle.rkt");
/** Racket cannot interrupt its own arithmetic, so the process has a limit as well. */
const PROCESS_MILLISECONDS = 2 * 60 * 1000;
const CRASHED: Outcome = { status: "crashed", stdout: "", error: null };

/** What Racket makes of each of `expressions`. One process does all, unless one of them ends it. */
export function askRacket(setting: Setting, expressions: readonly string[]): Outcome[] {
  let outcomes: Outcome[] = [];
  while (outcomes.length < expressions.length) {
    outcomes = outcomes.concat(runOracle(setting, expressions.slice(outcomes.length)));
    if (outcomes.length < expressions.length) outcomes.push(CRASHED);
  }
  return outcomes;
}

/** The outcomes of as many of `expressions` as one process gets through. */
function runOracle(setting: Setting, expressions: readonly string[]): Outcome[] {
  const scratch = mkdtempSync(join(tmpdir(), "posn-differential-"));
  const batch = {
    header: headerOf(setting),
    teaching: isLevel(setting.language),
    seed: PROGRAM_SEED,
    folder: join(scratch, "files"),
    results: join(scratch, "results.jsonl"),
    expressions,
  };
  try {
    const { error, stderr } = spawnSync("racket", [ORACLE], {
      input: JSON.stringify(batch),
      stdio: ["pipe", "ignore", "pipe"],
      timeout: PROCESS_MILLISECONDS,
      killSignal: "SIGKILL",
    });
    if (!existsSync(batch.results)) {
      throw new Error(`Racket could not start\n${batch.header}${stderr ?? error}`);
    }
    const lines = readFileSync(batch.results, "utf8").split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
