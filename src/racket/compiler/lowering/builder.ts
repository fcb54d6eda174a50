import type { Variable } from "../../syntax/binding.ts";
import { BorrowedSpan } from "../../syntax/datum.ts";
import type { Expression } from "../../syntax/tree.ts";
import type { Span } from "../../values/span.ts";
import type { Local, Operation, Routine, RuntimeFunction, Step } from "../ir.ts";
import type { Unit } from "../unit.ts";

/** Where an expression's value goes: into a variable, or back to the caller. */
export type Destination = Local | typeof RETURN;

export const RETURN = { kind: "return" } as const;

/** What a routine is made from. */
export interface Origin {
  readonly name: string;
  readonly span: Span;
  readonly params: readonly Variable[];
  /** The name of the student's function that it is, or is inside. */
  readonly title?: string;
  /** The variable that always holds this very function, if there is one. */
  readonly self?: Variable;
  readonly isBounded: boolean;
}

type Lower = (expression: Expression, to: Destination, builder: Builder) => void;

/** Collects the steps of one routine. */
export class Builder {
  /** Variables of enclosing functions that this one uses. */
  readonly captured = new Set<Variable>();

  private steps: Step[] = [];
  private readonly own: Set<Variable>;
  private usesSelf = false;
  private readonly temporaries: Local[] = [];
  private temporariesInUse = 0;
  private points = 0;
  private labels = 0;
  private readonly attempts: string[] = [];

  constructor(
    readonly unit: Unit,
    readonly origin: Origin,
    /** Passed in, since the files for each kind of expression and their dispatcher need each other. */
    private readonly lowerExpression: Lower,
  ) {
    this.own = new Set(origin.params);
  }

  /** The builder for a function written inside this one. */
  inner(origin: Origin): Builder {
    return new Builder(this.unit, origin, this.lowerExpression);
  }

  /** Adds the finished routine to the unit. */
  finish(): void {
    const { unit } = this;
    const { name, params, self, span, isBounded } = this.origin;
    const routine: Routine = {
      name,
      params: params.map((param) => unit.localOf(param)),
      captured: Array.from(this.captured, (variable) => unit.localOf(variable)),
      self: self && this.usesSelf ? unit.localOf(self) : undefined,
      site: this.siteAt(span),
      isBounded,
      body: this.steps,
    };
    unit.routines.push(routine);
  }

  /** Adds the steps that send the value of `expression` to `to`. */
  lower(expression: Expression, to: Destination): void {
    this.unit.depth++;
    this.withTemporaries(() => this.lowerExpression(expression, to, this));
    this.unit.depth--;
  }

  add(step: Step): void {
    this.steps.push(step);
  }

  /** Adds the step that reports `span` as reached, if coverage is wanted and it is the author's. */
  mark(span: Span): void {
    const { points } = this.unit;
    if (points && !(span instanceof BorrowedSpan))
      this.add({ kind: "mark", index: points.push(span) - 1 });
  }

  siteAt(span: Span): number {
    return this.unit.site({ span, within: this.origin.title });
  }

  /** Makes `variable` one of this function's own. */
  declare(variable: Variable): void {
    this.own.add(variable);
  }

  /** The JavaScript variable for a local one, which is captured if it is not this function's. */
  use(variable: Variable): Local {
    if (variable === this.origin.self) this.usesSelf = true;
    else if (!this.own.has(variable)) this.captured.add(variable);
    return this.unit.localOf(variable);
  }

  /** A temporary that is free again when the enclosing `withTemporaries` ends. */
  temporary(): Local {
    const index = this.temporariesInUse++;
    this.temporaries[index] ??= { kind: "local", name: `t${index}` };
    return this.temporaries[index];
  }

  withTemporaries(lower: () => void): void {
    const inUse = this.temporariesInUse;
    lower();
    this.temporariesInUse = inUse;
  }

  /** A call of the runtime's function `name`, with any error in it blamed on `span`. */
  runtime(span: Span, name: RuntimeFunction, ...args: Operation[]): Operation {
    return { kind: "runtime", name, args, site: this.siteAt(span) };
  }

  /** Throws the error that the runtime's function `name` makes. */
  fail(span: Span, name: RuntimeFunction, ...args: Operation[]): void {
    this.add({ kind: "throw", value: this.runtime(span, name, ...args) });
  }

  /** Sends `value`, which cannot suspend, to `to`. */
  give(to: Destination, value: Operation): void {
    if (to.kind === "return") this.add({ kind: "return", value });
    else this.add({ kind: "compute", target: to, value });
  }

  /** Sends `value`, which may suspend, to `to`. A tail call saves no frame. */
  call(to: Destination, value: Operation): void {
    if (to.kind === "return") this.give(to, value);
    else this.add({ kind: "call", target: to, value, point: ++this.points });
  }

  /**
   * A choice among branches that each send a value to `to`. `branch` wraps one so that it skips the
   * others afterwards. The steps that `lower` ends with are the last branch.
   */
  choose(to: Destination, lower: (branch: (steps: () => void) => () => void) => void): void {
    if (to === RETURN) {
      lower((steps) => steps);
      return;
    }
    this.block((chosen) =>
      lower((steps) => () => {
        steps();
        this.exit(chosen);
      }),
    );
  }

  /** Adds the steps of `lower`, which must not run off their end, for when `value` comes out as `truth`. */
  when(value: Operation, truth: boolean, lower: () => void): void {
    this.add({ kind: "when", value, truth, steps: this.collect(lower) });
  }

  /** Adds the steps of `lower`, from within which `exit(label)` jumps to just past their end. */
  block(lower: (label: string) => void): void {
    const label = `b${this.labels++}`;
    this.add({ kind: "block", label, steps: this.collect(() => lower(label)) });
  }

  exit(label: string): void {
    this.add({ kind: "exit", label });
  }

  /** A block that `backtrack` leaves. */
  attempt(lower: () => void): void {
    this.block((label) => {
      this.attempts.push(label);
      lower();
      this.attempts.pop();
    });
  }

  backtrack(): void {
    this.exit(this.attempts.at(-1) as string);
  }

  private collect(lower: () => void): Step[] {
    const outer = this.steps;
    const inner: Step[] = [];
    this.steps = inner;
    lower();
    this.steps = outer;
    return inner;
  }
}
