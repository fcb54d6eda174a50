/** Gathers the files that a program may need. */
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isClutter, isProgram } from "../../../../src/marker/file-names.ts";
import { diskFiles } from "../../../../src/node/files.ts";
import { fileFrom } from "../../../../src/web/workspace/files/disk.ts";
import { MAX_OPENED_BYTES, type WorkFile } from "../../../../src/web/workspace/files/file.ts";
import { mentionsIn } from "../../../../src/web/workspace/files/needs.ts";
import type { Snapshot } from "../messages.ts";
import { attempt } from "./attempt.ts";
import { workPathOf } from "./paths.ts";

/** The text of each file that has unsaved changes, by its path on the disk. */
export type Unsaved = ReadonlyMap<string, string>;

/** How much of a program's folder each run copies to the panel, since the folder may be huge. */
const NEARBY = { entries: 500, bytes: 8 * 2 ** 20 };

/** Throws a `FileError`, or a `FileProblem` for a program whose meaning could not be kept. */
export function workFileAt(file: string, unsaved: Unsaved): WorkFile {
  const path = workPathOf(file);
  const text = unsaved.get(file);
  if (text !== undefined) return { path, content: text };
  const bytes = diskFiles.read(file);
  return { path, content: isProgram(file) ? fileFrom(file, bytes).content : bytes };
}

/** The program, what its strings name, and the rest of its folder in case it computes a name. */
export function snapshotOf(program: string, unsaved: Unsaved): Snapshot {
  const gathering = new Gathering(unsaved);
  gathering.addNamed(program);
  gathering.addNearby(dirname(program));
  const { files, leftOut } = gathering;
  return { path: workPathOf(program), files: [...files.values()], leftOut };
}

/** The file, and what its strings name. */
export function namedFrom(file: string, unsaved: Unsaved): WorkFile[] {
  const gathering = new Gathering(unsaved);
  gathering.addNamed(file);
  return [...gathering.files.values()];
}

class Gathering {
  readonly files = new Map<string, WorkFile>();
  leftOut: string | undefined;

  constructor(private readonly unsaved: Unsaved) {}

  /** Adds `first`, the files that its strings name, those that theirs name, and so on. */
  addNamed(first: string): void {
    this.files.set(first, workFileAt(first, this.unsaved));
    for (const [file, workFile] of this.files) {
      for (const { from, to } of mentionsIn(workFile)) {
        const named = resolve(dirname(file), String(workFile.content.slice(from, to)));
        if (this.unsaved.has(named) || diskFiles.kind(named) === "file")
          this.add(named, MAX_OPENED_BYTES, true);
      }
    }
  }

  /** Adds the files under `top`, the shallowest first, until there is no more room. */
  addNearby(top: string): void {
    const folders = [top];
    let { entries, bytes } = NEARBY;
    for (const folder of folders) {
      const names = namesIn(folder);
      if (names.length === 0 && diskFiles.kind(folder))
        this.files.set(folder, { path: `${workPathOf(folder)}/`, content: "" });
      for (const name of names) {
        const file = join(folder, name);
        if (--entries < 0) {
          this.leftOut ??= file;
          return;
        }
        if (diskFiles.kind(file) === "folder") folders.push(file);
        else bytes -= this.add(file, bytes, false);
      }
    }
  }

  /** Adds `file` if it fits in `room` bytes, and gives how many it took. */
  private add(file: string, room: number, isNamed: boolean): number {
    if (this.files.has(file)) return 0;
    const size = diskFiles.details?.(file)?.size ?? 0;
    if (size > room) {
      this.leftOut ??= file;
      return 0;
    }
    const path = workPathOf(file);
    // A damaged program is passed on as bytes, so that the `require` of it reports the error.
    const workFile =
      (isNamed ? attempt(() => workFileAt(file, this.unsaved)) : undefined) ??
      attempt(() => ({ path, content: this.unsaved.get(file) ?? diskFiles.read(file) }));
    if (workFile) this.files.set(file, workFile);
    return size;
  }
}

function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder))?.filter((name) => !isClutter(name)) ?? [];
}
