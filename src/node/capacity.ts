/** How much of this machine posn may use. In a container, that is less than the machine has. */
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";

/** Megabytes for the command itself, and for what a worker needs besides its heap. */
const COMMAND = 120;
const WORKER = 180;
/** A program's data may fill this share of a heap. The rest is room to collect garbage in. */
const DATA_SHARE = 0.6;
const LEAST_FOR_A_PROGRAM = 32;

/** Files that give a container's share of processor time, and its period, in cgroups 2 and 1. */
const QUOTAS = [
  ["/sys/fs/cgroup/cpu.max"],
  ["/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"],
];

function memory(): number {
  return Math.min(process.constrainedMemory() || totalmem(), totalmem()) / 2 ** 20;
}

function cores(): number {
  const files = QUOTAS.find((paths) => paths.every(existsSync)) ?? [];
  const [quota = 0, period = 1] = files.flatMap((path) =>
    readFileSync(path, "utf8").split(" ").map(Number),
  );
  return quota > 0
    ? Math.min(availableParallelism(), Math.ceil(quota / period))
    : availableParallelism();
}

/** The highest limit on a program's memory that can be honored here. */
export function mostMegabytes(total = memory()): number {
  return Math.max(LEAST_FOR_A_PROGRAM, Math.floor((total - COMMAND - WORKER) * DATA_SHARE));
}

/** How many programs with a limit of `megabytes` can run at once. */
export function workersFor(megabytes: number, total = memory(), most = cores()): number {
  const fitting = Math.floor((total - COMMAND) / (megabytes / DATA_SHARE + WORKER));
  return Math.max(1, Math.min(most, fitting));
}

/** The heap for each of `workers`. A program should meet its own limit before V8's ends the process. */
export function heapFor(megabytes: number, workers: number, total = memory()): number {
  const needed = Math.min(megabytes, mostMegabytes(total)) / DATA_SHARE;
  const share = (total - COMMAND) / workers - WORKER;
  return Math.ceil(Math.min(2 * megabytes + 512, Math.max(needed, share)));
}
