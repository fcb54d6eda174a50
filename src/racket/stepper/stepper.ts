/** From one state of a program to the next, by substitution, as DrRacket's stepper goes. */
import { reached } from "../compiler/emit/support.ts";
import { Cells } from "../runtime/cells.ts";
import type { Task } from "../runtime/machine.ts";
import { structParts, structValues } from "../runtime/structs.ts";
import type { Variable } from "../syntax/binding.ts";
import {
  type Expression,
  type Local,
  type Statement,
  type Test,
  variablesOf,
} from "../syntax/tree.ts";
import { Problem, RacketError } from "../values/problem.ts";
import { type Value, VOID } from "../values/value.ts";
import { isPassed } from "./choices.ts";
import { Closure, runAtOnce } from "./closure.ts";
import { enter, type Frame, fill, type Place, proceed, valuesOf } from "./context.ts";
import { judge, validate } from "./judging.ts";
import { lift, liftProgram, Names } from "./lifting.ts";
import { type Reduction, reduce, reduceChoice, type Setting } from "./reduction.ts";
import {
  movedTo,
  type Progress,
  type Rule,
  type State,
  type Step,
  stepOf,
  type Testing,
  type Waiting,
  withProgress,
} from "./state.ts";
import { inRunningOrder, recast } from "./sugar.ts";

/** A step to show, or only a state that reads the same as the last, or the end of the program. */
export type Move = Step | State | undefined;

export function isStep(move: Step | State): move is Step {
  return "rule" in move;
}

export class Stepper {
  /** In the order that they run, which has the tests last. */
  readonly statements: readonly Statement[];
  readonly start: State | undefined;
  private readonly names: Names;

  constructor(
    statements: readonly Statement[],
    private readonly setting: Setting,
  ) {
    this.statements = liftProgram(inRunningOrder(statements)).map((each) =>
      recast(each, setting.racket),
    );
    this.names = new Names(this.statements);
    this.start = this.begin(0, {
      lifts: { next: 0, structures: [] },
      random: setting.machine.random.state,
    });
  }

  /** The first step from `state` on, if there is one. */
  *stepFrom(state: State | undefined): Task<Step | undefined> {
    let move: Move = state;
    while (move && !isStep(move)) move = yield* this.move(move);
    return move;
  }

  /** The least that can be done to `state`. Doing it again gives the same. */
  *move(state: State): Task<Move> {
    const { machine } = this.setting;
    if (--machine.fuel < 0) yield machine.later(() => VOID, state);
    const { term, context } = state.place;
    switch (term.kind) {
      case "quoted":
        return yield* this.give(term.value, context as Frame, state);
      case "define":
        if (term.value.kind !== "lambda") return movedTo(state, enter(term, context));
        this.define(term.variable, new Closure(machine, term.value, term.variable.name));
        return this.afterForm(state);
      case "define-struct":
      case "define-values":
        return yield* this.attempt(state, "whole", this.defineSeveral(term, state));
      case "if":
      case "evaluate":
        return movedTo(state, enter(term, context));
      case "test":
        return yield* this.evaluateOperand(
          enter(term, context),
          withProgress(state, { firstRandom: state.progress.random }),
        );
      case "local":
        return this.lift(term, state);
      default:
        return yield* this.moveExpression(term, state);
    }
  }

  private *moveExpression(term: Expression, state: State): Task<Move> {
    const { context } = state.place;
    if (term.kind === "derived" && term.keyword === "recur") {
      return this.lift(term.expansion as Local, state);
    }
    if (term.kind === "cond" && term.clauses[0]) {
      if (term.clauses[0].question) return movedTo(state, enter(term, context));
      return yield* this.contract(state, () => reduceChoice(term, true));
    }
    const hasOperands = (term.kind === "and" || term.kind === "or") && term.operands.length > 0;
    if (hasOperands || (term.kind === "call" && !term.keywords)) {
      return movedTo(state, enter(term, context));
    }
    return yield* this.contract(state, () => reduce(term, this.setting));
  }

  /** Hands `value` to the term that is waiting for it. */
  private *give(value: Value, frame: Frame, state: State): Task<Move> {
    const { holder, outer } = frame;
    if (holder.kind === "define") this.define(holder.variable, value);
    if (holder.kind === "define" || holder.kind === "evaluate") return this.afterForm(state);
    const isDecided = (holder.kind === "and" || holder.kind === "or") && !isPassed(holder, value);
    const next = isDecided ? undefined : proceed(frame, value);
    if (next) {
      return holder.kind === "test"
        ? yield* this.evaluateOperand(next, state)
        : movedTo(state, next);
    }
    const redex = fill(frame, state.place.term);
    const ready = movedTo(state, { term: redex, context: outer });
    if (holder.kind === "test") return yield* this.concludeTest(value, ready);
    if (holder.kind !== "call")
      return yield* this.contract(ready, () => reduceChoice(holder, value));
    return yield* this.contract(ready, () => reduce(redex as Expression, this.setting));
  }

