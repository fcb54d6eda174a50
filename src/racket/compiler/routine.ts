import type { Variable } from "../syntax/binding.ts";
import { BorrowedSpan } from "../syntax/datum.ts";
import type { Expression } from "../syntax/tree.ts";
import type { Span } from "../values/span.ts";
import type { Step } from "./steps.ts";
import type { Unit } from "./unit.ts";

/** Where an expression's value goes: into the name given, back to the caller, or into several names. */
export type Destination = string | typeof RETURN | Spread;

/** A name for each of an expression's values. */
export interface Spread {
  readonly names: readonly string[];
  /** Code for the array of the values that the atom `results` stands for, if they are as many. */
  unpack(results: string): string;
}

export const RETURN: unique symbol = Symbol("return");

/** What a routine is made from. */
export interface Origin {
  readonly span: Span;
  readonly params: readonly Variable[];
  /** The name of the student's function that it is, or is inside. */
  readonly title: string | undefined;
  /** The variable that always holds this very function, if there is one. */
  readonly self: Variable | undefined;
  /** Whether it needs no fuel. See brief.ts. */
  readonly isBrief?: boolean;
}

/**
 * One JavaScript function in the making. Every lambda becomes a top-level function, which V8
 * optimizes best, and finds the variables that it closes over in `this.captured`.
 */
export class Routine {
  steps: Step[] = [];
  readonly params: readonly string[];
  readonly site: number;
  /** Variables of enclosing functions that this one uses. */
  readonly captured = new Set<Variable>();
  points = 0;
  loops = false;
  /** Whether its loop may go on as another closure of the same lambda. */
  changesClosure = false;
  /** If it loops around a `cons`: the site and the primitive, as arguments for `finishList`. */
  listEnd: string | undefined;

  private readonly own: Set<Variable>;
  private usesSelf = false;
  private temporaries = 0;
  private mostTemporaries = 0;
  private labels = 0;
  private readonly attempts: string[] = [];
  /** The tests of the branches that the steps now being added are in. */
  private readonly passedTests: string[] = [];

  constructor(
    readonly unit: Unit,
    readonly name: string,
    readonly origin: Origin,
    /** Passed in, since the files for each kind of expression and their dispatcher need each other. */
    private readonly compileExpression: (
      expression: Expression,
      to: Destination,
      routine: Routine,
    ) => void,
  ) {
    this.own = new Set(origin.params);
    this.params = origin.params.map((param) => unit.nameOf(param));
    this.site = this.siteAt(origin.span);
  }

  /** The routine for a function written inside this one. */
  inner(name: string, origin: Origin): Routine {
    return new Routine(this.unit, name, origin, this.compileExpression);
  }

  /** Adds the steps that send the value of `expression` to `to`. */
  compile(expression: Expression, to: Destination): void {
    this.unit.depth++;
    this.withTemporaries(() => this.compileExpression(expression, to, this));
    this.unit.depth--;
  }

  /** Adds the step that reports `span` as reached, if coverage is wanted and it is the author's. */
  mark(span: Span): void {
    const { points } = this.unit;
    if (points && !(span instanceof BorrowedSpan)) this.do(`marks[${points.push(span) - 1}]=1`);
  }

  siteAt(span: Span): number {
    return this.unit.site({ span, within: this.origin.title });
  }

  /** `code`, with any error in it blamed on `span`. */
  blaming(span: Span, code: string): string {
    return `(m.site=base+${this.siteAt(span)},${code})`;
  }

  /** Makes `variable` one of this function's own. */
  declare(variable: Variable): void {
    this.own.add(variable);
  }

  /** The JavaScript name of a local variable, which is captured if it is not this function's. */
  use(named: Variable): string {
    const variable = this.unit.aliases.get(named) ?? named;
    if (variable === this.origin.self) this.usesSelf = true;
    else if (!this.own.has(variable)) this.captured.add(variable);
    return this.unit.nameOf(variable);
  }

  /** A temporary that is free again when the enclosing `withTemporaries` ends. */
  temporary(): string {
    this.mostTemporaries = Math.max(this.mostTemporaries, ++this.temporaries);
    return `t${this.temporaries - 1}`;
  }

  withTemporaries(compile: () => void): void {
    const inUse = this.temporaries;
    compile();
    this.temporaries = inUse;
  }

