import { type Host, MemoryFiles } from "../racket/engine/host.ts";
import { diskFiles } from "./files.ts";
import { heapGauge } from "./heap.ts";
import { watchdog } from "./watchdog.ts";

const STALE_MILLISECONDS = 5;

/** Lets the event loop turn. */
export function breathe(): Promise<void> {
  return new Promise(setImmediate);
}

export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** `processorTime`, up to a few milliseconds old. Asking the system takes longer than a small test does. */
export function processorGauge(): () => number {
  let last = { at: Number.NEGATIVE_INFINITY, used: 0 };
  return () => {
    const at = performance.now();
    if (at - last.at > STALE_MILLISECONDS) last = { at, used: processorTime() };
    return last.used;
  };
}

/** A host with this machine's files. The caller says where its input and output are. */
export function nodeHost(
  streams: Pick<Host, "write" | "writeError" | "read" | "playWorld" | "guard"> &
    Partial<Pick<Host, "breathe">>,
): Host {
  return {
    files: diskFiles,
    breathe,
    usesMoreThan: heapGauge(),
    processorTime,
    guard: watchdog(),
    ...streams,
  };
}

/** A host for a stranger's program: no input, no windows, and nothing written to the disk. */
export function quietHost(): Host & { output(): string; errorOutput(): string } {
  const printed = { output: "", errors: "" };
  const host = nodeHost({
    write: (text) => {
      printed.output += text;
    },
    writeError: (text) => {
      printed.errors += text;
    },
    read: async () => undefined,
  });
  return {
    ...host,
    files: new MemoryFiles(diskFiles),
    output: () => printed.output,
    errorOutput: () => printed.errors,
  };
}
