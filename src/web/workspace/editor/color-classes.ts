/** The color of each token, wherever code is shown. */
import type { Token, TokenKind, Tokens } from "../../../racket/engine/text.ts";

const CLASS_OF_KIND: Partial<Record<TokenKind, string>> = {
  open: "bracket",
  close: "bracket",
  prefix: "constant",
  boolean: "constant",
  character: "constant",
  keyword: "constant",
  string: "string",
  "here-string": "string",
  "line-comment": "comment",
  "block-comment": "comment",
  "datum-comment": "comment",
  language: "keyword",
  label: "invalid",
  invalid: "invalid",
};

const NUMBER = /^(#[eixobd].*|[+-]?(\d+\/\d+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)|[+-](inf|nan)\.0)$/i;
const CONSTANT = /^(true|false|empty|null)$/;
const PLACEHOLDER = /^\.{2,6}$/;
const DEFINER = /^(define|define-struct|struct)$/;
/** These are colored only after a bracket, since a variable may have the same name. */
const KEYWORD = new RegExp(
  "^(define.*|struct|lambda|λ|local|let\\*?|letrec|let\\*?-values|cond|else|if|and|or|when|unless" +
    "|case|match\\*?|begin0?|set!|require|provide|module[*+]?|for\\*?(/.*)?|big-bang|check(-.*)?" +
    "|test-(case|suite)|with-handlers|parameterize|:)$",
);

/** The CSS class for the token at `index`, if it has a color of its own. */
export function colorClassOf(tokens: Tokens, index: number): string | undefined {
  const token = tokens.at(index) as Token;
  const name = token.kind === "atom" ? roleOfAtom(tokens, index) : CLASS_OF_KIND[token.kind];
  return name && `code-${name}`;
}

function roleOfAtom(tokens: Tokens, index: number): string | undefined {
  const word = tokens.textOf(tokens.at(index) as Token);
  const before = tokens.at(index - 1);
  const isQuoted = before !== undefined && tokens.textOf(before) === "'";
  if (isQuoted || NUMBER.test(word) || CONSTANT.test(word)) return "constant";
  if (PLACEHOLDER.test(word)) return "placeholder";
  if (before?.kind === "open" && KEYWORD.test(word)) return "keyword";
  const definer = tokens.at(before?.kind === "open" ? index - 2 : index - 1);
  return definer && DEFINER.test(tokens.textOf(definer)) ? "defined" : undefined;
}