  /** Replaces the redex at the place of `state`. */
  private contract(state: State, reduction: () => Reduction | Task<Reduction>): Task<Move> {
    return this.attempt(state, "primitive", this.replace(state, reduction));
  }

  private *replace(state: State, reduction: () => Reduction | Task<Reduction>): Task<Move> {
    const { random } = this.setting.machine;
    const started = reduction();
    const { rule, result } = "result" in started ? started : yield* started;
    if (result.kind === "failure") throw reached(result.problem);
    const place = { term: result, context: state.place.context };
    const moved = movedTo(state, place);
    const hasDrawn = random.state !== state.progress.random;
    const next = hasDrawn ? withProgress(moved, { random: random.state }) : moved;
    return rule ? stepOf(state, rule, { kind: "reduced", forms: [place] }, next) : next;
  }

  /** Does `work` with the random numbers of `state`. An error fails a test, or ends the program. */
  private *attempt(state: State, rule: Rule, work: Task<Move>): Task<Move> {
    const { machine } = this.setting;
    machine.random.state = state.progress.random;
    machine.site = -1;
    try {
      return yield* work;
    } catch (error) {
      if (error instanceof Problem) machine.locate(error).span ??= state.place.term.span;
      if (!(error instanceof RacketError)) throw error;
      if (state.progress.testing) return yield* this.concludeTest(error, state);
      return stepOf(state, rule, { kind: "error", error }, undefined);
    }
  }

  private lift(local: Local, state: State): Move {
    const { context } = state.place;
    if (local.keyword === "let*" && local.statements.length === 0) {
      return movedTo(state, { term: local.body, context });
    }
    const { definitions, body, lifts } = lift(local, state.progress.lifts, this.names);
    const forms = [
      ...definitions.map((term) => ({ term, context: undefined })),
      { term: body, context },
    ];
    const { place, rest } = forms.reduceRight<Waiting | undefined>(
      (later, form) => ({ place: form, rest: later }),
      state.waiting,
    ) as Waiting;
    const next = { place, waiting: rest, progress: { ...state.progress, lifts } };
    return stepOf(state, "lift", { kind: "reduced", forms }, next);
  }

  private define(variable: Variable, value: Value): void {
    this.setting.machine.state(Cells).of(variable).value = value;
  }

  private *defineSeveral(statement: Statement, state: State): Task<Move> {
    const { machine } = this.setting;
    const [first] = variablesOf(statement);
    // If the student went back, the structure exists already. A second type would not accept the
    // first's instances.
    if (first && machine.state(Cells).of(first).value !== undefined) return this.afterForm(state);
    if (statement.kind === "define-struct" && !statement.parent && !statement.guard) {
      const values = structValues(machine, structParts(statement));
      for (const [index, variable] of variablesOf(statement).entries()) {
        this.define(variable, values[index] as Value);
      }
    } else {
      yield* runAtOnce(machine, statement);
    }
    return this.afterForm(withProgress(state, { random: machine.random.state }));
  }

  /** Goes on to `place`, which is an operand of a test. */
  private *evaluateOperand(place: Place, state: State): Task<Move> {
    const frame = place.context as Frame;
    if (frame.count < (frame.holder as Test).operands.length - 1) return movedTo(state, place);
    const whole = movedTo(state, { term: fill(frame, place.term), context: undefined });
    return yield* this.attempt(whole, "test", this.beginTested(place, state));
  }

  private *beginTested(place: Place, state: State): Task<Move> {
    const frame = place.context as Frame;
    const test = frame.holder as Test;
    yield* validate(this.setting.machine, test, valuesOf(frame));
    const { random, firstRandom, testing: outer } = state.progress;
    return withProgress(movedTo(state, place), {
      testing: { frame, waiting: state.waiting, outer },
      random: test.check.name === "check-random" ? firstRandom : random,
    });
  }

  /** Judges the test that `state` is in, whose expression under test has come to `actual`. */
  private *concludeTest(actual: Value | RacketError, state: State): Task<Step> {
    const { machine } = this.setting;
    const { frame, waiting, outer } = state.progress.testing as Testing;
    if (!(actual instanceof RacketError)) machine.random.state = state.progress.random;
    const failure = yield* judge(machine, frame.holder as Test, valuesOf(frame), actual);
    const progress = { ...state.progress, testing: outer, random: machine.random.state };
    const next = this.afterForm({ ...state, waiting, progress });
    return stepOf(state, "test", { kind: "tested", failure }, next);
  }

  /** What comes after the top-level form that `state` has just finished. */
  private afterForm({ waiting, progress }: State): State | undefined {
    if (waiting) return { place: waiting.place, waiting: waiting.rest, progress };
    return this.begin(progress.statement + 1, progress);
  }

  private begin(statement: number, from: Pick<Progress, "lifts" | "random">): State | undefined {
    const term = this.statements[statement];
    const { lifts, random } = from;
    const progress = { statement, lifts, random, firstRandom: random, testing: undefined };
    return term && { place: { term, context: undefined }, waiting: undefined, progress };
  }
}
