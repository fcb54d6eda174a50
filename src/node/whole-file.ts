import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Ends the name of whatever is still being written. */
export const UNFINISHED = ".posn-unfinished";

/** Writes one file, which no reader ever sees half of. Its folder is made if need be. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  const aside = `${path}${UNFINISHED}`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(aside, content);
    if (mode !== undefined) chmodSync(aside, mode);
    renameSync(aside, path);
  } finally {
    rmSync(aside, { force: true });
  }
}
