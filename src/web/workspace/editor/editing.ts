/** DrRacket's ways of editing, which the definitions and the prompt share. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorSelection, EditorState, type Extension, type StateCommand } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import {
  closerOf,
  expressionBeside,
  indentAt,
  openerAround,
  reindent,
  type Token,
} from "../../../racket/engine/text.ts";
import { coloring } from "./coloring.ts";
import { tokensField } from "./tokens-field.ts";

const newLine: StateCommand = ({ state, dispatch }) => {
  if (state.readOnly) return false;
  const { from, to } = state.selection.main;
  const column = indentAt(state.field(tokensField), from);
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
  // Within a string, spaces are part of it.
  const spaces = (text: string, pattern: RegExp): number =>
    column === undefined ? 0 : (pattern.exec(text)?.[0].length ?? 0);
  const start = from - spaces(state.sliceDoc(first.from, from), /(?<!\\) +$/);
  const end = to + spaces(state.sliceDoc(to, last.to), /^[ \t]+/);
  const insert = `\n${" ".repeat(column ?? 0)}`;
  const selection = { anchor: start + insert.length };
  const changes = { from: start, to: end, insert };
  dispatch(state.update({ changes, selection, scrollIntoView: true, userEvent: "input" }));
  return true;
};

function indenting(range: (state: EditorState) => { from: number; to: number }): StateCommand {
  return ({ state, dispatch }) => {
    if (state.readOnly) return false;
    const { from, to } = range(state);
    const changes = state.changes(reindent(state.field(tokensField), from, to));
    const selection = state.selection.map(changes, 1);
    dispatch(state.update({ changes, selection, userEvent: "input.indent" }));
    return true;
  };
}

export const indentAll: StateCommand = indenting(({ doc }) => ({ from: 0, to: doc.length }));
const indentSelection = indenting(({ selection }) => selection.main);

function overExpression(direction: 1 | -1, isSelecting: boolean): StateCommand {
  return ({ state, dispatch }) => {
    const { anchor, head } = state.selection.main;
    const next = expressionBeside(state.field(tokensField), head, direction);
    const goal = (direction === 1 ? next?.end : next?.start) ?? head;
    const selection = EditorSelection.single(isSelecting ? anchor : goal, goal);
    dispatch(state.update({ selection, scrollIntoView: true, userEvent: "select" }));
    return true;
  };
}

const insertLambda: StateCommand = ({ state, dispatch }) => {
  if (!state.readOnly) dispatch(state.update(state.replaceSelection("λ"), { userEvent: "input" }));
  return true;
};

/** Any closing bracket that is typed becomes the one that is due. */
const closeRightly = EditorView.inputHandler.of((view, from, to, typed) => {
  const tokens = view.state.field(tokensField);
  if (!/^[)\]}]$/.test(typed) || tokens.isInText(from)) return false;
  const opener = openerAround(tokens, from);
  const insert = opener === undefined ? typed : closerOf(tokens.textOf(tokens.at(opener) as Token));
  if (insert === typed) return false;
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + 1 },
    userEvent: "input.type",
  });
  return true;
});

/** Tab indents. Escape and then Tab leaves the editor, as CodeMirror arranges. */
export const tabIndents: Extension = keymap.of([{ key: "Tab", run: indentSelection }]);

/** What any text needs, whatever its language. */
export const plainEditing: Extension = [
  history(),
  drawSelection(),
  highlightSpecialChars(),
  EditorState.tabSize.of(8),
  keymap.of([...defaultKeymap, ...historyKeymap]),
];

/** To be put before `plainEditing`, some of whose keys it takes over. */
export const racketEditing: Extension = [
  coloring,
  closeRightly,
  EditorState.languageData.of(() => [{ commentTokens: { line: ";" }, wordChars: "-?!*<>=/+" }]),
  keymap.of([
    { key: "Enter", run: newLine, shift: newLine },
    { key: "Mod-i", run: indentAll },
    { key: "Mod-\\", run: insertLambda },
    { key: "Alt-ArrowRight", run: overExpression(1, false), shift: overExpression(1, true) },
    { key: "Alt-ArrowLeft", run: overExpression(-1, false), shift: overExpression(-1, true) },
  ]),
];
