/** Plants bugs in a program, and finds those that its tests miss. */
import { describeMiss, huntBugs } from "../../../bugs/index.ts";
import { execute, type Libraries, Loader, type RunOptions } from "../../../racket/engine/index.ts";
import { LIMITS, quietHost } from "./host.ts";
import type { Note, Project } from "./protocol.ts";
import { noteOf } from "./showing.ts";

export type ShownBugs =
  | {
      readonly kind: "hunted";
      readonly caught: number;
      readonly planted: number;
      /** The first few bugs that no test catches. */
      readonly missed: readonly Note[];
    }
  /** A test that fails anyway could not tell a bug. */
  | { readonly kind: "unready"; readonly fault: Note | undefined };

const MOST_SHOWN = 50;

export async function bugsOf({ path, files }: Project, libraries: Libraries): Promise<ShownBugs> {
  const setting = (): RunOptions => ({ host: quietHost(files), limits: LIMITS, show: () => {} });
  const options = setting();
  const loader = new Loader(options.host.files, { libraries });
  const { report } = await execute("test", loader, () => loader.open(path), options);
  if (report.status !== "passed") {
    const fault = report.error ?? report.failures[0];
    return { kind: "unready", fault: fault && noteOf(fault) };
  }
  const { caught, missed } = await huntBugs(loader.open(path), setting);
  const notes = missed.slice(0, MOST_SHOWN).map((bug) => noteOf(describeMiss(bug)));
  return { kind: "hunted", caught, planted: caught + missed.length, missed: notes };
}
