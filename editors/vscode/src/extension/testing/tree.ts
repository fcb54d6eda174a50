/** The Test Explorer's files and tests, kept up with the text. */
import { basename, dirname } from "node:path";
import * as vscode from "vscode";
import { isLitter, isProgram } from "../../../../../src/marker/file-names.ts";
import { EMBEDDED_MARK } from "../../../../../src/racket/engine/text.ts";
import { Layout } from "../../layout.ts";
import { attempt } from "../attempt.ts";
import { isStaffFile } from "../course/handouts.ts";
import {
  diskPathOf,
  isRacket,
  onFileChange,
  pathOf,
  rangeOf,
  unsavedFiles,
  uriOf,
} from "../documents.ts";
import type { PictureStore } from "../pictures/store.ts";
import { workFileAt } from "../snapshot.ts";
import { type TestForm, testFormsIn } from "./forms.ts";

const PAUSE_MS = 300;

export interface Test extends TestForm {
  readonly item: vscode.TestItem;
}

export class TestTree {
  private readonly changed = new Map<string, vscode.Uri>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly controller: vscode.TestController,
    private readonly store: PictureStore,
  ) {}

  listen(): vscode.Disposable[] {
    const open = (document: vscode.TextDocument): unknown =>
      isRacket(document) && this.refresh(document.uri);
    vscode.workspace.textDocuments.forEach(open);
    return [vscode.workspace.onDidOpenTextDocument(open), ...onFileChange((uri) => this.note(uri))];
  }

  async findAll(): Promise<void> {
    const found = await vscode.workspace.findFiles("**/*.{rkt,ss,scm}");
    for (const uri of found)
      if (!isLitter(vscode.workspace.asRelativePath(uri, false))) this.refresh(uri);
  }

  /** Makes the tests of `file` those of `layout`. */
  fill(file: vscode.TestItem, layout: Layout, forms = testFormsIn(layout.text)): Test[] {
    const counts = new Map<string, number>();
    const tests = forms.map((form) => {
      // A result stays with its test when others are added above it.
      const text = layout.text.slice(form.start, form.end);
      counts.set(text, (counts.get(text) ?? 0) + 1);
      const id = `${counts.get(text)} ${text.replaceAll("\0", "")}`;
      const label = form.title.replaceAll(EMBEDDED_MARK, "[picture]");
      const item = file.children.get(id) ?? this.controller.createTestItem(id, label, file.uri);
      item.range = rangeOf(layout.stretchOf(form));
      return { ...form, item };
    });
    file.children.replace(tests.map(({ item }) => item));
    return tests;
  }

  private note(uri: vscode.Uri): void {
    const path = pathOf(uri);
    // When a folder is deleted or renamed, VS Code reports only the folder and not its files.
    for (const [id, item] of this.controller.items)
      if (item.uri && id.startsWith(`${path}/`)) this.changed.set(id, item.uri);
    if (isProgram(path)) this.changed.set(path, uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const each of this.changed.values()) this.refresh(each);
      this.changed.clear();
    }, PAUSE_MS);
  }

  /** Lists the tests of a file afresh. A file with none is not listed. */
  private refresh(changed: vscode.Uri): void {
    const { items } = this.controller;
    const path = pathOf(changed);
    const content = attempt(
      () => workFileAt(diskPathOf(changed), unsavedFiles(this.store)).content,
    );
    const layout = new Layout(typeof content === "string" ? content : "");
    // A handout's public tests mean something only to the marker.
    const forms = isStaffFile(diskPathOf(changed)) ? [] : testFormsIn(layout.text);
    const uri = uriOf(path);
    if (forms.length === 0 || items.get(path)?.uri?.scheme !== uri.scheme) items.delete(path);
    if (forms.length === 0) return;
    const file = items.get(path) ?? this.controller.createTestItem(path, basename(path), uri);
    const folder = dirname(vscode.workspace.asRelativePath(diskPathOf(uri)));
    file.description = folder === "." ? undefined : folder;
    items.add(file);
    this.fill(file, layout, forms);
  }
}
