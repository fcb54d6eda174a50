/** The door to the stepper: open a program, then move among its steps. */

import { RunningCode } from "../library/universe/running-code.ts";
import { Budget, NO_LIMITS } from "../runtime/budget.ts";
import { FileError, type Limits } from "../runtime/host.ts";
import type { Machine, Task } from "../runtime/machine.ts";
import { TestLog } from "../runtime/test-log.ts";
import { type Destination, destinationAt, isUnfinished, jumpOver } from "../stepper/course.ts";
import { checkSteppable } from "../stepper/refusal.ts";
import type { Step } from "../stepper/state.ts";
import { Stepper } from "../stepper/stepper.ts";
import { Tally } from "../stepper/tally.ts";
import type { Exports } from "../syntax/binding.ts";
import type { TeachingStyle } from "../values/print/style.ts";
import type { RacketError } from "../values/problem.ts";
import { VOID } from "../values/value.ts";
import type { Loader, Program } from "./loader.ts";
import { type Report, reportOfRefusal } from "./report.ts";
import { Run, type RunOptions } from "./run.ts";
import { type NumberedStep, StepViewer } from "./step-view.ts";

export type { Piece } from "../stepper/layout.ts";
export { ERROR_ANSWER, type Verdict } from "../stepper/quiz.ts";
export type { NumberedStep, StepRecord, StepView, StepViewer } from "./step-view.ts";

export type SteppingOptions = Pick<RunOptions, "host" | "limits" | "seed">;

/** Either the program's steps, or why it has none. */
export type Opened =
  | { readonly stepping: Stepping; readonly refusal?: undefined }
  | { readonly stepping?: undefined; readonly refusal: Report };

/** What came of asking for another step. */
export type Arrival =
  | { readonly kind: "step"; readonly step: NumberedStep }
  /** There is no such step, and the current one stays as it was. */
  | { readonly kind: "none" }
  /** A limit, an interruption or something unsupported came first. The current step stays. */
  | { readonly kind: "halted"; readonly report: Report };

/** Of the steps on the way to a line, this many can be gone back through. */
const REMEMBERED = 1000;
/** Showing a step takes about as long as this many calls. */
const FUEL_PER_VISIT = 50;

/**
 * Loads a program, and runs the files that it requires, but none of its own steps. The only thing
 * that it throws is the program's `FileError`.
 */
export async function openStepping(
  loader: Loader,
  open: () => Program,
  options: SteppingOptions,
): Promise<Opened> {
  loader.macros.confinement = options;
  try {
    const program = open();
    checkSteppable(program, program.module.statements);
    const requires = { ...program, module: { ...program.module, statements: [] } };
    const run = new Run(loader, requires, options);
    const report = await run.start();
    if (report.error) return { refusal: report };
    run.machine.state(RunningCode).modules.push(program.module);
    return { stepping: new Stepping(program, run, { ...NO_LIMITS, ...options.limits }) };
  } catch (thrown) {
    if (thrown instanceof FileError) throw thrown;
    return { refusal: reportOfRefusal(thrown) };
  }
}

/** A student's place among a program's steps. Ask for one move at a time; limits apply to each. */
export class Stepping {
  readonly viewer: StepViewer;
  private readonly machine: Machine;
  private readonly stepper: Stepper;
  /** The steps visited, up to the current one, and then those gone back from, nearest last. */
  private readonly behind: NumberedStep[] = [];
  private ahead: NumberedStep[] = [];
  private readonly tally: Tally;
  private error: RacketError | undefined;

  constructor(
    readonly program: Program,
    private readonly run: Run,
    private readonly limits: Limits,
  ) {
    const { statements, scope } = program.module;
    const racket = scope.context.surroundings.libraries.find("racket") as Exports;
    const style = program.style as TeachingStyle;
    const dialect = { style, showsLambdas: program.language === "isl+", hasBrackets: true };
    this.machine = run.machine;
    this.stepper = new Stepper(statements, { machine: this.machine, dialect, racket });
    this.tally = new Tally(this.machine.state(TestLog));
    this.viewer = new StepViewer(dialect, this.machine.voice);
  }

  /** Absent before the first move. */
  get current(): NumberedStep | undefined {
    return this.behind.at(-1);
  }

  get canGoBack(): boolean {
    return this.behind.length > 1;
  }

  next(): Promise<Arrival> {
    return this.travel(this.toNext());
  }

  /** Returns to the step that was current before this one. */
  back(): Arrival {
    if (!this.canGoBack) return { kind: "none" };
    this.ahead.push(this.behind.pop() as NumberedStep);
    return { kind: "step", step: this.current as NumberedStep };
  }

