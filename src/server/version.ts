/** One version of an assignment's files, loaded. */
import { createHash } from "node:crypto";
import { type Assignment, loadAssignment, textOf } from "../marker/assignment/index.ts";
import { readSettings, SETTINGS_FILE } from "../marker/assignment/settings.ts";
import { type Contents, Folder } from "../marker/folder.ts";
import { handoutOf } from "../marker/handout/index.ts";
import { DESCRIPTION_FILE } from "../marker/handout/names.ts";
import type { Entry } from "../marker/intake/entry.ts";
import { MarkingPool } from "../node/marking-pool.ts";
import type { AssignmentSource } from "../node/marking-worker.ts";
import { tryOut, tryStarter } from "../node/try-out.ts";

export interface Version {
  readonly name: string;
  readonly assignment: Assignment;
  readonly contents: Contents;
  /** Staff raise it to have the same tests run again, as after an upgrade of posn. */
  readonly round: number;
  /** Two versions have the same only if they have the same files and round. */
  readonly digest: string;
  /**
   * A digest of the tests. Versions with the same digest give the same results, so they share
   * stored ones.
   */
  readonly marking: string;
  /** The students' part. */
  readonly handout: Uint8Array;
}

/** Throws a `Mistake` for anything wrong with `contents` that shows without running them. */
export function versionOf(name: string, contents: Contents, round: number): Version {
  const files = new Folder(contents);
  const assignment = loadAssignment(files);
  const { problem, limits, seed } = readSettings(textOf(SETTINGS_FILE, files));
  const tests = new Map(contents).set(SETTINGS_FILE, JSON.stringify([name, problem, limits, seed]));
  tests.delete(DESCRIPTION_FILE);
  return {
    name,
    assignment,
    contents,
    round,
    digest: digestOf(contents, round),
    marking: digestOf(tests, round),
    handout: handoutOf(name, files),
  };
}

/** Throws a `Mistake` if `posn mark --handout` would refuse it. */
export async function check(version: Version): Promise<void> {
  const { assignment, contents } = version;
  const source = sourceOf(version);
  const entries = [...contents].map(([path, content]): Entry => {
    const bytes = Buffer.from(content);
    return { path, kind: "file", size: bytes.length, read: async () => bytes };
  });
  const pool = new MarkingPool(assignment, source, { frames: false, size: 1 });
  try {
    await tryOut({ assignment, source, entries }, pool);
    await tryStarter({ assignment, source, entries }, pool);
  } finally {
    pool.close();
  }
}

export function sourceOf({ contents, marking }: Version): AssignmentSource {
  return { contents, options: {}, key: marking };
}

export function digestOf(contents: Contents, round: number): string {
  const hash = createHash("sha256").update(String(round));
  for (const path of [...contents.keys()].sort()) {
    const content = contents.get(path) as Uint8Array | string;
    hash.update(JSON.stringify([path, Buffer.byteLength(content)])).update(content);
  }
  return hash.digest("hex").slice(0, 32);
}
