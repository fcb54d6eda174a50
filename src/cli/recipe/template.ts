/** `posn template`: the templates for a file's data definitions, ready to paste into it. */
import { decodeFile } from "../../racket/engine/saved.ts";
import { positionOf, type RichSource } from "../../racket/engine/text.ts";
import { Halt, SourceError } from "../../racket/engine/values.ts";
import { type Template, templatesFor } from "../../recipe/template/index.ts";
import { EXIT_FAILED, UsageError } from "../exit.ts";
import { formatDiagnostic } from "../terminal/diagnostics.ts";
import { painterFor, send } from "../terminal/terminal.ts";
import { readGiven } from "../terminal/unreadable.ts";

const EXPECTED_FORM =
  'A data definition is a comment such as "A Bullet is (make-bullet Posn Number)" or "A Direction is one of \'up, \'down".';

export function template(file: string, type: string | undefined, options: { lang?: string }): void {
  const { templates, problems, defined } = templatesFor(sourceOf(file), {
    type,
    language: options.lang,
  });
  if (templates.length + problems.length === 0) {
    const missing = type === undefined ? "no data definitions" : `no data definition of ${type}`;
    const advice =
      defined.length > 0 ? `It defines ${[...new Set(defined)].join(", ")}.` : EXPECTED_FORM;
    throw new UsageError(`${file} has ${missing}. ${advice}`);
  }
  send(process.stdout, templates.map(forPasting).join("\n"));
  const paint = painterFor(process.stderr);
  for (const problem of problems) console.error(`\n${formatDiagnostic(problem, paint)}`);
  if (problems.length > 0) process.exitCode = EXIT_FAILED;
}

/**
 * The template's code. If the file already has that template, it is commented out, so that pasting
 * it does not define the name twice.
 */
function forPasting({ code, name, definition, existing }: Template): string {
  if (!existing) return `${code}\n`;
  const { line } = positionOf(existing.span);
  return `;; The file has ${name} on line ${line}, so this copy is commented out.\n#;\n${definition}\n`;
}

function sourceOf(file: string): RichSource {
  try {
    return decodeFile(file, readGiven(file));
  } catch (thrown) {
    if (!(thrown instanceof SourceError || thrown instanceof Halt)) throw thrown;
    throw new UsageError(`cannot read ${file}: ${thrown.message}`);
  }
}
