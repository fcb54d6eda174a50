/** The folders of `assignments/`, which staff edit by hand and through the course's pages. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse, patch } from "@decimalturn/toml-patch";
import { ASSIGNMENTS_FOLDER } from "../course/settings.ts";
import { textOf } from "../marker/assignment/index.ts";
import { SETTINGS_FILE } from "../marker/assignment/settings.ts";
import { isBackup, isLitter, isZip } from "../marker/file-names.ts";
import { type Contents, Folder, nameOf } from "../marker/folder.ts";
import type { Entry } from "../marker/intake/entry.ts";
import { Mistake, refuse } from "../marker/mistake.ts";
import { folderEntries } from "../node/entries.ts";
import { readEntries } from "../node/entry-contents.ts";
import { diskFiles } from "../node/files.ts";
import { isResultsFolder } from "../node/results-folder.ts";
import { writeWhole } from "../node/whole-file.ts";
import { zipEntries } from "../node/zip-entries.ts";
import { DATA_FOLDER } from "./data-folder.ts";

const MOST_MEGABYTES = 32;

export interface Schedule {
  readonly opens?: number;
  readonly due?: number;
  readonly late?: number;
}

export class AssignmentFolders {
  readonly path: string;

  constructor(private readonly course: string) {
    this.path = join(course, ASSIGNMENTS_FOLDER);
    mkdirSync(this.path, { recursive: true });
  }

  names(): string[] {
    return readdirSync(this.path).filter(
      (name) => !isLitter(name) && diskFiles.kind(join(this.path, name)) === "folder",
    );
  }

  read(name: string): Promise<Contents> {
    return contentsOf(folderEntries(join(this.path, name), isResultsFolder));
  }

  /** Makes the folder hold just `contents`. What it held is kept among the course's data. */
  replace(name: string, contents: Contents): void {
    const folder = join(this.path, name);
    const fresh = join(this.path, `.${name}.new`);
    rmSync(fresh, { recursive: true, force: true });
    for (const [path, content] of contents) writeWhole(join(fresh, path), content);
    if (existsSync(folder)) {
      const replaced = join(this.course, DATA_FOLDER, "replaced");
      mkdirSync(replaced, { recursive: true });
      renameSync(folder, join(replaced, `${name}-${Date.now()}`));
    }
    renameSync(fresh, folder);
  }

  /** Writes the dates into the folder's settings, and leaves the rest of them as they are. */
  async schedule(name: string, schedule: Schedule): Promise<void> {
    const settings = scheduled(await this.read(name), schedule).get(SETTINGS_FILE) as string;
    writeWhole(join(this.path, name, SETTINGS_FILE), settings);
  }
}

/** The assignment in an uploaded `zip`, which may wrap it in folders. */
export async function uploadedContents(zip: Uint8Array): Promise<Contents> {
  const entries = await zipEntries("The upload", MOST_MEGABYTES, zip);
  const tops = entries.flatMap(({ path, kind }) =>
    kind === "file" && nameOf(path) === SETTINGS_FILE ? path.slice(0, -SETTINGS_FILE.length) : [],
  );
  const [top] = tops.sort((a, b) => a.length - b.length);
  if (top === undefined) throw new Mistake(`The upload has no ${SETTINGS_FILE}.`);
  if (tops.some((other) => !other.startsWith(top)))
    throw new Mistake("The upload holds several assignments; send one at a time.");
  const inside = entries.filter(({ path }) => path.startsWith(top));
  return contentsOf(inside.map((entry) => ({ ...entry, path: entry.path.slice(top.length) })));
}

/** `contents` with other dates. The deadlines stay if `schedule` has no `due` at all. */
export function scheduled(contents: Contents, schedule: Schedule): Contents {
  const { opens, due, late } = schedule;
  const toml = textOf(SETTINGS_FILE, new Folder(contents));
  const settings = parsed(toml);
  const setDates = (table: string, dates: Schedule): void => {
    const own = { ...settings[table] };
    for (const [key, time] of Object.entries(dates)) {
      if (time === undefined) delete own[key];
      else if (Number(own[key]) !== time) own[key] = new Date(time);
    }
    if (Object.keys(own).length > 0 || table in settings) settings[table] = own;
  };
  setDates("course", { opens });
  if (due !== undefined) setDates("deadlines", { due, late });
  else if ("due" in schedule) delete settings.deadlines;
  return new Map(contents).set(SETTINGS_FILE, patch(toml, settings));
}

function parsed(toml: string): Record<string, Record<string, unknown>> {
  try {
    return parse(toml);
  } catch {
    throw new Mistake(`The assignment's ${SETTINGS_FILE} has a mistake; put that right first.`);
  }
}

async function contentsOf(entries: readonly Entry[]): Promise<Contents> {
  const { contents, flags } = await readEntries(
    entries.filter(({ path }) => !isZip(path) && !isBackup(path)),
  );
  refuse(flags.map((flag) => `in the assignment, ${flag}`));
  return contents;
}
