/** Hands out assignments: `--handout` writes one as a file, and `--site` writes several as a site. */
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { SERVED_PAGES } from "../../course/pages.ts";
import { isOurs } from "../../marker/assignment/index.ts";
import { folded, isProgram, isZip } from "../../marker/file-names.ts";
import { Folder, joined, TOP } from "../../marker/folder.ts";
import { type HandoutFile, readHandout } from "../../marker/handout/file.ts";
import { handoutOf } from "../../marker/handout/index.ts";
import { HANDOUTS_FOLDER, LIST_FILE, listText } from "../../marker/handout/list.ts";
import { isInStarter } from "../../marker/handout/names.ts";
import { Mistake, refuse } from "../../marker/mistake.ts";
import { folderEntries } from "../../node/entries.ts";
import { diskFiles } from "../../node/files.ts";
import { installed } from "../../node/installation.ts";
import { tryStarter } from "../../node/try-out.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { counted } from "../../racket/engine/wording.ts";
import { UsageError } from "../exit.ts";
import { inert } from "../terminal/terminal.ts";
import { handoutAt, type OpenAssignment, openAssignment, withPool } from "./assignment.ts";
import { tryAssignment } from "./prepare.ts";

/** Checks the assignment, and writes its handout to `file`. */
export async function writeHandout(open: OpenAssignment, file: string): Promise<void> {
  if (existsSync(file) && (await handoutAt(file)) === undefined)
    throw new UsageError(`${file} is not a handout, so it will not be replaced`);
  const bytes = await checkedHandout(open);
  writeWhole(file, bytes);
  const paths = [...(readHandout(bytes) as HandoutFile).contents.keys()];
  console.log(inert(`Wrote ${file}. Students can read all that it holds:`));
  for (const path of paths) console.log(inert(`  ${path}`));
}

/** Writes the workspace to `folder`, with the handouts of the assignments `names` and no others. */
export async function writeSite(names: readonly string[], folder: string): Promise<void> {
  const isFree = (): boolean =>
    existsSync(join(folder, LIST_FILE)) || readdirSync(folder).every((name) => name[0] === ".");
  if (existsSync(folder) && (diskFiles.kind(folder) !== "folder" || !isFree()))
    throw new UsageError(`${folder} has other files than a site of posn's; name a new folder`);
  const handouts = new Map<string, Uint8Array>();
  for (const name of names) {
    const open = await openAssignment(name, {});
    const file = `${nameOf(open)}.zip`;
    if ([...handouts.keys()].some((other) => folded(other) === folded(file)))
      throw new UsageError(`two assignments are called ${nameOf(open)}; rename one's folder`);
    const bytes = await checkedHandout(open);
    refuse(answersNeeded(open, bytes));
    handouts.set(file, bytes);
  }
  for (const old of ["assets", HANDOUTS_FOLDER])
    rmSync(join(folder, old), { recursive: true, force: true });
  // The list marks the folder as ours, so a run that is cut short can be repeated.
  writeWhole(join(folder, LIST_FILE), listText([...handouts.keys()].map((file) => ({ file }))));
  const filter = (path: string): boolean => !Object.values(SERVED_PAGES).includes(basename(path));
  cpSync(installed("dist", "course"), folder, { recursive: true, filter });
  for (const [file, bytes] of handouts) writeWhole(join(folder, HANDOUTS_FOLDER, file), bytes);
  const count = counted(handouts.size, "handout");
  console.log(inert(`Wrote a site with ${count} to ${folder}. Put it on any static host.`));
}

async function checkedHandout(open: OpenAssignment): Promise<Uint8Array> {
  const { assignment, source, folder = TOP } = open;
  const zips = folderEntries(folder).filter(({ path }) => isZip(path) && isInStarter(path));
  refuse(zips.map(({ path }) => `the starter has ${path}; unpack it there, or take it out`));
  await tryAssignment(open);
  // Include a solution that lies outside the folder, so that a copy of it is recognized too.
  const places = typeof assignment.solution === "object" ? Object.values(assignment.solution) : [];
  const outside = places.map((place): [string, Uint8Array] => [
    place.startsWith("/") ? place : joined(TOP, place),
    readFileSync(resolve(folder, place)),
  ]);
  try {
    const bytes = handoutOf(nameOf(open), new Folder(new Map([...outside, ...source.contents])));
    await withPool(open, { frames: false }, (pool) => tryStarter(open, pool));
    return bytes;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Mistake(`${nameOf(open)} was not handed out:\n${error.message}`);
  }
}

/** A course's site has none of posn's own modules, since they are worked answers. */
function answersNeeded({ assignment }: OpenAssignment, bytes: Uint8Array): string[] {
  const { contents } = readHandout(bytes) as HandoutFile;
  return [...contents].flatMap(([path, content]) => {
    const code = isProgram(path) ? Buffer.from(content).toString().replace(/;.*/g, "") : "";
    return [...new Set(code.split(/[\s()[\]]+/))]
      .filter((word) => isOurs(word) && assignment.libraries.find(word))
      .map((module) => `${path} requires ${module}, which a course's site leaves out`);
  });
}

function nameOf({ folder = TOP }: OpenAssignment): string {
  return basename(resolve(folder));
}
