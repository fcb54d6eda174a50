/** However an editor file is opened or comes about, it is shown as text with pictures. */
import { basename } from "node:path";
import * as vscode from "vscode";
import { isWxme } from "../../../../../src/racket/engine/saved.ts";
import { plain } from "../complaints.ts";
import { SCHEME } from "./file-system.ts";
import { lineInText, opened } from "./saved-file.ts";
import type { PictureStore } from "./store.ts";
import { closeTabsOf, tabsOf } from "./tabs.ts";

const { window, workspace } = vscode;

/** Does `document` show an editor file as it is stored? */
export function isRaw(document: vscode.TextDocument): boolean {
  return isWxme(Buffer.from(document.lineAt(0).text));
}

export class Reopening {
  /** The files that are being reopened. A damaged one is never removed, so it gets one complaint. */
  private readonly underWay = new WeakSet<vscode.TextDocument>();

  constructor(private readonly store: PictureStore) {}

  listen(): vscode.Disposable[] {
    this.reopenVisible();
    return [
      window.onDidChangeVisibleTextEditors(() => this.reopenVisible()),
      window.tabGroups.onDidChangeTabs(() => this.reopenVisible()),
      workspace.onDidChangeTextDocument(() => this.reopenVisible()),
    ];
  }

  private reopenVisible(): void {
    for (const editor of window.visibleTextEditors) {
      const { document } = editor;
      const { uri, isDirty } = document;
      if (uri.scheme !== "file" || isDirty || this.underWay.has(document) || !isRaw(document))
        continue;
      // A side of a comparison has no tab of its own.
      const tab = tabsOf(uri).find(({ isActive }) => isActive);
      if (!tab) continue;
      this.underWay.add(document);
      this.reopen(editor, tab).then(
        () => this.underWay.delete(document),
        (error: Error) =>
          window.showErrorMessage(plain(`${basename(uri.path)}: ${error.message}.`)),
      );
    }
  }

  private async reopen(editor: vscode.TextEditor, tab: vscode.Tab): Promise<void> {
    const { uri } = editor.document;
    const name = basename(uri.path);
    const bytes = await workspace.fs.readFile(uri);
    const { unsupported } = opened(name, bytes, this.store);
    // Go to Definition may have opened the file, with the cursor on the line that it found.
    const line = lineInText(bytes, editor.selection.start.line);
    const { viewColumn } = tab.group;
    await window.showTextDocument(uri.with({ scheme: SCHEME }), {
      viewColumn,
      preview: tab.isPreview,
      selection: line > 0 ? new vscode.Range(line, 0, line, 0) : undefined,
    });
    await closeTabsOf(uri);
    if (unsupported)
      window.showWarningMessage(
        plain(
          `${name} is read-only here, since saving would lose ${unsupported}. Edit it in DrRacket.`,
        ),
      );
  }
}
