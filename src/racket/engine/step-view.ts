/** A step as plain data that a terminal or a page can show. */
import type { TestFailure } from "../runtime/test-log.ts";
import { Measurer } from "../stepper/blocks.ts";
import { type Piece, Typesetter } from "../stepper/layout.ts";
import { type Dialect, notationOf } from "../stepper/notation.ts";
import { isAskable, judgeAnswer, type Verdict } from "../stepper/quiz.ts";
import type { Rule, Step } from "../stepper/state.ts";
import { Speller } from "../stepper/text.ts";
import type { Voice } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import { type Diagnostic, describeError, describeFailure } from "./report.ts";

export interface StepView {
  /** From 1. Steps that were jumped over count. */
  readonly number: number;
  /** A few words on what kind of step it is. */
  readonly caption: string;
  /** Where the redex was written. */
  readonly span: Span;
  /** The top-level form, with the redex marked. */
  readonly before: readonly Piece[];
  /** What it becomes, with the result marked. Absent for an error, and for a test's verdict. */
  readonly after?: readonly Piece[];
  /** The error that ends the program here, or the reason why a test fails. */
  readonly problem?: Diagnostic;
  /** Whether a quiz should ask for it: not for a random number, say, or a form not shown whole. */
  readonly isAskable: boolean;
}

/** A step as DrRacket's stepper has it: whole forms on one line, in parentheses and fractions. */
export type StepRecord =
  | { readonly before: string; readonly after: string }
  | { readonly before: string; readonly error: string };

/** A step, and its place among the program's steps. */
export interface NumberedStep extends Step {
  readonly number: number;
  /** The first test that failed in it, if any did. */
  readonly failure: TestFailure | undefined;
}

const CAPTIONS: Readonly<Record<Rule, string>> = {
  name: "a name becomes its value",
  call: "a call becomes the function's body",
  primitive: "a built-in function gives its result",
  chance: "a random number is drawn",
  choice: "a question has its answer",
  lift: "local definitions move to the top level",
  unfold: "a built-in function becomes the calls that it makes",
  whole: "a whole form gives its value",
  test: "the test passes",
  jump: "straight to the value",
};

/** Puts one program's steps into words. */
export class StepViewer {
  private readonly measurer: Measurer;
  private typesetter = new Typesetter(0);
  private readonly forQuiz: Speller;
  private readonly forRecords: Speller;

  constructor(
    dialect: Dialect,
    private readonly voice: Voice,
  ) {
    const style = { ...dialect.style, decimals: false };
    this.measurer = new Measurer(notationOf(dialect));
    this.forQuiz = new Speller(notationOf(dialect));
    this.forRecords = new Speller(notationOf({ ...dialect, style, hasBrackets: false }));
  }

  /** `step`, laid out in `columns`. Parts of a form too large to read are left out, as "…". */
  view(step: NumberedStep, columns: number): StepView {
    const { number, rule, redex, outcome, failure } = step;
    if (this.typesetter.columns !== columns) this.typesetter = new Typesetter(columns);
    const form = this.measurer.form(redex);
    const places = outcome.kind === "reduced" ? outcome.forms : undefined;
    const results = places?.map((place) => this.measurer.form(place));
    const isWhole = !form.isCut && !results?.some(({ isCut }) => isCut);
    const view = {
      number,
      caption: CAPTIONS[rule],
      span: redex.term.span,
      before: this.typesetter.layOut([form]),
      after: results && this.typesetter.layOut(results),
      problem: failure && describeFailure(failure, this.voice),
      isAskable: isWhole && isAskable(step),
    };
    if (outcome.kind === "reduced") return view;
    if (outcome.kind === "error") {
      return { ...view, caption: "an error", problem: describeError(outcome.error, this.voice) };
    }
    return failure ? { ...view, caption: "the test fails" } : view;
  }

  /** A test's verdict has no record, since DrRacket's stepper takes no step for it. */
  record({ redex, outcome }: Step): StepRecord | undefined {
    if (outcome.kind === "tested") return undefined;
    const before = this.forRecords.forms([redex]);
    if (outcome.kind === "error") return { before, error: outcome.error.wording(this.voice) };
    return { before, after: this.forRecords.forms(outcome.forms) };
  }

  /** Is `answer` what the form of `step` becomes? For an error, the answer is `error`. */
  judge(step: Step, answer: string): Verdict {
    return judgeAnswer(step, answer, this.forQuiz);
  }
}
