/** Reads a class, and the files that staff gave with it. */
import { basename, resolve } from "node:path";
import type { Assignment } from "../marker/assignment/index.ts";
import { withoutZip } from "../marker/file-names.ts";
import { type Intake, takeIn } from "../marker/intake/index.ts";
import type { Given } from "../marker/sheets/sheet.ts";
import { diskFiles } from "../node/files.ts";
import { entriesAt } from "./mark-assignment.ts";
import type { MarkOptions } from "./mark-options.ts";
import { readGiven } from "./unreadable.ts";

export async function takeInClass(
  path: string,
  assignment: Assignment,
  options: MarkOptions,
): Promise<Intake> {
  const given = new Set([options.times].flatMap((file) => (file ? resolve(file) : [])));
  const download = {
    name: withoutZip(basename(resolve(path))),
    entries: (await entriesAt(path)).filter((entry) => !given.has(resolve(path, entry.path))),
    isZipped: diskFiles.kind(path) === "file",
  };
  return takeIn(download, assignment, { times: read(options.times), dates: options.dates });
}

function read(file: string | undefined): Given | undefined {
  return file === undefined ? undefined : { file, bytes: readGiven(file) };
}
