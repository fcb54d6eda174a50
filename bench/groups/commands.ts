/** How the commands that Racket lacks grow with their input, each as a whole process. */
import { strict as assert } from "node:assert";
import { growthTable, type Job } from "../growth.ts";
import { homework, saved, withPictures } from "../inputs.ts";
import type { Table } from "../table.ts";
import { inTurns, posn, timeProcess } from "../timing.ts";

const ROUNDS = 3;

interface CommandJob extends Omit<Job, "time"> {
  readonly args: readonly string[];
  input(size: number): string | Uint8Array;
  /** Something that the output has once for each unit of size. */
  readonly sign: RegExp;
  readonly statuses?: readonly number[];
}

const WON_GAME = `${"*".repeat(40)}
Test 1: Winning a game of size 2 scores 2.
> (simple-simon 2)
(blue green)
> (press 'blue)
ok
> (press 'green)
win
> (score)
2
`;

const JOBS: readonly CommandJob[] = [
  {
    name: "`posn step --json`",
    size: [1000, "calls"],
    args: ["step", "--json"],
    input: (size) =>
      `#lang htdp/bsl\n(define (down n) (if (zero? n) 0 (down (sub1 n))))\n(down ${size - 1})`,
    sign: /"before": ?"\(down \d+\)"/g,
  },
  {
    name: "`posn template`",
    size: [12, "sections of 50 lines"],
    args: ["template"],
    input: homework,
    sign: /\(define \(zoo\d+/g,
  },
  {
    name: "`posn review`",
    size: [12, "sections of 50 lines"],
    args: ["review"],
    // Each section loses a purpose statement, for the review to find.
    input: (size) => homework(size).replaceAll(";; the pet, a year on\n", ""),
    sign: /older\d+.*purpose/g,
    statuses: [0, 1],
  },
  {
    name: "`posn transcript`",
    size: [20, "tests"],
    args: ["transcript", "--json", "--against", "posn/simon"],
    input: (size) => WON_GAME.repeat(size),
    sign: /"passed"/g,
  },
  {
    name: "`posn run`, 2.7 MB",
    size: [27, "pasted pictures"],
    args: ["run"],
    input: withPictures,
    sign: /^100$/gm,
  },
];

export async function commands(scratch: string): Promise<Table[]> {
  const jobs = JOBS.map(
    ({ args, input, sign, statuses, ...job }): Job => ({
      ...job,
      time(size) {
        const command = posn(...args, saved(scratch, "input.rkt", input(size)));
        const [{ wall, output }] = inTurns(ROUNDS, [() => timeProcess(command, statuses)]);
        assert.equal(output.match(sign)?.length, size, `a wrong answer from ${job.name}`);
        return wall;
      },
    }),
  );
  return [await growthTable("Growth of the other commands", jobs)];
}
