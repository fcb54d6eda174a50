/** Staff's wrong programs for a problem of transcripts. */

import type { Files } from "../../racket/engine/host.ts";
import { type Libraries, Loader, type Program } from "../../racket/engine/index.ts";
import { openStaffProgram } from "./models.ts";

export interface Faulty {
  /** Its first comment, or else its path. */
  readonly name: string;
  readonly program: Program;
  readonly loader: Loader;
}

export function faultyPrograms(
  paths: readonly string[],
  files: Files,
  libraries: Libraries,
): Faulty[] {
  const loader = new Loader(files, { libraries });
  return paths.map((path) => {
    const program = openStaffProgram(path, loader);
    const code = program.source.text.slice(program.languageSpan.end);
    return { name: /^\s*;+ *(.+)/.exec(code)?.[1] ?? path, program, loader };
  });
}
