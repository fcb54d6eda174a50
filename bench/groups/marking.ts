/** Marks classes of different Simon submissions, against only starting `racket` once on each. */
import { strict as assert } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { Random } from "../../src/random/index.ts";
import { type Table, times } from "../table.ts";
import { posn, timeProcess } from "../timing.ts";

const SIZES = [50, 500];
const MODELS = "test/marker/fixtures/class/simon";
const TRANSCRIPT = "test/marker/fixtures/coursework/a2p1test.txt";
const FILES = ["simon.rkt", "full-simon.rkt", "bonus/simon.rkt", "bonus/colors.rkt"];
/** Racket is timed on this many submissions, and the time is scaled up. */
const RACKET_SAMPLE = 20;

/** Mixes the models' files, bugs and all, and makes each file unlike any other, even once compiled. */
function writeClass(folder: string, size: number): void {
  const random = new Random(size);
  const models = readdirSync(MODELS).filter((name) => !name.includes("."));
  for (let student = 0; student < size; student++) {
    const write = (file: string, text: string): void => {
      const path = join(folder, `s${student}`, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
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

/** The seconds for each submission of running its simon.rkt, and no test, `lanes` at a time. */
async function timeRacket(folder: string, lanes: number): Promise<number> {
  const waiting = Array.from({ length: RACKET_SAMPLE }).keys();
  const lane = async (): Promise<void> => {
    for (const student of waiting) {
      await once(
        spawn("racket", [join(folder, `s${student}`, "simon.rkt")], { stdio: "ignore" }),
        "exit",
      );
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: lanes }, lane));
  return (performance.now() - start) / 1000 / RACKET_SAMPLE;
}

export async function marking(scratch: string): Promise<Table[]> {
  const rows = [];
  for (const size of SIZES) {
    const folder = join(scratch, `class-${size}`);
    writeClass(folder, size);
    const command = posn("mark", "simon", folder, "--json", "--out", `${folder}-marks`);
    const { wall, megabytes, output } = timeProcess(command);
    assert.equal(output.trim().split("\n").length, size);
    const racket = size * (await timeRacket(folder, availableParallelism()));
    rows.push({
      Submissions: size,
      "posn, s": wall / 1000,
      "Largest process, MB": megabytes,
      "Starting Racket on each, s": racket,
      Faster: times((1000 * racket) / wall),
    });
  }
  return [{ title: "Marking Simon, on all cores", rows }];
}
