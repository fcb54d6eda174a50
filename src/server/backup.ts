/** A zip of a whole course. Unpacked, it is a course again. */
import { createWriteStream, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { ROSTER_FILE } from "../course/roster.ts";
import { ASSIGNMENTS_FOLDER, COURSE_FILE } from "../course/settings.ts";
import { Mistake } from "../marker/mistake.ts";
import { folderEntries } from "../node/entries.ts";
import { zipEntries } from "../node/zip-entries.ts";
import { DATA_FOLDER, DATABASE_FILE, openData } from "./data-folder.ts";

const DATABASE = `${DATA_FOLDER}/${DATABASE_FILE}`;
/** It holds everyone's work and marks. */
const OWNER_ONLY = 0o600;

/** The server may go on meanwhile. An earlier backup at `file` is replaced only by a whole one. */
export async function backUp(folder: string, file: string): Promise<void> {
  if (existsSync(file) && !(await isBackup(file)))
    throw new Mistake(`${file} is not a backup of a course, so it will not be replaced`);
  const { database } = openData(folder);
  const aside = mkdtempSync(join(dirname(resolve(file)), ".posn-backup-"));
  try {
    const [snapshot, unfinished] = [join(aside, DATABASE_FILE), join(aside, "backup.zip")];
    database.run("vacuum into ?", snapshot);
    const zip = new ZipFile();
    for (const name of [COURSE_FILE, ROSTER_FILE]) zip.addFile(join(folder, name), name);
    for (const { path, kind, read } of folderEntries(join(folder, ASSIGNMENTS_FOLDER))) {
      if (kind === "file")
        zip.addBuffer(Buffer.from(await read()), `${ASSIGNMENTS_FOLDER}/${path}`);
    }
    // Most of it is submissions and results, which are compressed already.
    zip.addFile(snapshot, DATABASE, { mode: 0o100000 | OWNER_ONLY, compress: false });
    zip.end();
    const output = createWriteStream(unfinished, { mode: OWNER_ONLY, flush: true });
    zip.on("error", (error) => output.destroy(error));
    await pipeline(zip.outputStream, output);
    renameSync(unfinished, file);
  } finally {
    database.close();
    rmSync(aside, { recursive: true, force: true });
  }
}

async function isBackup(file: string): Promise<boolean> {
  const entries = await zipEntries(file, Number.POSITIVE_INFINITY).catch(() => []);
  return entries.some(({ path }) => path === DATABASE);
}