  /** Goes straight to the value of the current step's redex, or if it has that, of the next one's. */
  over(): Promise<Arrival> {
    return this.travel(this.toValue());
  }

  /** Goes to the first step that reaches `line`: after the current one, or else from the start. */
  toLine(line: number): Promise<Arrival> {
    return this.travel(this.toStepOn(line));
  }

  /**
   * Hands `visit` each step from the current one on, and keeps none, so there may be any number. It
   * waits for a promise that `visit` gives. The limits apply to the whole.
   */
  async visitAll(visit: (step: NumberedStep) => Promise<unknown> | undefined): Promise<Report> {
    const arrival = await this.travel(this.visitRest(visit));
    return arrival.kind === "halted" ? arrival.report : this.report();
  }

  /** The tests that have been judged so far, and the program's error if that has been reached. */
  report(thrown: unknown = this.error): Report {
    return this.run.report(this.tally.total(), thrown);
  }

  /** Cuts short the move that is going on, which then arrives as "halted". */
  interrupt(): void {
    this.run.interrupt();
  }

  /** Does `journey`, which gives the steps to add to those visited. */
  private async travel(journey: Task<readonly NumberedStep[]>): Promise<Arrival> {
    const { machine } = this;
    let steps: readonly NumberedStep[] = [];
    function* collect(): Task {
      steps = yield* journey;
      return VOID;
    }
    machine.budget = new Budget(this.limits, machine.host, machine.census);
    machine.interrupted = false;
    try {
      await machine.run(() => machine.perform(collect()));
    } catch (thrown) {
      return { kind: "halted", report: this.report(thrown) };
    }
    const step = steps.at(-1);
    if (!step) return { kind: "none" };
    if (this.ahead.pop() !== step) this.ahead = [];
    this.behind.push(...steps);
    return { kind: "step", step };
  }

  private *after(last: NumberedStep | undefined): Task<NumberedStep | undefined> {
    const step = yield* this.stepper.stepFrom(last ? last.next : this.stepper.start);
    return step && this.numbered(step, (last?.number ?? 0) + 1);
  }

  private numbered(step: Step, number: number): NumberedStep {
    const { rule, redex, outcome, statement, next } = step;
    if (outcome.kind === "error") this.error = outcome.error;
    const [failure] = this.tally.note(step, number);
    return { rule, redex, outcome, statement, next, number, failure };
  }

  private *toNext(): Task<NumberedStep[]> {
    const { current } = this;
    const known = this.ahead.at(-1);
    // Reuse a step that was already taken, since taking it again could replay a whole `big-bang`.
    const isNext = known?.rule !== "jump" && known?.number === (current?.number ?? 0) + 1;
    const step = isNext ? known : yield* this.after(current);
    return step ? [step] : [];
  }

  private *toValue(): Task<NumberedStep[]> {
    const { current } = this;
    const first = current && isUnfinished(current) ? current : (yield* this.toNext())[0];
    if (!first) return [];
    const entered = first === current ? [] : [first];
    if (!isUnfinished(first)) return entered;
    let last = first;
    const jump = yield* jumpOver(first, this.stepper, (step) => {
      last = this.numbered(step, last.number + 1);
    });
    return [...entered, jump ? { ...jump, number: last.number, failure: undefined } : last];
  }

  private *toStepOn(line: number): Task<NumberedStep[]> {
    const { current } = this;
    const destination = destinationAt(line, this.program.source, this.stepper.statements);
    if (!destination) return [];
    const mayBeAhead = current !== undefined && destination.isAheadOf(current);
    const onward = mayBeAhead ? yield* this.search(current, destination) : [];
    return onward.length > 0 ? onward : yield* this.search(undefined, destination);
  }

  /** The last of the steps that lead from `from` to `destination`, or none if it is never reached. */
  private *search(from: NumberedStep | undefined, destination: Destination): Task<NumberedStep[]> {
    let passed: NumberedStep[] = [];
    for (let step = yield* this.after(from); step; step = yield* this.after(step)) {
      passed.push(step);
      if (passed.length > 2 * REMEMBERED) passed = passed.slice(-REMEMBERED);
      if (destination.isReachedBy(step)) return passed;
    }
    return [];
  }

  private *visitRest(visit: (step: NumberedStep) => Promise<unknown> | undefined): Task<[]> {
    const { machine } = this;
    const first = this.current ?? (yield* this.after(undefined));
    for (let step = first; step; step = yield* this.after(step)) {
      const pause = visit(step);
      machine.fuel -= FUEL_PER_VISIT;
      if (pause) yield machine.wait(() => pause.then(() => VOID));
    }
    return [];
  }
}
