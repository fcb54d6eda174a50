/** `posn transcript`: checks a file of pasted interactions against a module. */
import {
  type CheckResult,
  checkTest,
  hasInteractions,
  parseTranscript,
  simonStandIn,
  type TranscriptTest,
  type WrongLine,
} from "../../marker/transcript/index.ts";
import { diskFiles } from "../../node/files.ts";
import { quietHost } from "../../node/host.ts";
import { FileError } from "../../racket/engine/host.ts";
import {
  type Diagnostic,
  Loader,
  type Program,
  reportOfRefusal,
  type Status,
} from "../../racket/engine/index.ts";
import { decodeFile } from "../../racket/engine/saved.ts";
import { abridged } from "../../racket/engine/values.ts";
import { counted } from "../../racket/engine/wording.ts";
import { EXIT_FAILED } from "../exit.ts";
import { quietLimitsOf } from "../limits.ts";
import type { ProgramOptions } from "../options.ts";
import { failWith, formatDiagnostic, plainDiagnostic } from "../terminal/diagnostics.ts";
import { inert, jsonLine, type Paint, painterFor } from "../terminal/terminal.ts";
import { readGiven, unreadableModule } from "../terminal/unreadable.ts";

interface TranscriptOptions extends ProgramOptions {
  readonly against: string;
  readonly json?: boolean;
}

/** A call that is never closed runs on to the end of its test. */
const LONGEST_SHOWN = 2000;

export async function transcript(file: string, options: TranscriptOptions): Promise<void> {
  const loader = new Loader(diskFiles, { language: options.lang });
  const bytes = readGiven(file);
  const source = opened(file, () => decodeFile(file, bytes));
  const program = opened(options.against, () => loader.openModule(options.against));
  if (!source || !program) return;
  const tests = parseTranscript(source.text);
  if (hasInteractions(tests)) return checkAll(file, tests, { loader, program }, options);
  const hint =
    "Paste each call after its prompt, as in > (score), with its result on the next line.";
  failWith({ message: `${file} has no interaction in it`, hint });
}

async function checkAll(
  file: string,
  tests: readonly TranscriptTest[],
  module: { readonly loader: Loader; readonly program: Program },
  options: TranscriptOptions,
): Promise<void> {
  const paint = painterFor(process.stdout);
  const settings = { ...module, limits: quietLimitsOf(options), standIn: simonStandIn };
  let failed = 0;
  let unchecked = 0;
  for (const [index, test] of tests.entries()) {
    // The same files get the same verdict every time, while each test draws other random numbers.
    const seed = options.seed ?? index;
    const result = await checkTest(test, { ...settings, host: quietHost(), seed });
    if (result.error && !result.mistake) return failWith(result.error);
    if (result.status === "unsupported") unchecked++;
    else if (result.mistake) failed++;
    if (options.json) process.stdout.write(asJson(file, test, result));
    else if (result.mistake) {
      const place = paint("bold", inert(`${file}:${result.mistake.line}`));
      const diagnostic = diagnosticOf(test, result.mistake, result.status);
      console.log(`${place}: ${formatDiagnostic(diagnostic, paint)}\n`);
    }
  }
  const summary = summaryOf(tests.length, failed, unchecked, paint);
  if (!options.json) console.log(`${inert(file)}: ${summary}`);
  if (failed + unchecked > 0) process.exitCode = EXIT_FAILED;
}

function summaryOf(count: number, failed: number, unchecked: number, paint: Paint): string {
  const all = counted(count, "test");
  if (failed + unchecked === 0) return paint("green", `${all} passed`);
  const lacking = unchecked > 0 ? `, and ${unchecked} could not be checked` : "";
  return paint("red", `${failed} of ${all} failed${lacking}`);
}

/** What `open` makes of the file `name`. If the file has a mistake, that is reported instead. */
function opened<T>(name: string, open: () => T): T | undefined {
  try {
    return open();
  } catch (thrown) {
    if (thrown instanceof FileError) throw unreadableModule(name, thrown);
    failWith(reportOfRefusal(thrown).error as Diagnostic);
    return undefined;
  }
}

function diagnosticOf(test: TranscriptTest, mistake: WrongLine, status: Status): Diagnostic {
  const { input, expected, actual, hint } = mistake;
  const name = test.number === undefined ? "the test" : `test ${test.number}`;
  const title = test.description === "" ? "" : `: ${test.description}`;
  if (input === "") return { message: `${name} has no interaction in it${title}` };
  if (status === "unsupported") {
    return { message: `${name} could not be checked${title}`, details: [`> ${input}`, actual] };
  }
  const labelled = (label: string, text: string): string =>
    label +
    abridged(text || "(nothing)", LONGEST_SHOWN).replaceAll(
      "\n",
      `\n${" ".repeat(label.length + 2)}`,
    );
  const details = [
    labelled("> ", input),
    labelled("the transcript says: ", expected),
    labelled("the module gives:    ", actual),
  ];
  return { message: `${name} failed${title}`, details, hint };
}

function asJson(file: string, test: TranscriptTest, result: CheckResult): string {
  const { number = null, description, line } = test;
  const { status, mistake = null, error } = result;
  const row = { file, number, description, line, status, mistake };
  return jsonLine({ ...row, error: error ? plainDiagnostic(error) : null });
}
