import * as vscode from "vscode";
import { reindent, Tokens } from "../../../../src/racket/engine/text.ts";

/** As DrRacket's Tab does, puts the selected lines where they belong. */
export function indent(
  { document, selection }: vscode.TextEditor,
  edit: vscode.TextEditorEdit,
): void {
  const [start, end] = [document.offsetAt(selection.start), document.offsetAt(selection.end)];
  for (const { from, to, insert } of reindent(new Tokens(document.getText()), start, end)) {
    // Unlike one replacement, these leave the cursor after the indentation.
    edit.delete(new vscode.Range(document.positionAt(from), document.positionAt(to)));
    edit.insert(document.positionAt(to), insert);
  }
}
