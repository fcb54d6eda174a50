/** What a folder holds, listed without following a link or reading anything. */
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isLitter } from "../marker/file-names.ts";

export interface Entry {
  /** From the top, with slashes. */
  readonly path: string;
  /** A link, a device and a folder that cannot be listed are all "other". */
  readonly kind: "file" | "folder" | "other";
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export const MEGABYTE = 2 ** 20;
/** Folders within more folders than this are not looked into. */
export const DEEPEST = 24;

/** Everything under `folder` but litter, and whatever `isSkipped` says of a folder's full path. */
export function folderEntries(
  folder: string,
  isSkipped: (path: string) => boolean = () => false,
): Entry[] {
  const entries: Entry[] = [];
  const visit = (path: string, depth: number): void => {
    const full = join(folder, path);
    const read = async (): Promise<Uint8Array> => readFileSync(full);
    try {
      const status = lstatSync(full);
      if (status.isDirectory() && isSkipped(full)) return;
      const names = status.isDirectory() && depth < DEEPEST ? namesIn(full) : undefined;
      entries.push({
        path,
        kind: names ? "folder" : status.isFile() ? "file" : "other",
        size: status.size,
        read,
      });
      for (const name of names ?? []) visit(`${path}/${name}`, depth + 1);
    } catch {
      entries.push({ path, kind: "other", size: 0, read });
    }
  };
  for (const name of namesIn(folder)) visit(name, 1);
  return entries;
}

function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isLitter(name))
    .sort();
}
