/** What a folder holds, listed without following a link or reading anything. */
import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { isLitter, isSystemFile } from "../marker/file-names.ts";
import type { Entry } from "../marker/intake/entry.ts";

export type { Entry };

export const MEGABYTE = 2 ** 20;
/** Folders within more folders than this are not looked into. */
export const DEEPEST = 24;

/** Everything under `folder`. Litter is not looked into, nor a folder whose full path `isSkipped`. */
export function folderEntries(
  folder: string,
  isSkipped: (path: string) => boolean = () => false,
): Entry[] {
  const entries: Entry[] = [];
  // Only its bytes will find a file whose name is not UTF-8.
  const visit = (path: string, full: Buffer, depth: number): void => {
    const read = async (): Promise<Uint8Array> => readFileSync(full);
    try {
      const status = lstatSync(full);
      if (isLitter(path) || (status.isDirectory() && isSkipped(join(folder, path)))) {
        entries.push({ path, kind: "skipped", size: 0, read });
        return;
      }
      const inner = status.isDirectory() && depth < DEEPEST ? childrenOf(full) : undefined;
      const kind = inner ? "folder" : status.isFile() ? "file" : "other";
      entries.push({ path, kind, size: status.size, read });
      for (const [name, child] of inner ?? []) visit(`${path}/${name}`, child, depth + 1);
    } catch {
      entries.push({ path, kind: "other", size: 0, read });
    }
  };
  for (const [name, child] of childrenOf(Buffer.from(folder))) visit(name, child, 1);
  return entries;
}

/** A name from an old system is in Latin-1. */
export function nameIn(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}

function childrenOf(folder: Buffer): [name: string, full: Buffer][] {
  const children = new Map<string, Buffer>();
  for (const bytes of readdirSync(folder, "buffer").sort(Buffer.compare)) {
    let name = nameIn(bytes);
    // One name may be there in both encodings.
    while (children.has(name)) name = `_${name}`;
    children.set(name, Buffer.concat([folder, Buffer.from(sep), bytes]));
  }
  return [...children].filter(([name]) => !isSystemFile(name));
}
