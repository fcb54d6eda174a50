/** Run and Step: gives the panel its files, and does what it asks of the editor. */
import * as vscode from "vscode";
import { isProgram } from "../../../../src/marker/file-names.ts";
import { withPlainLineEnds } from "../../../../src/racket/engine/saved.ts";
import { Tokens } from "../../../../src/racket/engine/text.ts";
import { paragraphAfter } from "../../../../src/recipe/template/placing.ts";
import type { FromPanel, Snapshot, Work } from "../messages.ts";
import { attempt } from "./attempt.ts";
import { orComplain } from "./complaints.ts";
import {
  diskPathOf,
  isRacket,
  onFileChange,
  pathOf,
  rangeOf,
  unsavedFiles,
  uriOf,
} from "./documents.ts";
import { Marks } from "./marks.ts";
import type { Panel } from "./panel.ts";
import { fileOf } from "./paths.ts";
import type { PictureStore } from "./pictures/store.ts";
import { namedFrom, snapshotOf } from "./snapshot.ts";
import { putOnDisk } from "./writing.ts";

const { window } = vscode;

/** The panel hears of edits once typing has paused for this long. */
const PAUSE_MS = 100;

export class Running {
  private readonly marks = new Marks();
  /** The files that the panel has. */
  private readonly given = new Set<string>();
  /** Those of them that have changed since the panel last heard, by their paths on the disk. */
  private readonly edited = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  /** The last editor of a program. VS Code has no active editor while the panel has the focus. */
  private editor: vscode.TextEditor | undefined;

  constructor(
    private readonly panel: Panel,
    private readonly store: PictureStore,
  ) {}

  listen(): vscode.Disposable[] {
    this.noteEditor(window.activeTextEditor);
    return [
      ...this.marks.listen(),
      ...onFileChange((uri) => this.noteEdit(uri)),
      window.onDidChangeActiveTextEditor((editor) => this.noteEditor(editor)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.tellCursor(textEditor)),
      this.panel.onMessage((message) => orComplain(() => this.hear(message))),
      this.panel.onClose(() => {
        this.given.clear();
        this.marks.set([]);
        this.hear({ kind: "busy", isBusy: false });
      }),
    ];
  }

  /** The program that the student is at, or was at last. */
  get program(): vscode.Uri | undefined {
    this.noteEditor(window.activeTextEditor);
    const document = this.editor?.document;
    return document?.isClosed ? undefined : document?.uri;
  }

  snapshotOf(uri: vscode.Uri): Snapshot {
    return snapshotOf(diskPathOf(uri), unsavedFiles(this.store));
  }

  start(kind: "run" | "step", uri = this.program): void {
    if (!uri) throw new Error("Open a Racket program first.");
    if (!isProgram(diskPathOf(uri))) throw new Error("To be run, a file's name must end in .rkt.");
    const snapshot = this.snapshotOf(uri);
    for (const { path } of snapshot.files) this.given.add(path);
    this.panel.reveal();
    if (this.editor) this.tellCursor(this.editor);
    this.panel.tell({ kind, snapshot });
  }

  tryPublicTests(work: Work): void {
    for (const { path } of work.files) this.given.add(path);
    this.panel.reveal();
    this.panel.tell({ kind: "publicTests", work });
  }

  private noteEditor(editor: vscode.TextEditor | undefined): void {
    if (editor && isRacket(editor.document)) this.editor = editor;
  }

  private tellCursor({ document, selection }: vscode.TextEditor): void {
    if (isRacket(document))
      this.panel.tell({
        kind: "cursor",
        path: pathOf(document.uri),
        line: selection.active.line + 1,
      });
  }

  private noteEdit(uri: vscode.Uri): void {
    if (!this.given.has(pathOf(uri))) return;
    this.edited.add(diskPathOf(uri));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tellEdits(), PAUSE_MS);
  }

  private tellEdits(): void {
    const unsaved = unsavedFiles(this.store);
    const files = [...this.edited].flatMap((file) => {
      const [own, ...named] = attempt(() => namedFrom(file, unsaved)) ?? [];
      return own ? [own, ...named.filter(({ path }) => !this.given.has(path))] : [];
    });
    this.edited.clear();
    for (const { path } of files) this.given.add(path);
    this.panel.tell({ kind: "edited", files });
  }

  private async hear(message: FromPanel): Promise<void> {
    switch (message.kind) {
      case "busy":
        await vscode.commands.executeCommand("setContext", "posn.isBusy", message.isBusy);
        break;
      case "command": {
        const folder = message.folder && vscode.Uri.file(fileOf(message.folder));
        await vscode.commands.executeCommand(`posn.${message.name}`, folder);
        break;
      }
      case "written":
        for (const each of message.files)
          orComplain(() => putOnDisk(vscode.Uri.file(fileOf(each.path)).fsPath, each));
        break;
      case "mark":
        this.marks.set(message.marks);
        break;
      case "goTo":
        await this.show(message.path, rangeOf(message.stretch));
        break;
      case "append":
        await append(await this.show(message.path), this.store.labeled(message.code));
    }
  }

  /** Opens a file where it already is or else where the program is, rather than over the panel. */
  private show(path: string, selection?: vscode.Range): Thenable<vscode.TextEditor> {
    const own = window.visibleTextEditors.find(({ document }) => pathOf(document.uri) === path);
    const viewColumn = (own ?? this.editor)?.viewColumn ?? vscode.ViewColumn.One;
    return window.showTextDocument(uriOf(path), { viewColumn, selection });
  }
}

/** Adds `code` as the program's last paragraph, unless it is that already. */
async function append(editor: vscode.TextEditor, code: string): Promise<void> {
  const { document } = editor;
  const text = document.getText();
  const { from, insert } = paragraphAfter(new Tokens(text), text.length, code);
  const isThere = withPlainLineEnds(text.slice(0, from)).endsWith(insert);
  if (!isThere) await editor.edit((edit) => edit.insert(document.positionAt(from), insert));
  editor.revealRange(document.lineAt(document.lineCount - 1).range);
}
