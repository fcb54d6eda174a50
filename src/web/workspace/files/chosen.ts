/** Files as they are dropped or chosen. Whatever is not opened as it came is remarked on. */
import { isZip, withoutZip } from "../../../marker/file-names.ts";
import { readHandout } from "../../../marker/handout/file.ts";
import { listed } from "../listed.ts";
import { type Unzipped, unzip } from "./archive.ts";
import { fileFrom } from "./disk.ts";
import {
  clashes,
  FileProblem,
  freePath,
  MAX_OPENED_BYTES,
  mendedPath,
  tooLarge,
  type WorkFile,
} from "./file.ts";

export interface Opened {
  /** No two of their paths clash. */
  readonly files: readonly WorkFile[];
  /** These are still packed. */
  readonly handouts: readonly { readonly name: string; readonly bytes: Uint8Array }[];
  readonly remarks: readonly string[];
}

interface Source extends Unzipped {
  readonly name: string;
}

/** The files that were chosen, with each zip file unpacked. */
export async function filesIn(chosen: readonly File[]): Promise<Opened> {
  const remarks: string[] = [];
  function remarkOn(problem: unknown): void {
    if (!(problem instanceof FileProblem)) throw problem;
    remarks.push(problem.message);
  }

  const sources: Source[] = [];
  const handouts: Opened["handouts"][number][] = [];
  for (const file of chosen) {
    const { name } = file;
    const take = (bytes: Uint8Array): unknown =>
      isHandout(bytes) ? handouts.push({ name, bytes }) : sources.push(sourceOf(name, bytes));
    await bytesIn(file).then(take).catch(remarkOn);
  }
  const files: WorkFile[] = [];
  const paths: string[] = [];
  const renamed: string[] = [];
  for (const source of sources) {
    const folder = needsFolder(source, sources) ? freeFolder(source, sources, paths) : "";
    if (folder) remarks.push(`The files of ${source.name} are in ${folder}.`);
    for (const [written, bytes] of source.entries) {
      const path = freePath(mendedPath(folder + written), paths);
      try {
        files.push(fileFrom(path, bytes));
        paths.push(path);
        if (path !== folder + written.replaceAll("\\", "/").replace(/^\.\//, ""))
          renamed.push(`${written} as ${path}`);
      } catch (problem) {
        remarkOn(problem);
      }
    }
  }
  const leftOut = sources.flatMap((source) => source.leftOut.map(mendedPath));
  if (renamed.length > 0) remarks.push(`Under another name: ${listed(renamed)}.`);
  if (leftOut.length > 0) remarks.push(`Left out, as system files or repeats: ${listed(leftOut)}.`);
  return { files, handouts, remarks };
}

async function bytesIn(chosen: File): Promise<Uint8Array> {
  const { name, size } = chosen;
  if (size > MAX_OPENED_BYTES) throw tooLarge(name);
  const buffer = await chosen.arrayBuffer().catch(() => {
    throw new FileProblem(`${name} cannot be read. If it is a folder, open the files inside it.`);
  });
  return new Uint8Array(buffer);
}

/** One that cannot be read is a handout too, and is refused as one. */
function isHandout(bytes: Uint8Array): boolean {
  try {
    return readHandout(bytes) !== undefined;
  } catch {
    return true;
  }
}

function sourceOf(name: string, bytes: Uint8Array): Source {
  return {
    name,
    ...(isZip(name) ? unzip(name, bytes) : { entries: [[name, bytes]], leftOut: [] }),
  };
}

/** A zip file's programs may require each other, so if one's name is taken they all move. */
function needsFolder(source: Source, sources: readonly Source[]): boolean {
  const others = sources.flatMap((other) => (other === source ? [] : pathsIn(other)));
  return (
    isZip(source.name) &&
    pathsIn(source).some((path) => others.some((other) => clashes(path, other)))
  );
}

function freeFolder(
  { name }: Source,
  sources: readonly Source[],
  taken: readonly string[],
): string {
  return `${freePath(mendedPath(withoutZip(name)), [...taken, ...sources.flatMap(pathsIn)])}/`;
}

function pathsIn({ entries }: Source): string[] {
  return entries.map(([written]) => mendedPath(written));
}
