import { type Host, MemoryFiles } from "../racket/engine/host.ts";
import { diskFiles } from "./files.ts";
import { heapGauge } from "./heap.ts";
import { watchdog } from "./watchdog.ts";

/** Lets the event loop turn. */
export function breathe(): Promise<void> {
  return new Promise(setImmediate);
}

export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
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