  do(code: string): void {
    this.steps.push({ kind: "do", code });
  }

  /** Throws `error`, blamed on `span`, if `condition` holds. */
  failIf(condition: string, span: Span, error: string): void {
    this.do(`if(${condition})throw ${this.blaming(span, error)}`);
  }

  /** Sends the value of `code`, which cannot suspend, to `to`. */
  give(to: Destination, code: string): void {
    if (typeof to === "object") this.spread(to, (results) => this.give(results, code));
    else if (to === RETURN) this.steps.push({ kind: "return", code });
    else this.steps.push({ kind: "do", target: to, code });
  }

  /** Sends the result of `code`, which may suspend, to `to`. A tail call saves no frame. */
  call(to: Destination, code: string): void {
    if (typeof to === "object") this.spread(to, (results) => this.call(results, code));
    else if (to === RETURN) this.give(to, code);
    else this.steps.push({ kind: "call", target: to, code, point: ++this.points });
  }

  private spread({ names, unpack }: Spread, compute: (to: string) => void): void {
    this.withTemporaries(() => {
      const results = this.temporary();
      compute(results);
      this.give(results, unpack(results));
      for (const [index, name] of names.entries()) this.give(name, `${results}[${index}]`);
    });
  }

  /**
   * A choice among branches that each send a value to `to`. `branch` makes one skip the others
   * afterwards. What `compile` ends with is the last.
   */
  choose(to: Destination, compile: (branch: (steps: () => void) => () => void) => void): void {
    if (to === RETURN) {
      compile((steps) => steps);
      return;
    }
    this.block((chosen) =>
      compile((steps) => () => {
        steps();
        this.exit(chosen);
      }),
    );
  }

  /** Adds the steps of `compile`, which must not run off their end, for when `test` holds. */
  when(test: string, compile: () => void): void {
    this.passedTests.push(test);
    const steps = this.collect(compile);
    this.passedTests.pop();
    this.steps.push({ kind: "when", code: test, steps });
  }

  /** Adds the steps of `compile`, from within which `exit(label)` jumps to just past their end. */
  block(compile: (label: string) => void): void {
    const label = `b${this.labels++}`;
    const steps = this.collect(() => compile(label));
    this.steps.push({ kind: "block", label, steps });
  }

  exit(label: string): void {
    this.steps.push({ kind: "exit", label });
  }

  /** Is `guard` sure to hold here? A variable keeps its value, but a temporary is used again. */
  knows(guard: string): boolean {
    return (
      /^\(v\d+!==null&&v\d+\.type/.test(guard) && this.passedTests.includes(`(${guard})!==false`)
    );
  }

  /** A block that `retreat` leaves. */
  attempt(compile: () => void): void {
    this.block((label) => {
      this.attempts.push(label);
      compile();
      this.attempts.pop();
    });
  }

  retreat(): void {
    this.exit(this.attempts.at(-1) as string);
  }

  private collect(compile: () => void): Step[] {
    const outer = this.steps;
    const inner: Step[] = [];
    this.steps = inner;
    compile();
    this.steps = outer;
    return inner;
  }

  /** Every name that it must declare, other than its parameters. */
  locals(): string[] {
    const { params, self } = this.origin;
    const variables = [...this.own, ...this.captured].slice(params.length);
    if (self && this.usesSelf) variables.push(self);
    const temporaries = Array.from({ length: this.mostTemporaries }, (_, index) => `t${index}`);
    return [...variables.map((variable) => this.unit.nameOf(variable)), ...temporaries];
  }

  /** What `enclosing` must put in the `captured` field of a closure of this function. */
  capturesFrom(enclosing: Routine): string {
    const names = [...this.captured].map((variable) => enclosing.use(variable));
    return names.length > 1 ? `{${names}}` : (names[0] ?? "null");
  }

  /** Takes the `captured` field of `self` apart again. */
  prologue(): string {
    const { self } = this.origin;
    const names = [...this.captured].map((variable) => this.unit.nameOf(variable));
    const loads = names.map(
      (name) => `${name}=self.captured${names.length > 1 ? `.${name}` : ""};`,
    );
    return loads.join("") + (self && this.usesSelf ? `${this.unit.nameOf(self)}=self;` : "");
  }
}
