/** Colors from the language's own lexer, and the bracket that goes with the one at the cursor. */
import type { EditorState, Extension, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { closerOf, lastOfExpression, partnerOf, type Token } from "../../../racket/engine/text.ts";
import { colorClassOf } from "./color-classes.ts";
import { tokensField } from "./tokens-field.ts";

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
