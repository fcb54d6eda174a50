/** Mends what VS Code saves straight to the disk, where it knows nothing of pictures. */
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { attempt } from "../attempt.ts";
import { orComplain } from "../complaints.ts";
import { isRaw } from "./reopening.ts";
import { isDamaged, saved } from "./saved-file.ts";
import type { PictureStore } from "./store.ts";

const { workspace } = vscode;

export function watchSaves(store: PictureStore): vscode.Disposable[] {
  const earlier = new WeakMap<vscode.TextDocument, Uint8Array | undefined>();
  const isOnDisk = ({ uri, languageId }: vscode.TextDocument): boolean =>
    uri.scheme === "file" && languageId === "racket";
  return [
    workspace.onWillSaveTextDocument(({ document }) => {
      if (!isOnDisk(document) || !isRaw(document)) return;
      const bytes = attempt(() => readFileSync(document.uri.fsPath));
      earlier.set(document, bytes);
    }),
    workspace.onDidSaveTextDocument((document) => {
      if (!isOnDisk(document)) return;
      const file = document.uri.fsPath;
      orComplain(() =>
        isRaw(document) ? undoDamage(file, earlier.get(document)) : keepPictures(file, store),
      );
    }),
  ];
}

/** An editor file records the length of each piece of text, which Replace in Files does not correct. */
function undoDamage(file: string, earlier: Uint8Array | undefined): void {
  if (!earlier || isDamaged(earlier) || !isDamaged(readFileSync(file))) return;
  writeFileSync(file, earlier);
  throw new Error(
    `${basename(file)} was left as it was, since it holds pictures and that change would have damaged it. Open it, and make the change there.`,
  );
}

/** Pictures may come into a plain file in other ways than by pasting, as with Save As. */
function keepPictures(file: string, store: PictureStore): void {
  const text = new TextDecoder().decode(readFileSync(file));
  if (store.hasPictures(text)) writeFileSync(file, saved(text, undefined, store));
}
