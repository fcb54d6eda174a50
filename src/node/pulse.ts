/**
 * A heartbeat: a child process tells its parent how much processor time it has used. A separate
 * thread sends it, so it goes on while a program is stuck. The child also notices if its parent
 * dies.
 */
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Worker } from "node:worker_threads";

const SECONDS_APART = 0.25;
/** A child that only waits is charged this share of the time, so that it too is ended at last. */
const LEAST_SHARE = 0.02;

const THREAD = `
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    try {
      require("node:fs").writeSync(1, (user + system) / 1e6 + "\\n");
    } catch {
      process.kill(process.pid, "SIGKILL");
    }
  }, ${SECONDS_APART * 1000});`;

/** The child's end, which writes to its standard output. */
export function startPulse(): void {
  new Worker(THREAD, { eval: true, execArgv: [] }).unref();
}

/** The parent's end. `listener` hears of the seconds of processor used since it last heard. */
export function onPulse(output: Readable, listener: (seconds: number) => void): void {
  let before = 0;
  createInterface(output).on("line", (line) => {
    listener(Math.max(Number(line) - before, LEAST_SHARE * SECONDS_APART));
    before = Number(line);
  });
}
