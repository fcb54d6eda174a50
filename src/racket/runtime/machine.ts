import type { Random } from "../../random/index.ts";
import { Identities } from "../values/hashing/identities.ts";
import { parameterProcedure } from "../values/parameter.ts";
import type { OutputPort } from "../values/port.ts";
import { foldsLeft, type Primitive } from "../values/primitive.ts";
import { Halt, Problem, type Voice } from "../values/problem.ts";
import {
  type Code,
  generalProcedure,
  isSuspended,
  type KeywordArguments,
  maskOf,
  notAProcedure,
  Procedure,
  type Result,
  SUSPEND,
  unpack,
} from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { MultipleValues, type Value, VOID } from "../values/value.ts";
import { checkCall } from "./arguments.ts";
import { Budget, stopped } from "./budget.ts";
import { Cells } from "./cells.ts";
import { Census } from "./census.ts";
import { Computation, type Pause } from "./computation.ts";
import { Extents } from "./extents.ts";
import type { Host, Limits } from "./host.ts";
import { PrimitiveCaller } from "./primitive-caller.ts";
import type { Frames, Resume, SavedStack } from "./stack.ts";
import { standardPort } from "./standard-port.ts";
import { SharedTask } from "./tasks.ts";

/**
 * TypeScript that calls a student's code: `const value = yield machine.call1(f, x)`. What the call
 * throws is thrown at the `yield`, so `try` works as usual. In a hot loop, yield only a result that
 * `isSuspended`. Catch only `RacketError`s: a `Halt` or a continuation may drop a task without
 * resuming it at all. So what must be undone afterwards needs an `Extent`, and not a `finally`.
 */
export type Task<T = Value> = Generator<Result, T, Value>;

/** A place in a program that an error can be blamed on. */
export interface Site {
  readonly span: Span;
  /** The name of the function that it is in. */
  readonly within: string | undefined;
}

export interface MachineOptions {
  readonly host: Host;
  readonly limits: Limits;
  readonly random: Random;
  readonly voice: Voice;
  /** Where the program's relative paths start. */
  readonly folder: string;
}

/** Calls between two captures of the stack. It keeps the native stack within a browser worker's. */
const SLICE = 1000;
/** A task takes about this many native frames. */
const TASK_FUEL = 3;
/** So does a call that a primitive makes with an array of arguments. */
const APPLY_FUEL = 3;
/** Allocating this many bytes takes about as long as a call. */
const BYTES_PER_FUEL = 64;

/** One run of a program: its fuel, its suspended calls and its state. */
export class Machine {
  /** Compiled code counts this down, and suspends when it is below 0. */
  fuel = SLICE;
  /** Where calls save themselves as `SUSPEND` passes through them. */
  frames: Frames = [];
  /** An index into `sites`, which compiled code sets before anything that may fail. */
  site = -1;
  readonly sites: Site[] = [];
  /** Set to end the running computation at its next slice. */
  interrupted = false;
  /** Cuts short the wait now going on, if it can be. */
  endWait: (() => void) | undefined;

  readonly host: Host;
  /** Absent if the host can measure its own heap. */
  readonly census: Census | undefined;
  folder: string;
  random: Random;
  voice: Voice;
  budget: Budget;
  output: OutputPort;

  /** What the computation that is suspending wants to wait for. */
  request: Pause | undefined;
  /** The suspended calls of the computation that ran last. */
  stack: SavedStack | undefined;
  readonly extents: Extents = new Extents(this);
  readonly identities: Identities = new Identities();
  private readonly states = new Map<unknown, unknown>();
  /** The procedures of those primitives that neither suspend nor change anything. */
  readonly pureProcedures = new WeakSet<Procedure>();
  /** The procedures of the primitives that `foldsLeft` accepts, such as `+`. */
  readonly foldingProcedures = new Set<Value>();
  private readonly procedures = new WeakMap<Primitive, Procedure>();

  constructor({ host, limits, random, voice, folder }: MachineOptions) {
    this.host = host;
    this.folder = folder;
    this.random = random;
    this.voice = voice;
    this.census = host.usesMoreThan
      ? undefined
      : new Census(() => [this.stack, this.state(Cells), this.output, host.files, host.held]);
    this.budget = new Budget(limits, host, this.census);
    this.output = standardPort(this, "stdout");
  }

  /** This run's one instance of `State`: where a library keeps what would otherwise be global. */
  state<T>(State: new (machine: Machine) => T): T {
    if (!this.states.has(State)) this.states.set(State, new State(this));
    return this.states.get(State) as T;
  }

  /** The span of the call now being made. */
  get span(): Span | undefined {
    return this.sites[this.site]?.span;
  }

  /** To be called before building something large: a pair is 40 bytes, a vector's slot 8. */
  allocate(bytes: number): void {
    this.budget.allocate(bytes);
    this.fuel -= Math.min(SLICE, Math.floor(bytes / BYTES_PER_FUEL));
  }

  /** `result`, which a primitive got from a call, and which must be just one value. */
  single(result: Value): Value {
    if (result instanceof MultipleValues) unpack(result, 1);
    return result;
  }

  /** Like `single`, for a call that may not have finished. */
  singleOf(result: Result): Result {
    return isSuspended(result) ? this.later(this.single.bind(this)) : this.single(result);
  }

  /** A call for one value. Calls from a primitive spend fuel, since what they call may spend none. */
  call1(f: Procedure, a: Value): Result {
    return this.singleOf(--this.fuel >= 0 && f.mask & maskOf(1) ? f.code(a) : this.apply(f, [a]));
  }

  call2(f: Procedure, a: Value, b: Value): Result {
    return this.singleOf(
      --this.fuel >= 0 && f.mask & maskOf(2) ? f.code(a, b) : this.apply(f, [a, b]),
    );
  }

