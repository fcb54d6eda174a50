import type { AnyHandlers, Stop } from "../../world/handlers.ts";
import type { Picture, Value } from "../values/value.ts";

/** Everything outside a running program. A terminal, a browser and the marker each supply one. */
export interface Host {
  readonly files: Files;
  /** Shows text that the program printed. */
  write(text: string): void;
  /** Shows text that the program printed to its error port. */
  writeError(text: string): void;
  /** Shows an image that the program printed to either port. Without it, an image is text. */
  showPicture?(picture: Picture, isError: boolean): void;
  /** The next piece of standard input, or `undefined` at its end. */
  read(): Promise<string | undefined>;
  /** Lets the event loop turn, so that a long computation can be stopped. */
  breathe(): Promise<void>;
  /** Is more than `bytes` of memory in use? Where that cannot be known, a `Census` stands in. */
  usesMoreThan?(bytes: number): boolean;
  /** What the host keeps of the program's data, such as past worlds, for a `Census` to count. */
  readonly held?: unknown;
  /** Stands in for every clock, in milliseconds, where a run must be repeatable. */
  now?(): number;
  /** Milliseconds of processor that this process has had. Without it, time is told by the clock. */
  processorTime?(): number;
  /** Absent where running code cannot be ended from outside. */
  readonly guard?: Guard;
  /** Absent where there is no screen. */
  readonly playWorld?: PlayWorld;
}

/** Gives what `compute` gives. If it takes over `seconds`, ends it by force with an `Overrun`. */
export type Guard = <T>(compute: () => T, seconds: number) => T;

export class Overrun {
  constructor(readonly reason: "timeout" | "interrupted") {}
}

/** Plays a world until it stops, its window is closed or `signal` aborts, and gives its last value. */
export type PlayWorld = (
  initial: Value | Stop<Value>,
  handlers: AnyHandlers<Value>,
  signal: AbortSignal,
  names: HandlerNames,
) => Promise<Value>;

/** What the program calls the function in each of a world's clauses, such as "on-tick". */
export type HandlerNames = ReadonlyMap<string, string | undefined>;

/** The files that a program may see. Paths are whatever `resolve` gives. */
export interface Files {
  /** The one full path of `path`, which may be relative to `folder`. */
  resolve(folder: string, path: string): string;
  folderOf(path: string): string;
  kind(path: string): "file" | "folder" | undefined;
  /** This and the rest throw a `FileError`. */
  read(path: string): Uint8Array;
  write(path: string, bytes: Uint8Array): void;
  /** Adds to the end of a file. Without it, the whole file is written again. */
  append?(path: string, bytes: Uint8Array): void;
  remove(path: string): void;
  /** The names in a folder, sorted. */
  list(folder: string): string[];
  /** What the host knows of an entry without reading it, if it keeps such facts. */
  details?(path: string): FileDetails | undefined;
}

export interface FileDetails {
  /** In bytes. */
  readonly size: number;
  readonly modified: Date;
  /** Whether the path itself is a symbolic link. The other facts are those of its target. */
  readonly isLink: boolean;
}

/** Its message is the cause alone, such as "no such file or directory". */
export class FileError extends Error {}

export interface Limits {
  /** Time spent computing. Waiting for a window, for input or for a busy processor is free. */
  readonly seconds: number;
  readonly megabytes: number;
  /** Counts calls and loop turns, so that it runs out at the same point on every machine. */
  readonly fuel: number;
  /** Characters printed. */
  readonly output: number;
}

/** Characters that a program may print while its output is being kept rather than shown. */
export const MOST_KEPT_OUTPUT = 16_000_000;
