/** A moment in an evaluation, and a step from one to another. Both are immutable, and can be kept. */
import type { RandomState } from "../../random/index.ts";
import type { TestFailure } from "../runtime/test-log.ts";
import type { RacketError } from "../values/problem.ts";
import type { Frame, Place } from "./context.ts";
import type { Lifts } from "./lifting.ts";

export interface State {
  readonly place: Place;
  /** What is to be finished after `place`: lifted definitions, and the forms that they came from. */
  readonly waiting: Waiting | undefined;
  readonly progress: Progress;
}

export interface Waiting {
  readonly place: Place;
  readonly rest: Waiting | undefined;
}

/** The part of a state that few steps change. */
export interface Progress {
  /** Which of the program's statements is being evaluated, counting in the order that they run. */
  readonly statement: number;
  readonly lifts: Lifts;
  readonly random: RandomState;
  /** The state of the random numbers when the last test began, which `check-random` returns to. */
  readonly firstRandom: RandomState;
  /** The test whose expression under test is being evaluated. An error there only fails it. */
  readonly testing: Testing | undefined;
}

/** A test, and what follows it however it ends. */
export interface Testing {
  readonly frame: Frame;
  readonly waiting: Waiting | undefined;
  readonly outer: Testing | undefined;
}

/** Why a step can be taken. */
export type Rule =
  /** A name becomes its value. */
  | "name"
  /** A call of a student's function becomes the function's body. */
  | "call"
  | "primitive"
  /** A primitive draws a random number, or reads something outside the program. */
  | "chance"
  /** `if`, `cond`, `and` or `or` acts on an answer. */
  | "choice"
  /** Local definitions move to the top level. */
  | "lift"
  /** `map` or its like becomes the calls that it would make. */
  | "unfold"
  /** A form with no steps of its own, such as `big-bang`, becomes its value. */
  | "whole"
  /** A test is judged. */
  | "test"
  /** A call, or any other expression, goes straight to its value, on request. */
  | "jump";

export type Outcome =
  /** The redex's replacement comes last, after any definitions that were lifted out of it. */
  | { readonly kind: "reduced"; readonly forms: readonly Place[] }
  | { readonly kind: "error"; readonly error: RacketError }
  | { readonly kind: "tested"; readonly failure: TestFailure | undefined };

export interface Step {
  readonly rule: Rule;
  readonly redex: Place;
  readonly outcome: Outcome;
  /** The statement that it is a step of, as in `Progress`. */
  readonly statement: number;
  /** What follows, unless an error has ended the program. */
  readonly next: State | undefined;
}

/** `state`, having gone on to `place`. */
export function movedTo({ waiting, progress }: State, place: Place): State {
  return { place, waiting, progress };
}

/** The step that `rule` takes from `state`. */
export function stepOf(state: State, rule: Rule, outcome: Outcome, next: State | undefined): Step {
  return { rule, redex: state.place, outcome, statement: state.progress.statement, next };
}

export function withProgress(state: State, changes: Partial<Progress>): State {
  return { ...state, progress: { ...state.progress, ...changes } };
}
