/** `posn review`: what the design recipe asks for and each file lacks. */
import { quietHost } from "../../node/host.ts";
import { FileError } from "../../racket/engine/host.ts";
import { BuiltInLibraries, Loader } from "../../racket/engine/index.ts";
import { counted } from "../../racket/engine/wording.ts";
import { type Review, review as reviewProgram } from "../../recipe/index.ts";
import { EXIT_FAILED, EXIT_USAGE } from "../exit.ts";
import { quietLimitsOf } from "../limits.ts";
import type { ProgramOptions } from "../options.ts";
import { programsAt } from "../programs.ts";
import { formatDiagnostic, plainDiagnostic } from "../terminal/diagnostics.ts";
import { complain, inert, jsonLine, painterFor } from "../terminal/terminal.ts";
import { cannotRead } from "../terminal/unreadable.ts";

interface ReviewOptions extends ProgramOptions {
  readonly json?: boolean;
}

const libraries = new BuiltInLibraries();

export async function review(paths: readonly string[], options: ReviewOptions): Promise<void> {
  const { files, complaints } = programsAt(paths);
  let status = complaints.length > 0 ? EXIT_USAGE : 0;
  for (const complaint of complaints) complain(complaint);
  for (const file of files) {
    try {
      const result = await reviewFile(file, options);
      process.stdout.write(options.json ? asJson(file, result) : `${asText(file, result)}\n`);
      if (result.error || result.remarks.length > 0) status ||= EXIT_FAILED;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      complain(cannotRead(file, error));
      status = EXIT_USAGE;
    }
  }
  process.exitCode = status;
}

function reviewFile(name: string, options: ReviewOptions): Promise<Review> {
  const { lang: language, seed } = options;
  const host = quietHost();
  const loader = new Loader(host.files, { language, libraries, coverage: true });
  const path = host.files.resolve(".", name);
  const file = {
    name,
    content: host.files.read(path),
    folder: host.files.folderOf(path),
    language,
  };
  return reviewProgram(file, loader, { host, limits: quietLimitsOf(options), seed });
}

function asText(file: string, { remarks, error }: Review): string {
  const paint = painterFor(process.stdout);
  const problems = [...remarks, ...(error ? [error] : [])];
  const found = remarks.length > 0 ? paint("red", counted(remarks.length, "remark")) : "no remarks";
  const verdict = error
    ? `${found} so far; the error above keeps the review from being complete`
    : remarks.length > 0
      ? found
      : paint("green", found);
  return [
    ...problems.map((each) => formatDiagnostic(each, paint)),
    `${inert(file)}: ${verdict}`,
  ].join("\n\n");
}

function asJson(file: string, { remarks, error }: Review): string {
  return jsonLine({
    file,
    remarks: remarks.map((each) => ({
      kind: each.kind,
      subject: each.subject,
      ...plainDiagnostic(each),
    })),
    error: error ? plainDiagnostic(error) : null,
  });
}
