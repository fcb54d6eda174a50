/** Replays a test's interactions, and compares what they give with what the transcript says. */
import {
  type Diagnostic,
  type Loader,
  type Program,
  Run,
  type RunOptions,
  type Status,
} from "../../racket/engine/index.ts";
import { Cursor } from "./cursor.ts";
import { calleeOf } from "./notation.ts";
import type { TranscriptTest } from "./parse.ts";
import { Screen, type Shown, spellingBeside, takeShown } from "./screen.ts";

export interface CheckOptions extends Pick<RunOptions, "host" | "limits" | "seed"> {
  readonly loader: Loader;
  readonly program: Program;
  readonly standIn?: StandIn;
}

/**
 * Makes allowance for what a module's specification leaves open, such as chance. It is called once
 * the module has run, and may redefine names at the prompt. `cursor` shows it what is expected next.
 */
export type StandIn = (run: Run, cursor: Readonly<Cursor>) => Promise<Allowance>;

export interface Allowance {
  /** Whether right modules may word their errors as they like. */
  readonly isWordingFree: boolean;
}

export interface CheckResult {
  /** "failed" if the transcript and the module disagree, or else how the module's run ended. */
  readonly status: Status;
  /** The interactions that agreed. */
  readonly agreed: number;
  /** Absent if the test passed, or the module itself could not be run. */
  readonly mistake?: WrongLine;
  /** Why the module could not be run, or the error that it gave at the wrong line. */
  readonly error?: Diagnostic;
}

/** The first wrong line of a test. It is plain data. */
export interface WrongLine {
  /** In the transcript's file, from 1. */
  readonly line: number;
  /** What was typed. It is empty if the test has no interaction. */
  readonly input: string;
  /** What the transcript says, and what the module gave. Either is empty for nothing at all. */
  readonly expected: string;
  readonly actual: string;
  readonly hint?: string;
}

/** Checks `test` against a fresh instance of the program. */
export async function checkTest(test: TranscriptTest, options: CheckOptions): Promise<CheckResult> {
  if (test.lines.length === 0) {
    const mistake = { line: test.line, input: "", expected: "", actual: "" };
    return { status: "failed", agreed: 0, mistake };
  }
  const { loader, program, host, limits, seed, standIn } = options;
  const screen = new Screen();
  const write = (text: string): void => screen.write(text);
  const streams = { write, writeError: write };
  const run = new Run(loader, program, { host: { ...host, ...streams }, limits, seed });
  const { status, error } = await run.load();
  if (error) return { status, agreed: 0, error };
  run.requireSelf();
  const cursor = new Cursor(test.lines, (name) => run.defines(name));
  const allowance = (await standIn?.(run, cursor)) ?? { isWordingFree: false };
  return replay({ test, run, screen, cursor, allowance });
}

interface Replay {
  readonly test: TranscriptTest;
  readonly run: Run;
  readonly screen: Screen;
  readonly cursor: Cursor;
  readonly allowance: Allowance;
}

/** The statuses of what Racket, too, would have shown in the interactions window. */
const ORDINARY: readonly Status[] = ["passed", "failed", "syntax-error", "runtime-error"];

async function replay({ test, run, screen, cursor, allowance }: Replay): Promise<CheckResult> {
  let agreed = 0;
  for (; !cursor.isAtEnd; agreed++) {
    const inputRow = cursor.place.row;
    const input = cursor.takeInput();
    const { status, error, shown } = await screen.evaluate(
      run,
      opensModule(input, run) ? "" : input,
    );
    const isOrdinary = ORDINARY.includes(status);
    const wrong = isOrdinary ? firstWrong(shown, cursor, allowance) : shown.at(-1);
    if (wrong === undefined) continue;
    cursor.skipIdleLines();
    const { row } = cursor.place;
    const expected = cursor.written();
    const mistake = {
      line: test.line + (expected === "" ? inputRow : row),
      input,
      expected,
      actual: spellingBeside(wrong, expected),
      hint: wrong.kind === "nothing" ? hintForExtra(expected, shown) : error?.hint,
    };
    return { status: isOrdinary ? "failed" : status, agreed, mistake, error };
  }
  return { status: "passed", agreed };
}

/** Is `input` how the transcript's author opened the module, which now goes by another name? */
function opensModule(input: string, { machine, program }: Run): boolean {
  const [, form, name] = /^\((require|enter!) +"([^"]+)"\)$/.exec(input) ?? [];
  if (name === undefined) return false;
  const { files } = machine.host;
  return form === "enter!" || files.kind(files.resolve(program.folder, name)) === undefined;
}

/** Moves `cursor` past all that agrees with `shown`, and gives the first thing that does not. */
function firstWrong(
  shown: readonly Shown[],
  cursor: Cursor,
  allowance: Allowance,
): Shown | undefined {
  const wrong = shown.find((each) => !takeShown(each, cursor, allowance.isWordingFree));
  if (wrong) return wrong;
  if (shown.length > 0) cursor.skipRemarks();
  else cursor.skipIdleLines();
  return cursor.isAtEnd || cursor.isAtInput ? undefined : { kind: "nothing" };
}

function hintForExtra(expected: string, shown: readonly Shown[]): string | undefined {
  if (shown.length === 0) return undefined;
  const callee = calleeOf(expected);
  return callee === undefined
    ? "The results above this line are right. If it is a remark, start it with a semicolon."
    : `The results above this line are right. If it is a call, ${callee} is not defined.`;
}
