/** Shows each picture before its label, as high as a line, and whole when the pointer is on it. */
import * as vscode from "vscode";
import { LABEL } from "../../labels.ts";
import type { PictureStore } from "./store.ts";

export function showThumbnails(store: PictureStore): vscode.Disposable[] {
  const type = vscode.window.createTextEditorDecorationType({
    opacity: "0.55",
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    // The API has no setting for alignment, but passes this text on as CSS.
    before: { height: "1em", margin: "0 0.2em 0 0", textDecoration: "none; vertical-align: top" },
  });
  const show = (): void => {
    for (const editor of vscode.window.visibleTextEditors)
      if (editor.document.languageId === "racket")
        editor.setDecorations(type, thumbnailsOf(editor.document, store));
  };
  show();
  return [
    type,
    vscode.window.onDidChangeVisibleTextEditors(show),
    vscode.workspace.onDidChangeTextDocument(show),
  ];
}

function thumbnailsOf(
  document: vscode.TextDocument,
  store: PictureStore,
): vscode.DecorationOptions[] {
  return [...document.getText().matchAll(LABEL)].flatMap(({ 0: label, 1: id = "", index }) => {
    const drawing = store.drawing(id);
    if (!drawing) return [];
    const start = document.positionAt(index);
    return {
      range: new vscode.Range(start, start.translate(0, label.length)),
      hoverMessage: new vscode.MarkdownString(`![The picture](${vscode.Uri.file(drawing.whole)})`),
      renderOptions: { before: { contentIconPath: vscode.Uri.file(drawing.small) } },
    };
  });
}
