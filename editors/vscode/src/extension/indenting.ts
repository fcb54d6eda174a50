/**
 * DrRacket's indentation, on Enter and on Tab. VS Code drops a language server's edit if another key
 * is typed before it comes, so this tries again instead.
 */
import * as vscode from "vscode";
import { reindent, Tokens } from "../../../../src/racket/engine/text.ts";
import { isRacket } from "./documents.ts";

const MOST_TRIES = 50;

export function indentAsTyped(): vscode.Disposable[] {
  // Lines take turns, since each one's indentation depends on that of the one above it.
  let last = Promise.resolve();
  const enqueue = (editor: vscode.TextEditor, lines: vscode.Range): void => {
    last = last.then(() => indent(editor, lines)).catch(() => {});
  };
  return [
    vscode.commands.registerTextEditorCommand("posn.indent", (editor) => {
      for (const selection of editor.selections) enqueue(editor, selection);
    }),
    vscode.workspace.onDidChangeTextDocument((event) => {
      const editor = vscode.window.activeTextEditor;
      const line = editor && lineBegunBy(event, editor);
      if (editor && line) enqueue(editor, new vscode.Range(line, 0, line, 0));
    }),
  ];
}

/** The number of the new line, if the change is that of pressing Enter. */
function lineBegunBy(
  { document, contentChanges, reason }: vscode.TextDocumentChangeEvent,
  editor: vscode.TextEditor,
): number | undefined {
  const isUndoOrRedo = reason !== undefined;
  if (document !== editor.document || !isRacket(document) || isUndoOrRedo) return undefined;
  const newline = contentChanges.find(({ text }) => /^\r?\n/.test(text));
  if (!newline || contentChanges.some(({ text }) => /\S/.test(text))) return undefined;
  const line = newline.range.start.line + 1;
  return Math.abs(editor.selection.active.line - line) <= 1 ? line : undefined;
}

async function indent(editor: vscode.TextEditor, { start, end }: vscode.Range): Promise<void> {
  const { document } = editor;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const tokens = new Tokens(document.getText());
    const changes = reindent(tokens, document.offsetAt(start), document.offsetAt(end));
    const change = (edit: vscode.TextEditorEdit): void => {
      for (const { from, to, insert } of changes) {
        // Unlike one replacement, these leave the cursor after the indentation.
        edit.delete(new vscode.Range(document.positionAt(from), document.positionAt(to)));
        edit.insert(document.positionAt(to), insert);
      }
    };
    if (await editor.edit(change, { undoStopBefore: false, undoStopAfter: false })) return;
  }
}
