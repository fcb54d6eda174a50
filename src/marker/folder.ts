/** A folder held in memory. Whatever is given one as its `Files` can see nothing else. */
import { FileError, type Files } from "../racket/engine/host.ts";
import { encodeUtf8 } from "../racket/engine/text.ts";
import { folded } from "./file-names.ts";

/** Files by their paths, such as "bonus/simon.rkt". It is plain data, so it can go to a worker. */
export type Contents = ReadonlyMap<string, Uint8Array | string>;

export const TOP = ".";

/** Read-only. As on macOS and Windows, a name in another case finds the same file, and `\` is `/`. */
export class Folder implements Files {
  private readonly byFoldedPath = new Map<string, string>();
  private readonly folders = new Map([[TOP, new Set<string>()]]);

  constructor(private readonly contents: Contents) {
    for (const file of contents.keys()) {
      for (let path = file; path !== TOP; path = folderOf(path)) {
        this.byFoldedPath.set(folded(path), path);
        const names = this.folders.get(folderOf(path)) ?? new Set();
        this.folders.set(folderOf(path), names.add(nameOf(path)));
      }
    }
  }

  resolve(folder: string, path: string): string {
    if (path.startsWith("/")) return path;
    const full = joined(folder, path.replaceAll("\\", "/"));
    return this.kind(full) ? full : (this.byFoldedPath.get(folded(full)) ?? full);
  }

  folderOf(path: string): string {
    return folderOf(path);
  }

  kind(path: string): "file" | "folder" | undefined {
    if (this.contents.has(path)) return "file";
    return this.folders.has(path) ? "folder" : undefined;
  }

  read(path: string): Uint8Array {
    const content = this.contents.get(path);
    if (content === undefined) throw new FileError("no such file or directory");
    return typeof content === "string" ? encodeUtf8(content) : content;
  }

  write(): void {
    throw new FileError("permission denied");
  }

  remove(): void {
    throw new FileError("permission denied");
  }

  list(folder: string): string[] {
    const names = this.folders.get(folder);
    if (names === undefined) throw new FileError("no such file or directory");
    return [...names].sort();
  }
}

/** `path` as seen from `folder`. One that climbs out of the top keeps its leading "..". */
export function joined(folder: string, path: string): string {
  const steps: string[] = [];
  for (const step of `${folder}/${path}`.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/") || TOP;
}

export function folderOf(path: string): string {
  return path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : TOP;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
