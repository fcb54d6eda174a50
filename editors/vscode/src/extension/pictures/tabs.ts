/** The tabs in which files are edited as text. */
import * as vscode from "vscode";

const { tabGroups } = vscode.window;

export interface TextTab extends vscode.Tab {
  readonly input: vscode.TabInputText;
}

export function textTabs(): TextTab[] {
  const tabs = tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter((tab): tab is TextTab => tab.input instanceof vscode.TabInputText);
}

export function tabsOf(uri: vscode.Uri): TextTab[] {
  return textTabs().filter(({ input }) => input.uri.toString() === uri.toString());
}

/** Closes the tabs of `uri`, except those that have unsaved changes. */
export async function closeTabsOf(uri: vscode.Uri): Promise<void> {
  const clean = tabsOf(uri).filter(({ isDirty }) => !isDirty);
  await tabGroups.close(clean, true);
}
