import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";

/** All that a visitor can read of the site in `folder`, with its zips unpacked. */
export function textOfSite(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => {
      const bytes = readFileSync(join(parentPath, name));
      return name.endsWith(".zip") ? Object.values(unzipSync(bytes)) : [bytes];
    })
    .map((bytes) => strFromU8(bytes))
    .join("\n");
}