  apply(f: Value, args: readonly Value[], keywords?: KeywordArguments): Result {
    if (!(f instanceof Procedure)) throw notAProcedure(f);
    this.fuel -= APPLY_FUEL;
    if (this.fuel < 0) return this.later(this.apply.bind(this, f, args, keywords), [f, args]);
    if (f.mask & maskOf(args.length) && keywords === undefined) return callDirectly(f, args);
    checkCall(f.signature, args.length, keywords);
    const { general } = f.signature;
    return general ? general(args, keywords) : f.code(...args);
  }

  /** `primitive` as a value. The compiler may offer faster `code` for the calls in `mask`. */
  procedureOf(primitive: Primitive, mask?: number, code?: Code): Procedure {
    let procedure = this.procedures.get(primitive);
    if (procedure === undefined) {
      const caller = new PrimitiveCaller(primitive);
      procedure = generalProcedure(caller.signature, (args, keywords) =>
        caller.call(this, args, keywords),
      );
      if (code) procedure = new Procedure(mask as number, code, procedure.signature);
      if (primitive.parameter) {
        procedure = parameterProcedure(primitive.name, primitive.parameter(this as never));
      }
      if (primitive.protocol === "pure" && !primitive.mutates) this.pureProcedures.add(procedure);
      if (foldsLeft(primitive)) this.foldingProcedures.add(procedure);
      this.procedures.set(primitive, procedure);
    }
    return procedure;
  }

  /** Calls `primitive`, checking everything. It suspends only if the primitive does. */
  callPrimitive(primitive: Primitive, args: readonly Value[]): Result {
    const caller = new PrimitiveCaller(primitive);
    checkCall(caller.signature, args.length);
    return caller.call(this, args);
  }

  /** Starts `task`, as a call. */
  perform(task: Task): Result {
    this.fuel -= TASK_FUEL;
    if (this.fuel < 0) return this.saveTask(task, this.site);
    return this.advance(task, this.site, task.next());
  }

  /** Feeds `task` the results of its calls, from its step `first`, until it ends or one suspends. */
  advance(task: Task, site: number, first: IteratorResult<Result, Value>): Result {
    let step = first;
    while (!step.done) {
      if (isSuspended(step.value)) return this.saveTask(task, site);
      this.site = site;
      step = task.next(step.value);
    }
    return step.value;
  }

  private saveTask(task: Task, site: number): Result {
    this.frames.push(this.resumeTask, 2, task, site);
    return SUSPEND;
  }

  /**
   * V8 puts an arrow function that is a field straight into its old generation, from where it would
   * keep a whole finished run alive until the next full collection. It does not do so for `bind`.
   */
  readonly resumeTask: Resume = this.goOnWithTask.bind(this);

  private goOnWithTask(value: Value, frames: Frames, at: number): Result {
    const task = SharedTask.claim(frames[at]);
    this.site = frames[at + 1] as number;
    return this.advance(task, this.site, task.next(value));
  }

  /**
   * Suspends, and then goes on with `next`. Compiled code does this when the fuel runs out. A
   * census cannot see into `next`, so `held` names the data that it keeps. A continuation rewinds
   * that, or its first item, if it is `Rewindable`.
   */
  later(next: (value: Value) => Result, held?: unknown): Result {
    this.frames.push(next, 1, held);
    return SUSPEND;
  }

  /** For a task to yield in place of `SUSPEND`, so that a census counts the `results` it has so far. */
  holding(results: object): Result {
    return this.later((value) => value, results);
  }

  /** Gives the value of a call to `next`, now or once there is one. Lighter than a task. */
  after(result: Result, next: (value: Value) => Result): Result {
    return isSuspended(result) ? this.later(next) : next(result);
  }

  /** Suspends until the promise settles. `start` is called once the native stack is empty. */
  wait(start: Pause): Result {
    this.request = start;
    return SUSPEND;
  }

  /**
   * Computes `start` to its end; at once if it is quick and waits for nothing. It may be called
   * while another computation waits, as `big-bang` does for its handlers.
   */
  run(start: () => Result): Value | Promise<Value> {
    return new Computation(this, start).finish();
  }

  /** Like `run`, for code that cannot be suspended, such as the printer. It never waits. */
  runAtOnce(start: () => Result): Value {
    return new Computation(this, start).finishAtOnce();
  }

  haltIfInterrupted(): void {
    if (this.interrupted) throw stopped();
  }

  /** Refuels, and gives what must be waited for before going on, if anything. */
  endSlice(): Pause | undefined {
    const { request } = this;
    const spent = SLICE - this.fuel;
    this.request = undefined;
    this.fuel = SLICE;
    try {
      this.haltIfInterrupted();
      const isDue = this.budget.endSlice(spent);
      return request ?? (isDue ? () => this.budget.breathe().then(() => VOID) : undefined);
    } catch (halt) {
      throw this.locate(halt);
    }
  }

  /** Blames `error` on the call now being made, unless it has a place already. */
  locate<T>(error: T): T {
    if (!(error instanceof Problem) || error.span !== undefined) return error;
    const site = this.sites[this.site];
    error.span = site?.span;
    if (error instanceof Halt && error.reason !== "unsupported" && site?.within !== undefined) {
      error.hint ??= `It was in the function ${site.within}.`;
    }
    return error;
  }
}

/** Spreading a short array takes V8 longer than the call itself. */
function callDirectly(f: Procedure, args: readonly Value[]): Result {
  switch (args.length) {
    case 1:
      return f.code(args[0] as Value);
    case 2:
      return f.code(args[0] as Value, args[1] as Value);
    default:
      return f.code(...args);
  }
}
