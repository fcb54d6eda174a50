/** VS Code moves a renamed file's tabs only if they have the Explorer's scheme. This moves ours. */
import * as vscode from "vscode";
import { orComplain } from "../complaints.ts";
import { isWithin } from "../paths.ts";
import { SCHEME } from "./file-system.ts";
import { closeTabsOf, type TextTab, textTabs } from "./tabs.ts";

const { window, workspace } = vscode;

type Renamings = vscode.FileRenameEvent["files"];

export function followRenamings(): vscode.Disposable[] {
  return [
    workspace.onWillRenameFiles((event) => event.waitUntil(saveFirst(event.files))),
    workspace.onDidRenameFiles(({ files }) => orComplain(() => moveTabs(files))),
  ];
}

/** Unsaved changes would otherwise stay behind, under the old name. */
async function saveFirst(renamings: Renamings): Promise<void> {
  for (const { oldUri } of renamings)
    for (const { input, isDirty } of tabsWithin(oldUri))
      if (isDirty) await workspace.save(input.uri);
}

async function moveTabs(renamings: Renamings): Promise<void> {
  for (const { oldUri, newUri } of renamings) {
    for (const { input, group, isPreview } of tabsWithin(oldUri)) {
      const path = newUri.path + input.uri.path.slice(oldUri.path.length);
      const place = { viewColumn: group.viewColumn, preview: isPreview, preserveFocus: true };
      await window.showTextDocument(input.uri.with({ path }), place);
      await closeTabsOf(input.uri);
    }
  }
}

/** The tabs that show pictures, for the file `top` or for files in the folder `top`. */
function tabsWithin(top: vscode.Uri): TextTab[] {
  return textTabs().filter(
    ({ input: { uri } }) => uri.scheme === SCHEME && isWithin(uri.fsPath, top.fsPath),
  );
}
