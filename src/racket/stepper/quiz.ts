/** Judges a student's attempt at the next step. */
import type { Datum } from "../syntax/datum.ts";
import { readAll } from "../syntax/reader/index.ts";
import { atomText } from "../values/print/atoms.ts";

import { IMAGE_TEXT } from "../values/print/teaching.ts";
import { SourceError } from "../values/problem.ts";
import type { Place } from "./context.ts";
import type { Step } from "./state.ts";
import type { Speller } from "./text.ts";

export type Verdict =
  | { readonly kind: "right" }
  /** The answer is no Racket text, so the student may try again. */
  | { readonly kind: "unreadable"; readonly message: string }
  | {
      readonly kind: "wrong";
      /** The expression that was due to be evaluated. */
      readonly due: string;
      /** What it becomes, unless it is an error. */
      readonly result: string | undefined;
    };

/** What a student writes to say that the next step is an error. */
export const ERROR_ANSWER = "error";

/** Can a student be expected to work `step` out? */
export function isAskable({ rule }: Step): boolean {
  return !["chance", "unfold", "whole", "test", "jump"].includes(rule);
}

/** Is `answer` the form that `step` leads to? Spacing, brackets and spelling do not matter. */
export function judgeAnswer(step: Step, answer: string, speller: Speller): Verdict {
  const { redex, outcome } = step;
  const forms = outcome.kind === "reduced" ? outcome.forms : undefined;
  const expected = forms ? speller.forms(forms) : ERROR_ANSWER;
  let isRight: boolean;
  try {
    isRight = saysTheSame(answer, expected, speller.forms([redex]), step);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return { kind: "unreadable", message: error.message };
  }
  if (isRight) return { kind: "right" };
  const termsOf = (places: readonly Place[]): string =>
    places.map(({ term }) => speller.term(term)).join(" ");
  return { kind: "wrong", due: termsOf([redex]), result: forms && termsOf(forms) };
}

function saysTheSame(answer: string, expected: string, before: string, { rule }: Step): boolean {
  const spelled = (text: string, spellings: Spellings): string => {
    const normal = normalForm(text, spellings);
    // Which number a lifted name gets is the stepper's choice, not a rule of the language.
    return rule === "lift" ? normal.replace(/_\d+\b/g, "_0") : normal;
  };
  // `empty` or `(list)` may stand for '(), except where turning the one into the other is the very step.
  const isOnlyEmpty = spelled(before, WITH_EMPTY) === spelled(expected, WITH_EMPTY);
  const spellings = isOnlyEmpty ? SPELLINGS : WITH_EMPTY;
  return spelled(answer, spellings) === spelled(expected, spellings);
}

type Spellings = ReadonlyMap<string, string>;

const SPELLINGS: Spellings = new Map([
  ["true", "#true"],
  ["false", "#false"],
  ["λ", "lambda"],
]);
const WITH_EMPTY: Spellings = new Map([
  ...SPELLINGS,
  ["empty", "'()"],
  ["null", "'()"],
  ["(list)", "'()"],
]);

/** `text` with one spelling for each way of writing the same thing. */
function normalForm(text: string, spellings: Spellings): string {
  const source = { name: "answer", text: text.replaceAll(IMAGE_TEXT, "image") };

  function spell(datum: Datum, isQuoted: boolean): string {
    if (datum.kind === "literal") return atomText(datum.value, { bare: false, longBooleans: true });
    if (datum.kind === "identifier") {
      return isQuoted ? `'${datum.name}` : (spellings.get(datum.name) ?? datum.name);
    }
    const [head, operand, extra] = datum.items;
    const isQuote = head?.kind === "identifier" && head.name === "quote" && operand && !extra;
    if (isQuote && !isQuoted) return spell(operand, true);
    const items = datum.items.map((item) => spell(item, isQuoted)).join(" ");
    if (!isQuoted) return spellings.get(`(${items})`) ?? `(${items})`;
    return head ? `(list ${items})` : "'()";
  }

  return readAll(source, { teaching: true })
    .map((datum) => spell(datum, false))
    .join(" ");
}
