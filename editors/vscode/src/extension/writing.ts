import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { diskFiles } from "../../../../src/node/files.ts";
import type { Written } from "../../../../src/web/workspace/worker/written.ts";

/** Does to `file` what a run did to its copy, unless that would undo something that the run never saw. */
export function putOnDisk(file: string, { before, after }: Written): void {
  const now = diskFiles.kind(file) && readFileSync(file);
  if (now && !(before && now.equals(before)))
    throw new Error(
      `The program's change to ${file} was not made, since it did not see what is there now.`,
    );
  if (after) writeFileSync(file, after);
  else rmSync(file, { force: true });
}
