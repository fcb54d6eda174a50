/** Marks classes of different submissions, against only starting `racket` once on each. */
import { strict as assert } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { Random } from "../../src/random/index.ts";
import { GAME_FILE, writeGames } from "../games.ts";
import { type Table, times } from "../table.ts";
import { posn } from "../timing.ts";

export const MODELS = "test/marker/fixtures/class/simon";
/** This one never finishes loading, so Racket could not be timed on it. */
export const ENDLESS = "s08";
const TRANSCRIPT = "examples/simon-tests.txt";
const FILES = ["simon.rkt", "full-simon.rkt", "bonus/simon.rkt", "bonus/colors.rkt"];
/** Racket is timed on this many submissions, and the time is scaled up. */
const RACKET_SAMPLE = 20;
/** Milliseconds between two looks at the workers' memory. */
const WATCH_INTERVAL = 100;

interface Coursework {
  readonly assignment: string;
  readonly title: string;
  /** The file of each submission that Racket loads. */
  readonly file: string;
  writeClass(folder: string, size: number): void;
}

const SIMON: Coursework = {
  assignment: "simon",
  title: "Simon",
  file: "simon.rkt",
  writeClass: writeSimons,
};
const INVADERS: Coursework = {
  assignment: "invaders",
  title: "Space Invaders",
  file: GAME_FILE,
  writeClass: writeGames,
};

/** Mixes the models' files, bugs and all, and makes each file unlike any other, even once compiled. */
export function writeSimons(folder: string, size: number): void {
  const random = new Random(size);
  const models = readdirSync(MODELS).filter((name) => !name.includes(".") && name !== ENDLESS);
  for (let student = 0; student < size; student++) {
    const write = (file: string, content: string): void => {
      const path = join(folder, `s${student}`, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    };
    let model = "";
    for (const file of FILES) {
      if (file !== "bonus/colors.rkt") model = models[random.below(models.length)] as string;
      const path = join(MODELS, model, file);
      if (!existsSync(path)) continue;
      write(
        file,
        `${readFileSync(path, "utf8")}\n(define (mine-${file.length} x) (+ x ${student}))\n`,
      );
    }
    write("a2p1test.txt", `Tests by student ${student}\n${readFileSync(TRANSCRIPT, "utf8")}`);
  }
}

/** The seconds for each submission of running its `file`, and no test, `lanes` at a time. */
async function timeRacket(folder: string, file: string, lanes: number): Promise<number> {
  const waiting = Array.from({ length: RACKET_SAMPLE }).keys();
  const lane = async (): Promise<void> => {
    for (const student of waiting) {
      await once(spawn("racket", [join(folder, `s${student}`, file)], { stdio: "ignore" }), "exit");
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: lanes }, lane));
  return (performance.now() - start) / 1000 / RACKET_SAMPLE;
}

/** The peak memory, in megabytes, of each child that the process `pid` now has. It needs Linux. */
function peaksOfChildren(pid: number): number[] {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.map((child) => {
      const status = readFileSync(`/proc/${child}/status`, "utf8");
      return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
    });
  } catch {
    // One of them has just ended.
    return [];
  }
}

/** Marks the `size` submissions in `folder`. `megabytes` is the peak of the largest worker. */
async function timeMarking(
  assignment: string,
  folder: string,
  size: number,
): Promise<{ seconds: number; megabytes: number }> {
  const [command, ...args] = posn("mark", assignment, folder, "--json", "--out", `${folder}-marks`);
  const start = performance.now();
  const marker = spawn(command as string, args, { stdio: ["ignore", "pipe", "inherit"] });
  let megabytes = 0;
  const watch = setInterval(() => {
    megabytes = Math.max(megabytes, ...peaksOfChildren(marker.pid as number));
  }, WATCH_INTERVAL);
  const [output] = await Promise.all([text(marker.stdout), once(marker, "exit")]);
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  assert.equal(output.trim().split("\n").length, size);
  return { seconds, megabytes };
}

async function tableFor(
  { assignment, title, file, writeClass }: Coursework,
  sizes: readonly number[],
  scratch: string,
): Promise<Table[]> {
  const rows = [];
  for (const size of sizes) {
    const folder = join(scratch, `class-${size}`);
    writeClass(folder, size);
    const { seconds, megabytes } = await timeMarking(assignment, folder, size);
    const racket = size * (await timeRacket(folder, file, availableParallelism()));
    rows.push({
      Submissions: size,
      "posn, s": seconds,
      "Largest worker, MB": megabytes,
      "Starting Racket on each, s": racket,
      Faster: times(racket / seconds),
    });
  }
  return [{ title: `Marking ${title}, on all cores`, rows }];
}

export function marking(scratch: string): Promise<Table[]> {
  return tableFor(SIMON, [50, 500], scratch);
}

/** Each game is played for thousands of ticks, so this takes minutes. */
export function markingGames(scratch: string): Promise<Table[]> {
  return tableFor(INVADERS, [600], scratch);
}

/** Shows how time and memory grow with the class. It takes minutes. */
export function markingGrowth(scratch: string): Promise<Table[]> {
  return tableFor(SIMON, [500, 5000], scratch);
}
