import { Random } from "../../random/index.ts";
import { Evaluation, Namespace } from "../library/control/evaluation.ts";
import { withPortsRestored } from "../library/io/file-ports.ts";
import { RunningCode } from "../library/universe/running-code.ts";
import { Budget, NO_LIMITS } from "../runtime/budget.ts";
import { Coverage } from "../runtime/coverage.ts";
import type { Host, Limits } from "../runtime/host.ts";
import { Machine, type Task } from "../runtime/machine.ts";
import { TestLog } from "../runtime/test-log.ts";
import type { Datum, Identifier } from "../syntax/datum.ts";
import { isLevel } from "../syntax/level.ts";
import { interactionScope, type Module, parseModule } from "../syntax/module.ts";
import { readAll } from "../syntax/reader/index.ts";
import type { Scope } from "../syntax/scope.ts";
import { showResult, voiceOf } from "../values/print/index.ts";
import type { PrintStyle } from "../values/print/style.ts";
import { resultsOf, type Value, VOID } from "../values/value.ts";
import type { Loader, Program } from "./loader.ts";
import { nameFailure, type Report, reportOf, reportOfRefusal } from "./report.ts";
import { untestedStatements } from "./untested.ts";

export interface RunOptions {
  readonly host: Host;
  /** They apply afresh to the program and to each interaction. By default there are none. */
  readonly limits?: Partial<Limits>;
  /** Replace some of `limits` for running the program itself. */
  readonly loadingLimits?: Partial<Limits>;
  readonly seed?: number;
  /** Whether `eval` works. No rule can see the code that it is given, so the marker leaves this off. */
  readonly mayEvaluate?: boolean;
  /** Takes each top-level value, instead of its being printed. */
  readonly show?: (value: Value) => void;
  /** The lines that are printed for a top-level value, if not just Racket's. */
  readonly format?: (value: Value, style: PrintStyle) => string;
  /** Called as the program starts, with what can `interrupt` it. */
  readonly onStart?: (run: Run) => void;
}

/** One instance of a program: its variables, and the interactions that can see them. */
export class Run {
  readonly machine: Machine;
  private readonly started = new Set<Module>();
  private readonly limits: Limits;
  private promptScope: Scope | undefined;

  constructor(
    private readonly loader: Loader,
    readonly program: Program,
    private readonly options: RunOptions,
  ) {
    loader.macros.confinement = options;
    this.limits = { ...NO_LIMITS, ...options.limits };
    this.machine = new Machine({
      host: options.host,
      limits: this.limits,
      random: new Random(options.seed),
      voice: voiceOf(program.style),
      folder: program.folder,
    });
    if (loader.compiler.options.coverage)
      this.machine.state(Coverage).untested = untestedStatements(program.module);
    if (options.mayEvaluate) {
      const perform = this.perform.bind(this, loader);
      this.machine.state(Evaluation).evaluator = { program: program.module, perform };
    }
  }

  /** The scope of the interactions. */
  get scope(): Scope {
    this.promptScope ??= interactionScope(this.program.module);
    return this.promptScope;
  }

  /** Runs the program, then those of the named submodules that it has, then its tests. */
  start(submodules: readonly string[] = []): Promise<Report> {
    const { module } = this.program;
    this.options.onStart?.(this);
    const following = submodules.flatMap((name) => module.scope.context.submodules.get(name) ?? []);
    return this.attempt(() => this.runAll([module, ...following]), this.options.loadingLimits);
  }

  /** Runs the program, but none of the tests that wait for its end. */
  load(): Promise<Report> {
    const { module } = this.program;
    return this.attempt(() => this.instantiate(module, this.loader), this.options.loadingLimits);
  }

  /** Runs `modules` from another loader beside the program, and then their tests. */
  include(modules: readonly Module[], loader: Loader): Promise<Report> {
    return this.attempt(() => this.runOthers(modules, loader));
  }

  /** Evaluates one form as if it were typed at the prompt. `show` takes its values. */
  async interact(form: Datum, show?: (value: Value) => void): Promise<Report> {
    const { scope } = this;
    const evaluation = this.machine.state(Evaluation);
    if (!evaluation.current.scope) evaluation.current = new Namespace(scope);
    const earlier = isLevel(this.program.language) ? scope.definitions() : undefined;
    const report = await this.attempt(() => this.runAll([parseModule([form], scope)], show));
    // A teaching language defines no name twice, so a definition that failed must give its name back.
    if (earlier && report.error) {
      for (const name of scope.definitions().keys()) if (!earlier.has(name)) scope.unbind(name);
    }
    return report;
  }

  /** Evaluates the forms of `text` in turn, up to the first that has an error. */
  async *interactions(text: string, show?: (value: Value) => void): AsyncGenerator<Report> {
    let forms: readonly Datum[];
    try {
      forms = readAll({ name: "interactions", text }, this.program.reading);
    } catch (thrown) {
      yield reportOfRefusal(thrown);
      return;
    }
    for (const form of forms) {
      const report = await this.interact(form, show);
      yield report;
      if (report.error) return;
    }
  }

