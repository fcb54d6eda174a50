import * as vscode from "vscode";

const MANAGE = "Manage Trust";

/** Whether programs may be run and work sent. If not, the student is told why. */
export function checkTrust(): boolean {
  if (vscode.workspace.isTrusted) return true;
  vscode.window
    .showWarningMessage("posn runs nothing and sends nothing until you trust this folder.", MANAGE)
    .then((choice) => choice && vscode.commands.executeCommand("workbench.trust.manage"));
  return false;
}
