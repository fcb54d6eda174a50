/**
 * Marks classes of different Simon submissions, and compares that with only starting `racket` once on
 * each. Build the command first. Usage: npm run script -- bench/marking.ts [SIZE...]
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Random } from "../src/random/index.ts";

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

/** The seconds that marking takes, and the most memory that any worker has held, where Linux tells. */
async function timePosn(folder: string): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  const posn = spawn(
    process.execPath,
    ["dist/cli/posn.cjs", "mark", "simon", folder, "--out", `${folder}-marks`],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  let megabytes = 0;
  const watch = setInterval(() => {
    megabytes = Math.max(megabytes, ...peaksOfChildren(posn.pid as number));
  }, 250);
  const [status] = await once(posn, "exit");
  clearInterval(watch);
  if (status !== 0) throw new Error(`posn mark exited with ${status}`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

function peaksOfChildren(pid: number): number[] {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.map(
      (child) =>
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child}/status`, "utf8"))?.[1] ?? 0) /
        1024,
    );
  } catch {
    return [];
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

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [500, 5000];
const scratch = mkdtempSync(join(tmpdir(), "posn-bench-"));
try {
  const rows = [];
  for (const size of sizes) {
    const folder = join(scratch, `class-${size}`);
    writeClass(folder, size);
    const { seconds, megabytes } = await timePosn(folder);
    const inTurn = size * (await timeRacket(folder, 1));
    const onAllCores = size * (await timeRacket(folder, availableParallelism()));
    rows.push({
      submissions: size,
      "posn (s)": seconds.toFixed(1),
      "worker (MB)": Math.round(megabytes),
      "racket in turn": `${inTurn.toFixed(0)} s, ${(inTurn / seconds).toFixed(1)}x`,
      "racket on all cores": `${onAllCores.toFixed(0)} s, ${(onAllCores / seconds).toFixed(1)}x`,
    });
  }
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
