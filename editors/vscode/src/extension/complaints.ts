import * as vscode from "vscode";

/** `message`, changed so that a notification makes no link of "[text](address)" in a file's name. */
export function plain(message: string): string {
  return message.replaceAll("](", "] (");
}

/** Does `work`, and tells the student if it fails. */
export async function orComplain(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    vscode.window.showErrorMessage(plain((error as Error).message));
  }
}
