import { basename, join } from "node:path";
import { diskFiles } from "../node/files.ts";
import { FileError } from "../racket/runtime/host.ts";
import { UsageError } from "./exit.ts";
import { inert } from "./terminal.ts";

/** Hidden files, and the folders that tools leave beside a student's work. */
const IGNORED = /^(\.|compiled$|node_modules$|__MACOSX$)/;
/** Links can make a folder seem endlessly deep. */
const DEEPEST = 16;

export function isIgnored(path: string): boolean {
  return IGNORED.test(basename(path));
}

export function isProgram(path: string): boolean {
  return /\.(rkt|ss|scm)$/i.test(path);
}

/** `path` itself, or if it is a folder, the Racket files under it. */
export function programsAt(path: string): string[] {
  if (diskFiles.kind(path) !== "folder") return [path];
  const programs = readable(path, () => programsIn(path, 0));
  if (programs.length === 0) throw new UsageError(`${path} holds no .rkt, .ss or .scm file`);
  return programs;
}

function programsIn(folder: string, depth: number): string[] {
  const paths = diskFiles
    .list(folder)
    .flatMap((name) => (isIgnored(name) ? [] : join(folder, name)));
  return paths.flatMap((path) => {
    if (diskFiles.kind(path) !== "folder") return isProgram(path) ? path : [];
    return depth < DEEPEST ? programsIn(path, depth + 1) : [];
  });
}

function readable<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** The error to show for `error`, which came of trying to read `path`. */
export function unreadable(path: string, error: unknown): unknown {
  return error instanceof FileError ? new UsageError(cannotRead(path, error)) : error;
}

export function cannotRead(path: string, { message }: FileError): string {
  return `cannot read ${path}: ${message}`;
}

/** One path that cannot be read does not keep the others from being used. */
export function filesAt(paths: readonly string[]): { files: string[]; complaints: string[] } {
  const complaints: string[] = [];
  const files = paths.flatMap((path) => {
    try {
      return programsAt(path);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      complaints.push(error.message);
      return [];
    }
  });
  return { files, complaints };
}

/** Reports a path that cannot be read. */
export function complain(message: string): void {
  console.error(`posn: ${inert(message)}`);
}
