/** Looks into the zip that a student hands in. */
import { createHash } from "node:crypto";
import { type Contents, missingFiles } from "../course/receipt.ts";
import { Refusal } from "../course/refusal.ts";
import type { Assignment } from "../marker/assignment/index.ts";
import type { Entry } from "../marker/intake/entry.ts";
import { readEntries, SUBMISSION_MEGABYTES } from "../node/entry-contents.ts";
import { zipEntries } from "../node/zip-entries.ts";

/** Throws a `Mistake` if `zip` is none, or is too large once unpacked. */
export function uploadedEntries(zip: Uint8Array): Promise<Entry[]> {
  return zipEntries("The upload", SUBMISSION_MEGABYTES, zip);
}

/** Just what the marker will be given of `zip`. One that would give it nothing is refused. */
export async function contentsOf(zip: Uint8Array, assignment: Assignment): Promise<Contents> {
  const { contents, flags } = await readEntries(await uploadedEntries(zip));
  const warnings = flags.map((flag) => `${flag}.`);
  if (contents.size === 0)
    throw new Refusal(400, ["The upload holds no file.", ...warnings].join(" "));
  const paths = [...contents.keys()].sort();
  const files = paths.map((path) => {
    const bytes = contents.get(path) as Uint8Array;
    return { path, size: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") };
  });
  return { files, warnings: [...warnings, ...missingFiles(assignment, paths)] };
}
