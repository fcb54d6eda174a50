/** VS Code's documents, as files for the worker. */
import { posix, resolve } from "node:path";
import * as vscode from "vscode";
import { withPlainLineEnds } from "../../../../src/racket/engine/saved.ts";
import type { Stretch } from "../layout.ts";
import { fileOf, workPathOf } from "./paths.ts";
import { onDisk, readable, SCHEME } from "./pictures/file-system.ts";
import type { PictureStore } from "./pictures/store.ts";
import type { Unsaved } from "./snapshot.ts";

/** The schemes of documents that can be edited. Others hold such things as a file's old versions. */
export const SCHEMES = ["file", SCHEME, "untitled"];

export function isRacket({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId === "racket" && SCHEMES.includes(uri.scheme);
}

/** Where `uri` is on the disk. An untitled document is put in a folder that does not exist. */
export function diskPathOf(uri: vscode.Uri): string {
  if (uri.scheme !== "untitled") return onDisk(uri).fsPath;
  return resolve("/(unsaved)", `${posix.basename(uri.path, ".rkt")}.rkt`);
}

export function pathOf(uri: vscode.Uri): string {
  return workPathOf(diskPathOf(uri));
}

/** The address under which the worker's file at `path` is edited. */
export function uriOf(path: string): vscode.Uri {
  const unsaved = vscode.workspace.textDocuments.find(
    (document) => isUnsaved(document) && pathOf(document.uri) === path,
  );
  return unsaved?.uri ?? readable(vscode.Uri.file(fileOf(path)));
}

function isUnsaved({ isDirty, isUntitled, uri }: vscode.TextDocument): boolean {
  return (isDirty || isUntitled) && SCHEMES.includes(uri.scheme);
}

export function unsavedFiles(store: PictureStore): Unsaved {
  const documents = vscode.workspace.textDocuments.filter(isUnsaved);
  return new Map(
    documents.map((document) => {
      const text = document.getText();
      const content = isRacket(document) ? store.spelled(withPlainLineEnds(text)) : text;
      return [diskPathOf(document.uri), content];
    }),
  );
}

export function rangeOf(stretch: Stretch): vscode.Range {
  return new vscode.Range(...stretch);
}

/** Calls `hear` with each program whose text is edited. */
export function onProgramEdit(hear: (uri: vscode.Uri) => void): vscode.Disposable {
  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (isRacket(document) && contentChanges.length > 0) hear(document.uri);
  });
}

/** Calls `hear` with each file that is edited here, or changed on the disk. */
export function onFileChange(hear: (uri: vscode.Uri) => void): vscode.Disposable[] {
  const watcher = vscode.workspace.createFileSystemWatcher("**/*");
  const hearOf = ({ uri }: vscode.TextDocument): unknown =>
    SCHEMES.includes(uri.scheme) && hear(uri);
  return [
    watcher,
    watcher.onDidChange(hear),
    watcher.onDidCreate(hear),
    watcher.onDidDelete(hear),
    vscode.workspace.onDidChangeTextDocument(({ document }) => hearOf(document)),
    // Closing one without saving takes its changes back.
    vscode.workspace.onDidCloseTextDocument(hearOf),
  ];
}
