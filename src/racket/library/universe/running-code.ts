/** The code of a run, for telling whether its worlds can be rewound, and for forking them. */
import type { PlayWorld } from "../../runtime/host.ts";
import type { Module } from "../../syntax/module.ts";
import { mutationsIn } from "../../syntax/mutation.ts";
import { usesIn } from "../../syntax/uses.ts";
import type { Value } from "../../values/value.ts";

/** Rewinding calls handlers again, which must never write an old world over a file. */
const WRITES_FILES = /^(write-file|delete-file|save-.*image|.*-to-file|.*-output-file\*?)$/;

export class RunningCode {
  /** Every module and interaction that has begun to run. */
  readonly modules: Module[] = [];
  /** The parts of the last `big-bang`'s clauses. Its handlers may close over variables. */
  clauses: readonly (readonly Value[])[] = [];
  /** Takes the next world in place of the host, while a test is starting a game. */
  playWorld: PlayWorld | undefined;

  /** Whether any of it might change a variable, data or a file. */
  mutates(): boolean {
    const writesFiles = this.modules.flatMap(usesIn).some(({ name }) => WRITES_FILES.test(name));
    return writesFiles || mutationsIn(this.modules).length > 0;
  }
}
