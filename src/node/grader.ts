import { createHash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import { readSettings, SETTINGS_FILE } from "../marker/assignment/settings.ts";
import type { Contents } from "../marker/folder.ts";

/** A digest of all that decides what work earns. Dates are no part of it, so granting an extension changes nothing. */
export function graderOf(assignment: Contents): string {
  const hash = createHash("sha256").update(manifest.version);
  for (const path of [...assignment.keys()].sort()) {
    const content = Buffer.from(assignment.get(path) ?? "");
    hash.update(`\0${path}\0`).update(path === SETTINGS_FILE ? withoutDates(content) : content);
  }
  return hash.digest("hex");
}

function withoutDates(toml: Uint8Array): string {
  const settings = readSettings(new TextDecoder().decode(toml));
  return JSON.stringify({
    ...settings,
    title: undefined,
    deadlines: undefined,
    extensions: undefined,
  });
}