  /** Does `name` mean anything at the prompt? */
  defines(name: string): boolean {
    return this.scope.lookup(this.identifier(name)) !== undefined;
  }

  /** The value of `name` at the prompt, if it has one. */
  async valueNamed(name: string): Promise<Value | undefined> {
    const binding = this.scope.lookup(this.identifier(name));
    if (binding === undefined) return undefined;
    // A shortcut: evaluating the name as an interaction would give the same value, but run the
    // compiler.
    if (binding.kind === "primitive") return this.machine.procedureOf(binding);
    let value: Value | undefined;
    await this.interact(this.identifier(name), (result) => {
      value = result;
    });
    return value;
  }

  /** Makes `name` mean `value` in later interactions. The program itself does not see that. */
  define(name: string, value: Value): void {
    this.scope.bind(this.identifier(name), { kind: "constant", name, value });
  }

  /**
   * Makes the program's exports usable at the prompt, including those that it renames or
   * re-exports.
   */
  requireSelf(): void {
    const { scope } = this.program.module;
    for (const [name, binding] of scope.context.exports) {
      if (!scope.own(this.identifier(name))) this.scope.bind(this.identifier(name), binding);
    }
  }

  /** Calls `f`, as an interaction. There is no value if the call does not return. */
  async call(f: Value, args: readonly Value[]): Promise<{ value?: Value; report: Report }> {
    const { machine } = this;
    let value: Value | undefined;
    const report = await this.attempt(function* () {
      machine.site = -1;
      value = yield machine.apply(f, args);
      return VOID;
    });
    return { value, report };
  }

  private identifier(name: string): Identifier {
    return { kind: "identifier", name, span: this.program.languageSpan };
  }

  /** Stops what is running, as Stop and Ctrl-C do. The program's state stays as it is then. */
  interrupt(): void {
    this.machine.interrupted = true;
    this.machine.endWait?.();
  }

  /** Gives what is running, or is about to, the whole of the limits. */
  renewBudget(overrides?: Partial<Limits>): void {
    const { machine } = this;
    machine.budget = new Budget({ ...this.limits, ...overrides }, machine.host, machine.census);
  }

  private async attempt(work: () => Task, overrides?: Partial<Limits>): Promise<Report> {
    const { machine } = this;
    const log = machine.state(TestLog);
    this.renewBudget(overrides);
    machine.interrupted = false;
    log.clear();
    try {
      const task = work();
      await withPortsRestored(machine, () => machine.run(() => machine.perform(task)));
      return this.report(log);
    } catch (error) {
      return this.report(log, error);
    }
  }

  /** Showing how two huge values differ can take as long as any program, so it has a limit too. */
  report(log: TestLog, thrown?: unknown): Report {
    const { host, voice } = this.machine;
    if (log.failures.length === 0) return reportOf(log, voice, thrown);
    try {
      return new Budget(this.limits, host).guard(() => reportOf(log, voice, thrown));
    } catch {
      return reportOf(log, voice, thrown, nameFailure);
    }
  }

  private *runAll(modules: readonly Module[], show?: (value: Value) => void): Task {
    for (const module of modules) yield* this.instantiate(module, this.loader, show);
    // In `#lang racket`, check-expects wait for the program to call `test`.
    if (isLevel(this.program.language)) yield* this.machine.state(TestLog).runWaiting();
    return VOID;
  }

  private *runOthers(modules: readonly Module[], loader: Loader): Task {
    for (const module of modules) yield* this.instantiate(module, loader);
    yield* this.machine.state(TestLog).runWaiting();
    return VOID;
  }

  private *instantiate(
    module: Module,
    loader: Loader,
    show = this.options.show ?? ((value: Value): void => this.print(value)),
  ): Task {
    return yield* this.perform(loader, module, (results) => {
      for (const value of resultsOf(results)) if (value !== VOID) show(value);
    });
  }

  /** Runs `module` after what it requires, unless it has run. `take` gets each expression's results. */
  private *perform(loader: Loader, module: Module, take: (results: Value) => void): Task {
    if (this.started.has(module)) return VOID;
    const { isInteractive } = module.scope.context;
    if (!isInteractive) this.started.add(module);
    for (const required of module.scope.context.requires) yield* this.instantiate(required, loader);
    this.machine.state(RunningCode).modules.push(module);
    // An interaction runs once. Remembering its code would keep this run alive with the loader.
    const { compiler } = loader;
    const code = isInteractive
      ? compiler.compileStatements(module.statements)
      : compiler.compile(module);
    yield code(this.machine, take);
    return VOID;
  }

  private print(value: Value): void {
    const { style } = this.program;
    this.machine.output.write(
      this.options.format?.(value, style) ?? `${showResult(value, style)}\n`,
    );
  }
}
