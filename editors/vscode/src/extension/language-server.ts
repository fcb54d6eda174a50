import * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import { SCHEMES } from "./documents.ts";

/** Starts the server in `script` once the folder is trusted, since checking runs a program's macros. */
export function checkWhenTrusted(script: string): vscode.Disposable[] {
  const client = new LanguageClient(
    "posn",
    { module: script, transport: TransportKind.ipc },
    { documentSelector: SCHEMES.map((scheme) => ({ scheme, language: "racket" })) },
  );
  if (vscode.workspace.isTrusted) client.start();
  return [client, vscode.workspace.onDidGrantWorkspaceTrust(() => client.start())];
}
