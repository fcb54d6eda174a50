/** `posn test` against `raco test`. */
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { homework, saved } from "../inputs.ts";
import { type Race, race, type Target, tableOf } from "../race.ts";
import { type Table, verdict } from "../table.ts";
import { posn } from "../timing.ts";

const EXAMPLES = "examples/racket";
const ROUNDS = 5;
const FOLDER_SIZE = 200;
const HEADER_LINES = 3;

export const COURSEWORK: Target = { mean: 20 };

/** The number of tests that the output of either side says have passed. */
function passed(output: string): number {
  const counts = output.matchAll(/^(?:All |.*\.rkt: )?(\d+) tests passed/gm);
  return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
}

function testRace(name: string, path: string, rounds: number, ...options: string[]): Race {
  const racoTest = ["raco", "test", ...options, path];
  return race(name, posn("test", path), racoTest, { rounds, answer: passed });
}

export function testRacesIn(folder: string): Race[] {
  return readdirSync(folder).map((file) => testRace(`\`${file}\``, `${folder}/${file}`, ROUNDS));
}

export function tests(scratch: string): Table[] {
  const example = (file: string): Race => testRace(`\`${file}\``, `${EXAMPLES}/${file}`, ROUNDS);
  const invaders = example("invaders.rkt");
  const coursework = [example("lists-and-trees.rkt"), invaders, example("testsimon.rkt")];
  const long = testRace("5,000 lines, 1,000 tests", saved(scratch, "long.rkt", homework(100)), 3);
  const helped = testRace("`queue.rkt`", "bench/programs/macros/queue.rkt", ROUNDS);
  return [
    tableOf("Testing coursework", coursework, COURSEWORK),
    tableOf("Testing with a course's macros", [helped], { mean: 8 }),
    tableOf("Testing a long file", [long], { mean: 12 }),
    memoryTable(invaders),
  ];
}

function memoryTable({ name, ours, theirs }: Race): Table {
  const share = ours.megabytes / theirs.megabytes;
  const row = {
    Work: name,
    "posn, MB": ours.megabytes,
    "Racket, MB": theirs.megabytes,
    Share: share,
    Target: verdict("a third", share <= 1 / 3),
  };
  return { title: "Peak memory of testing", rows: [row] };
}

/** A copy of `text` whose code is like no other's, so that nothing compiled can be used again. */
function variant(text: string, index: number): string {
  const extra = `(define COPY (+ 0 ${"1 ".repeat(index + 1)})) (check-expect COPY ${index + 1})`;
  return text.split("\n").toSpliced(HEADER_LINES, 0, extra).join("\n");
}

export function folder(scratch: string): Table[] {
  for (let index = 0; index < FOLDER_SIZE; index++) {
    const name = index % 2 === 0 ? "lists-and-trees.rkt" : "invaders.rkt";
    saved(scratch, `${index}-${name}`, variant(readFileSync(`${EXAMPLES}/${name}`, "utf8"), index));
  }
  const cores = String(availableParallelism());
  const all = testRace(`${FOLDER_SIZE} files, on ${cores} cores`, scratch, 1, "-j", cores);
  return [tableOf("Testing a folder", [all], { mean: 50 })];
}
