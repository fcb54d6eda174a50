/** Finds the Racket files at the paths that a command was given. */
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { isClutter, isProgram } from "../marker/file-names.ts";
import { diskFiles } from "../node/files.ts";
import { FileError } from "../racket/engine/host.ts";
import { cannotRead } from "./terminal/unreadable.ts";

export interface Found {
  readonly files: string[];
  /** One path that cannot be read does not keep the others from being used. */
  readonly complaints: string[];
}

/** Each of `paths` itself or, if it is a folder, the Racket files under it. */
export function programsAt(paths: readonly string[]): Found {
  const complaints: string[] = [];
  const files = paths.flatMap((path) => {
    if (diskFiles.kind(path) !== "folder") return path;
    const programs = programsIn(path, new Set(), complaints);
    if (programs.length === 0) complaints.push(`${path} holds no .rkt, .ss or .scm file`);
    return programs;
  });
  return { files, complaints };
}

/** A link may lead back to a folder that has been `seen`, whose files count only once. */
function programsIn(folder: string, seen: Set<string>, complaints: string[]): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  try {
    return diskFiles.list(folder).flatMap((name) => {
      const path = join(folder, name);
      if (isClutter(name)) return [];
      if (diskFiles.kind(path) === "folder") return programsIn(path, seen, complaints);
      return isProgram(name) ? path : [];
    });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    complaints.push(cannotRead(folder, error));
    return [];
  }
}
