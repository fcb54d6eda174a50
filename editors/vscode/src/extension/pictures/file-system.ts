/** The disk under another scheme, in which DrRacket's editor files are text. */
import { basename, dirname } from "node:path";
import * as vscode from "vscode";
import { isWxme } from "../../../../../src/racket/engine/saved.ts";
import { attempt } from "../attempt.ts";
import { isEditorFile, opened, saved } from "./saved-file.ts";
import type { PictureStore } from "./store.ts";

export const SCHEME = "drracket";

export function onDisk(uri: vscode.Uri): vscode.Uri {
  return uri.scheme === SCHEME ? uri.with({ scheme: "file" }) : uri;
}

/** The address under which the file at `uri` is edited. */
export function readable(uri: vscode.Uri): vscode.Uri {
  return uri.scheme === "file" && isEditorFile(uri.fsPath) ? uri.with({ scheme: SCHEME }) : uri;
}

const { fs } = vscode.workspace;

export class ReadableFiles implements vscode.FileSystemProvider {
  private readonly changes = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changes.event;

  constructor(private readonly store: PictureStore) {}

  /** VS Code watches each open file, so an edit in DrRacket shows at once. */
  watch(uri: vscode.Uri): vscode.Disposable {
    const folder = vscode.Uri.file(dirname(uri.fsPath));
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, "*"),
    );
    const telling = (type: vscode.FileChangeType) => (changed: vscode.Uri) =>
      this.changes.fire([{ type, uri: changed.with({ scheme: SCHEME }) }]);
    watcher.onDidChange(telling(vscode.FileChangeType.Changed));
    watcher.onDidCreate(telling(vscode.FileChangeType.Created));
    watcher.onDidDelete(telling(vscode.FileChangeType.Deleted));
    return watcher;
  }

  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    const status = await fs.stat(onDisk(uri));
    if (!isEditorFile(uri.fsPath)) return status;
    const bytes = await fs.readFile(onDisk(uri));
    const wouldLose = attempt(() => opened("", bytes, this.store).unsupported);
    return wouldLose ? { ...status, permissions: vscode.FilePermission.Readonly } : status;
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    const bytes = await fs.readFile(onDisk(uri));
    return isWxme(bytes) ? Buffer.from(opened(basename(uri.path), bytes, this.store).text) : bytes;
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(content);
    const old = await fs.readFile(onDisk(uri)).then(undefined, () => undefined);
    await fs.writeFile(onDisk(uri), saved(text, old, this.store));
  }

  readDirectory(uri: vscode.Uri): Thenable<[string, vscode.FileType][]> {
    return fs.readDirectory(onDisk(uri));
  }

  createDirectory(uri: vscode.Uri): Thenable<void> {
    return fs.createDirectory(onDisk(uri));
  }

  delete(uri: vscode.Uri, options: { recursive: boolean }): Thenable<void> {
    return fs.delete(onDisk(uri), options);
  }

  rename(from: vscode.Uri, to: vscode.Uri, options: { overwrite: boolean }): Thenable<void> {
    return fs.rename(onDisk(from), onDisk(to), options);
  }
}
