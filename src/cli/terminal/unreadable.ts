/** What a command says of a path that it cannot read. */
import { extname } from "node:path";
import { diskFiles } from "../../node/files.ts";
import { FileError } from "../../racket/engine/host.ts";
import { UsageError } from "../exit.ts";

export function cannotRead(path: string, { message }: FileError): string {
  return `cannot read ${path}: ${message}`;
}

/** The error to show for `error`, which came of trying to read `path`. */
export function unreadable(path: string, error: unknown, advice = ""): unknown {
  return error instanceof FileError ? new UsageError(cannotRead(path, error) + advice) : error;
}

/** The same, where `name` might have been meant as one of posn's own modules. */
export function unreadableModule(name: string, error: unknown): unknown {
  const advice = "; a module is a Racket file, or a built-in one such as posn/simon";
  return unreadable(name, error, extname(name) === "" ? advice : "");
}

/** The bytes of a file that was named on the command line. */
export function readGiven(path: string): Uint8Array {
  try {
    return diskFiles.read(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}
