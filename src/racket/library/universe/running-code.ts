/** The code of a run, for telling whether its worlds can be rewound. */
import type { Module } from "../../syntax/module.ts";
import { mutationsIn } from "../../syntax/mutation.ts";
import { usesIn } from "../../syntax/uses.ts";

/** Rewinding calls handlers again, which must never write an old world over a file. */
const WRITES_FILES = /^(write-file|delete-file|save-.*image|.*-to-file|.*-output-file\*?)$/;

export class RunningCode {
  /** Every module and interaction that has begun to run. */
  readonly modules: Module[] = [];

  /** Whether any of it might change a variable, data or a file. */
  mutates(): boolean {
    const writesFiles = this.modules.flatMap(usesIn).some(({ name }) => WRITES_FILES.test(name));
    return writesFiles || mutationsIn(this.modules).length > 0;
  }
}
