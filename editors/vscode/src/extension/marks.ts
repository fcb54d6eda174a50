/** What a run or a step marks in the text. An edit clears the marks, since they may no longer hold. */
import * as vscode from "vscode";
import type { ShownMark } from "../messages.ts";
import { isRacket, onProgramEdit, pathOf, rangeOf } from "./documents.ts";

const COLORS: Readonly<Record<ShownMark["kind"], string>> = {
  unreached: "posn.unreachedBackground",
  failed: "posn.failedBackground",
  error: "posn.failedBackground",
  step: "editor.focusedStackFrameHighlightBackground",
};

export class Marks {
  private readonly types = Object.entries(COLORS).map(([kind, color]) => {
    const backgroundColor = new vscode.ThemeColor(color);
    return { kind, type: vscode.window.createTextEditorDecorationType({ backgroundColor }) };
  });
  private marks: readonly ShownMark[] = [];

  listen(): vscode.Disposable[] {
    return [
      ...this.types.map(({ type }) => type),
      vscode.window.onDidChangeVisibleTextEditors(() => this.show(false)),
      onProgramEdit((uri) => {
        this.marks = this.marks.filter(({ path }) => path !== pathOf(uri));
        this.show(false);
      }),
    ];
  }

  set(marks: readonly ShownMark[]): void {
    this.marks = marks;
    this.show(true);
  }

  private show(reveals: boolean): void {
    for (const editor of vscode.window.visibleTextEditors) {
      if (!isRacket(editor.document)) continue;
      const here = this.marks.filter(({ path }) => path === pathOf(editor.document.uri));
      for (const { kind, type } of this.types) {
        const ranges = here.flatMap((mark) => (mark.kind === kind ? rangeOf(mark.stretch) : []));
        editor.setDecorations(type, ranges);
      }
      const first = reveals && here.find(({ isRevealed }) => isRevealed);
      if (first)
        editor.revealRange(
          rangeOf(first.stretch),
          vscode.TextEditorRevealType.InCenterIfOutsideViewport,
        );
    }
  }
}
