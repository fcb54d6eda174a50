/** Files that someone has chosen, as the one zip that the server takes. */
import { zipSync } from "fflate";
import { isZip } from "../../marker/file-names.ts";
import { ApiError } from "./api.ts";

export async function zipOfChosen(files: readonly File[], megabytes: number): Promise<Blob> {
  const [first] = files;
  if (first === undefined) throw new Error("Choose some files first.");
  if (files.reduce((sum, { size }) => sum + size, 0) > megabytes * 2 ** 20)
    throw new Error(`That is over the limit of ${megabytes} MB, so nothing was sent.`);
  if (files.length === 1 && isZip(first.name)) return first;
  const entries = new Map<string, Uint8Array>();
  for (const file of files) {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
    if (entries.has(path)) throw new Error(`Two of the files are called ${path}.`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${path} has changed since you chose it. Choose it again.`);
    });
    entries.set(path, new Uint8Array(bytes));
  }
  return new Blob([zipSync(Object.fromEntries(entries)) as BlobPart]);
}

/** Leaves a student in no doubt of what a failed upload means. */
export function notHandedIn(error: Error): never {
  const isUnanswered = error instanceof ApiError && error.status === undefined;
  const advice = isUnanswered ? " Hand in again once you are online: you have no receipt." : "";
  throw new Error(`Not handed in. ${error.message}${advice}`);
}
