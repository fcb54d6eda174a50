/** Colors from the language's own lexer, and the bracket that goes with the one at the cursor. */
import type { EditorState, Extension, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { closerOf } from "../../../racket/syntax/reader/layout.ts";
import type { Token, TokenKind } from "../../../racket/syntax/reader/lexer.ts";
import { lastOfExpression, partnerOf } from "../../../racket/syntax/reader/structure.ts";
import type { Tokens } from "../../../racket/syntax/reader/tokens.ts";
import { tokensField } from "./tokens-field.ts";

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

/** How many tokens before the screen are searched for a `#;` that reaches into it. */
const LOOK_BACK = 500;

function colors({ state, viewport }: EditorView): DecorationSet {
  const tokens = state.field(tokensField);
  const marks: Range<Decoration>[] = [];
  const first = tokens.indexAt(viewport.from);
  for (let index = Math.max(0, first - LOOK_BACK); ; index++) {
    const token = tokens.at(index);
    if (token === undefined || token.start >= viewport.to) return Decoration.set(marks);
    const name = colorClassOf(tokens, index);
    if (token.kind === "datum-comment") index = lastOfExpression(tokens, index) ?? index;
    if (name === undefined || index < first) continue;
    const { end } = tokens.at(index) as Token;
    marks.push(Decoration.mark({ class: name }).range(token.start, end));
  }
}

/** Like DrRacket, it shades the whole expression that the cursor is at an end of. */
function matches(state: EditorState): DecorationSet {
  const tokens = state.field(tokensField);
  const { head, empty } = state.selection.main;
  const isAfterClose = tokens.covering(head - 1)?.kind === "close";
  if (!empty || !(isAfterClose || tokens.covering(head)?.kind === "open")) return Decoration.none;
  const index = tokens.indexAt(isAfterClose ? head - 1 : head);
  const pair = [index, partnerOf(tokens, index) ?? index].sort((a, b) => a - b);
  const [open, close] = pair.map((at) => tokens.at(at)) as [Token, Token];
  const isSound = open !== close && closerOf(tokens.textOf(open)) === tokens.textOf(close);
  const bracket = Decoration.mark({ class: isSound ? "code-match" : "code-mismatch" });
  const marks = [...new Set([open, close])].map(({ start, end }) => bracket.range(start, end));
  if (isSound) marks.push(Decoration.mark({ class: "code-matched" }).range(open.start, close.end));
  return Decoration.set(marks, true);
}

class Colors {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = colors(view);
  }

  update({ docChanged, viewportChanged, view }: ViewUpdate): void {
    if (docChanged || viewportChanged) this.decorations = colors(view);
  }
}

export const coloring: Extension = [
  tokensField,
  ViewPlugin.fromClass(Colors, { decorations: (plugin) => plugin.decorations }),
  EditorView.decorations.compute([tokensField, "selection"], matches),
];
