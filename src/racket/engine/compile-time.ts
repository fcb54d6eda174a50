/** The machine that macros run on, with the limits and the files of the program itself. */
import { Random } from "../../random/index.ts";
import { Compiler } from "../compiler/index.ts";
import { Budget } from "../runtime/budget.ts";
import { Cells } from "../runtime/cells.ts";
import { FileError, type Files, type Host, type Limits } from "../runtime/host.ts";
import { Machine } from "../runtime/machine.ts";
import type { Variable } from "../syntax/binding.ts";
import type { CompileTime } from "../syntax/compile-time.ts";
import type { Module } from "../syntax/module.ts";
import type { ModuleContext } from "../syntax/module-context.ts";
import { styleFor } from "../syntax/saved/index.ts";
import type { Statement } from "../syntax/tree.ts";
import { voiceOf } from "../values/print/index.ts";
import { Halt, RacketError, SourceError } from "../values/problem.ts";
import type { Result } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { type Value, VOID } from "../values/value.ts";

/** Expansion cannot be paused for Stop, so it has limits even when the program has none. */
const UTMOST: Limits = { seconds: 30, megabytes: 2048, fuel: 200_000_000, output: 1_000_000 };
/** The pieces of syntax that one module's macros may take and give, in all. */
const MOST_SYNTAX = 20_000_000;
/** Compiling the definition of a macro costs as much as this many pieces. */
const DEFINITION_COST = 4000;
const BYTES_PER_SYNTAX = 64;

/** The program's limits and files, which also apply to the code of its macros. */
export interface Confinement {
  readonly host?: Host;
  readonly limits?: Partial<Limits>;
  readonly loadingLimits?: Partial<Limits>;
  /** The time by `Date.now` after which no further macro is expanded. An editor cannot wait long. */
  readonly deadline?: number;
}

/** What the modules of one loader share at compile time. */
export class MacroRunner {
  /** `execute` and a `Run` set it from their own options. */
  confinement: Confinement = {};
  private compiler: Compiler | undefined;

  constructor(private readonly files: Files) {}

  compileTimeOf(context: ModuleContext, folder: string): CompileTime {
    this.compiler ??= new Compiler();
    const given = this.confinement.host;
    const host: Host = {
      files: readOnly(this.files),
      write: (text) => given?.write(text),
      writeError: (text) => given?.writeError(text),
      read: async () => undefined,
      breathe: async () => undefined,
      usesMoreThan: given?.usesMoreThan?.bind(given),
      guard: given?.guard,
      processorTime: given?.processorTime?.bind(given),
      now: given?.now?.bind(given),
    };
    const asked = { ...this.confinement.limits, ...this.confinement.loadingLimits };
    const limits = { ...UTMOST };
    for (const name of Object.keys(UTMOST) as (keyof Limits)[])
      limits[name] = Math.min(UTMOST[name], asked[name] ?? Infinity);
    return new ModuleTime(context, this.compiler, host, limits, folder, this.confinement.deadline);
  }
}

/** An editor expands a file at every pause in typing, which must change nothing. */
function readOnly(files: Files): Files {
  const refuse = (): never => {
    throw new FileError("files cannot be changed while a program is being expanded");
  };
  return {
    resolve: (folder, path) => files.resolve(folder, path),
    folderOf: (path) => files.folderOf(path),
    kind: (path) => files.kind(path),
    read: (path) => files.read(path),
    list: (folder) => files.list(folder),
    write: refuse,
    remove: refuse,
  };
}

class ModuleTime implements CompileTime {
  private readonly machine: Machine;
  private readonly visited = new Set<Module>();
  private readonly instantiated = new Set<Module>();
  private spent = 0;

  constructor(
    private readonly context: ModuleContext,
    private readonly compiler: Compiler,
    host: Host,
    private readonly limits: Limits,
    folder: string,
    private readonly deadline = Number.POSITIVE_INFINITY,
  ) {
    const voice = voiceOf(styleFor("racket"));
    this.machine = new Machine({ host, limits, random: new Random(1), voice, folder });
  }

  perform(statements: readonly Statement[]): void {
    this.spend(DEFINITION_COST);
    this.prepare(this.context);
    this.run(statements);
  }

  valueOf(variable: Variable): Value {
    this.prepare(this.context);
    return this.machine.state(Cells).of(variable).value ?? VOID;
  }

  call(f: Value, args: readonly Value[]): Value {
    return this.compute(() => this.machine.apply(f, args));
  }

  state<T>(State: new () => T): T {
    return this.machine.state(State);
  }

  spend(count: number): void {
    this.spent += count;
    this.machine.budget.allocate(count * BYTES_PER_SYNTAX);
    if (this.spent <= MOST_SYNTAX && Date.now() < this.deadline) return;
    throw new Halt("timeout", "the expansion of macros did not come to an end").withHint(
      "A macro may be writing a use of itself every time. Unlike a function, it does so even in a branch that is never taken.",
    );
  }

  renew(): void {
    const { machine } = this;
    this.spent = 0;
    machine.budget = new Budget(this.limits, machine.host, machine.census);
  }

  /** Defines the macros of all that `context` requires, and runs what it requires for them. */
  private prepare({ requires, requiresForSyntax }: ModuleContext): void {
    for (const module of requires) this.visit(module);
    for (const module of requiresForSyntax) {
      this.visit(module);
      this.instantiate(module);
    }
  }

  private visit(module: Module): void {
    if (this.visited.has(module)) return;
    this.visited.add(module);
    const { context } = module.scope;
    this.prepare(context);
    for (const statements of context.forSyntax) this.run(statements);
  }

  private instantiate(module: Module): void {
    if (this.instantiated.has(module)) return;
    this.instantiated.add(module);
    for (const required of module.scope.context.requires) this.instantiate(required);
    this.run(module.statements);
  }

  private run(statements: readonly Statement[]): void {
    const compiled = this.compiler.compile({ statements });
    this.compute(() => compiled(this.machine, () => undefined));
  }

  private compute(start: () => Result): Value {
    const { machine } = this;
    // Charge the time since the last call too, since it was spent on expansion.
    machine.budget.rest();
    try {
      return machine.budget.guard(() => machine.runAtOnce(start));
    } catch (error) {
      machine.frames = [];
      if (!(error instanceof RacketError)) throw error;
      throw new SourceError(error.wording(machine.voice), error.span as Span).withHint(error.hint);
    }
  }
}
