/** Times whole processes, and work within this one. */
import { spawnSync } from "node:child_process";

export type Command = readonly string[];

/** The built command, as users run it. */
export function posn(...args: string[]): Command {
  return [process.execPath, "dist/cli/posn.cjs", ...args];
}

/** Times are in milliseconds. Those of a process include its children's. */
export interface Timing {
  readonly wall: number;
  readonly cpu: number;
  /** The peak of the largest process. */
  readonly megabytes: number;
  readonly output: string;
}

/** Runs `command` under GNU time, since Node cannot tell what a child has used. */
export function timeProcess(command: Command, statuses: readonly number[] = [0]): Timing {
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync("time", ["-f", "\n%U %S %M", ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  const wall = performance.now() - start;
  if (error) throw error;
  if (status === null || !statuses.includes(status)) {
    throw new Error(`${command.join(" ")} failed:\n${stdout.slice(-1000)}${stderr.slice(-1000)}`);
  }
  const [user, system, kilobytes] = stderr.trimEnd().split(/\s/).slice(-3).map(Number) as [
    number,
    number,
    number,
  ];
  return { wall, cpu: 1000 * (user + system), megabytes: kilobytes / 1024, output: stdout };
}

/** The median timing of each of `runs`. They take turns, so that noise falls on all alike. */
export function inTurns<const Runs extends readonly (() => Timing)[]>(
  rounds: number,
  runs: Runs,
): { [I in keyof Runs]: Timing } {
  const samples = Array.from({ length: rounds }, () => runs.map((run) => run()));
  return runs.map((_, index) => {
    const own = samples.map((round) => round[index] as Timing);
    return {
      wall: median(own.map(({ wall }) => wall)),
      cpu: median(own.map(({ cpu }) => cpu)),
      megabytes: median(own.map(({ megabytes }) => megabytes)),
      output: own[0]?.output,
    };
  }) as never;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

/** The fewest milliseconds of this process's processor time that `work` takes in `rounds` tries. */
export async function leastCpu(rounds: number, work: () => unknown): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}
