/** A plain file that a picture is pasted into is edited from then on as one with pictures. */
import * as vscode from "vscode";
import { orComplain } from "../complaints.ts";
import { SCHEME } from "./file-system.ts";
import type { PictureStore } from "./store.ts";
import { closeTabsOf } from "./tabs.ts";

const { window, workspace } = vscode;
const MOST_TRIES = 200;

export function watchForPictures(store: PictureStore): vscode.Disposable {
  const underWay = new WeakSet<vscode.TextDocument>();
  const lastTexts = new WeakMap<vscode.TextDocument, string>();
  return workspace.onDidChangeTextDocument(async ({ document, contentChanges }) => {
    if (document.uri.scheme !== "file" || document.languageId !== "racket") return;
    const before = lastTexts.get(document);
    lastTexts.set(document, document.getText());
    const editor = window.activeTextEditor;
    if (editor?.document !== document || underWay.has(document)) return;
    if (!contentChanges.some(({ text }) => store.hasPictures(text))) return;
    underWay.add(document);
    await orComplain(() => moveEdits(editor, before));
    underWay.delete(document);
  });
}

/**
 * Moves the unsaved text to the file's other address, where Undo leads back to the text `before`
 * the paste. The student may be typing all the while.
 */
async function moveEdits(editor: vscode.TextEditor, before: string | undefined): Promise<void> {
  const { document, viewColumn } = editor;
  const target = await workspace.openTextDocument(document.uri.with({ scheme: SCHEME }));
  // Both have unsaved changes, and VS Code will ask which to keep.
  if (target.isDirty) return;
  const { selection } = editor;
  const stored = target.getText();
  const pasted = document.getText();
  const late: vscode.TextDocumentContentChangeEvent[] = [];
  const listener = workspace.onDidChangeTextDocument((event) => {
    if (event.document === document) late.push(...event.contentChanges);
  });
  try {
    if (before !== undefined) await replace(target, wholeOf(target), before);
    await replace(target, wholeOf(target), pasted);
    await window.showTextDocument(target, { viewColumn, selection, preview: false });
    for (const { range, text } of late) await replace(target, range, text);
  } finally {
    listener.dispose();
  }
  // Only the active editor can be reverted, so the old one saves what the file already holds.
  await replace(document, wholeOf(document), stored);
  await document.save();
  await closeTabsOf(document.uri);
}

function wholeOf(document: vscode.TextDocument): vscode.Range {
  return new vscode.Range(0, 0, document.lineCount, 0);
}

/** Tries until it succeeds, since VS Code refuses an edit if a key is typed while it is on its way. */
async function replace(
  target: vscode.TextDocument,
  range: vscode.Range,
  text: string,
): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(target.uri, range, text);
  for (let tries = 0; tries < MOST_TRIES; tries++) if (await workspace.applyEdit(edit)) return;
  throw new Error("Your latest changes are still in the file's other tab.");
}
