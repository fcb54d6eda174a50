/** The names that have a meaning only within the patterns of `syntax-parse`. */
import { form } from "../../../syntax/form.ts";
import { auxiliary } from "../../../syntax/forms/racket/conditionals.ts";
import type { Export } from "../../declare.ts";

/** Each has a pattern that matches `(a 1)`, with `n` for the 1. */
const KEYWORDS: readonly (readonly [name: string, meaning: string, pattern: string])[] = [
  ["...+", "one or more of the pattern before it", "(x ...+ n)"],
  ["~var", "a variable with a syntax class, which may take arguments", "(a (~var n nat))"],
  ["~literal", "a name that means the same as this one", "((~not (~literal if)) n)"],
  ["~datum", "exactly this datum, whatever it means", "((~datum a) n)"],
  ["~and", "what all of these patterns match", "(a (~and n _:nat))"],
  ["~or*", "what the first of these patterns to fit matches", "(a (~or* n:str n:nat))"],
  ["~or", "~alt before an ellipsis, and otherwise ~or*", "(a (~or n:str n:nat))"],
  ["~not", "a term that the pattern does not match", "((~not 0) n)"],
  ["~rest", "the rest of the list, as after a dot", "(a ~rest (n))"],
  ["~seq", "a run of terms within a list", "((~seq a n))"],
  ["~optional", "the pattern or nothing, perhaps with #:defaults", "(a (~optional n))"],
  ["~alt", "before an ellipsis, these patterns in any order", "((~alt (~once n:nat) x:id) ...)"],
  ["~once", "within ~alt, a pattern that must match just once", "((~alt (~once n:nat) _) ...)"],
  [
    "~between",
    "within ~alt, a pattern with a least and a greatest count",
    "((~between x 1 2) ... n)",
  ],
  ["~describe", "a pattern with a name for errors to call it by", '(a (~describe "size" n))'],
  ["~bind", "no term, but it gives values to variables", "(a b (~bind [n #'b]))"],
  ["~parse", "no term, but it matches a pattern against a value", "(a b (~parse n #'b))"],
  ["~fail", "a failure with a message, perhaps #:when or #:unless", '(a n (~fail #:when #f "no"))'],
  ["~peek", "no term, if the pattern matches what comes next", "(a (~peek n) b)"],
  ["~peek-not", "no term, if the pattern does not match what comes next", "(a (~peek-not 0) n)"],
  ["~post", "a pattern whose failure is reported ahead of others", "(a (~post n))"],
  ["~!", "no term, but nothing else is tried once it is passed", "(a ~! n)"],
  ["~commit", "only the first way in which the pattern matches", "(a (~commit n))"],
  ["~delimit-cut", "a pattern outside which its ~! has no effect", "(~delimit-cut (a ~! n))"],
];

export function patternKeywords(): Export[] {
  return KEYWORDS.map(([name, meaning, pattern]) =>
    form({
      name,
      in: "syntax/parse",
      doc: `In a pattern: ${meaning}.`,
      example: [`(syntax-parse #'(a 1) [${pattern} (syntax-e #'n)])`, "1"],
      ...auxiliary("keyword used out of context"),
    }),
  );
}
