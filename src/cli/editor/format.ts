/** `posn format`: indents files as DrRacket does. */
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { formatted } from "../../analyst/formatting.ts";
import { diskFiles } from "../../node/files.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { FileError } from "../../racket/engine/host.ts";
import { type Diagnostic, reportOfRefusal } from "../../racket/engine/index.ts";
import { Problem } from "../../racket/engine/values.ts";
import { EXIT_FAILED, EXIT_USAGE } from "../exit.ts";
import { programsAt } from "../programs.ts";
import { formatDiagnostic } from "../terminal/diagnostics.ts";
import { complain, inert, painterFor } from "../terminal/terminal.ts";
import { cannotRead } from "../terminal/unreadable.ts";

export function format(paths: readonly string[], { check = false }: { check?: boolean }): void {
  const { files, complaints } = programsAt(paths);
  for (const complaint of complaints) complain(complaint);
  let status = complaints.length > 0 ? EXIT_USAGE : 0;
  for (const file of files) status = Math.max(status, formatFile(file, check));
  process.exitCode = status;
}

/** Gives the exit status that this file calls for. */
function formatFile(file: string, isCheck: boolean): number {
  try {
    const before = diskFiles.read(file);
    const after = formatted(file, before);
    if (after === before) return 0;
    if (!isCheck) replace(file, after);
    console.log(`${inert(file)}: ${isCheck ? "not indented as DrRacket would" : "indented"}`);
    return isCheck ? EXIT_FAILED : 0;
  } catch (thrown) {
    if (thrown instanceof Problem) {
      const cause = reportOfRefusal(thrown).error as Diagnostic;
      console.error(formatDiagnostic(cause, painterFor(process.stderr)));
      console.error(`${inert(file)}: left as it is`);
      return EXIT_FAILED;
    }
    if (thrown instanceof FileError) complain(cannotRead(file, thrown));
    else if (thrown instanceof Error && "syscall" in thrown)
      complain(`cannot write ${file}: ${thrown.message.replace(/^E[A-Z]+: |,.*/g, "")}`);
    else throw thrown;
    return EXIT_USAGE;
  }
}

/** A full disk must not cost the file, a link stays a link, and a read-only file is not replaced. */
function replace(file: string, content: Uint8Array): void {
  const path = realpathSync(file);
  accessSync(path, constants.W_OK);
  writeWhole(path, content, statSync(path).mode);
}
