/** The panel beside the editor. Programs run only in its workers, which have a canvas and can be ended. */
import * as vscode from "vscode";
import type { FromPanel, ToPanel } from "../messages.ts";

export class Panel implements vscode.Disposable {
  private readonly messages = new vscode.EventEmitter<FromPanel>();
  private readonly closings = new vscode.EventEmitter<void>();
  readonly onMessage = this.messages.event;
  /** All that the panel held is gone: it was closed, or moved to another window. */
  readonly onClose = this.closings.event;
  private view: vscode.WebviewPanel | undefined;
  /** What was said before the page could listen. */
  private waiting: ToPanel[] | undefined;

  constructor(private readonly home: vscode.Uri) {}

  /** Opens the panel if need be, and leaves the focus where it is. */
  open(): void {
    this.view ??= this.create();
  }

  reveal(preserveFocus = true): void {
    this.open();
    this.view?.reveal(undefined, preserveFocus);
  }

  /** A panel that is closed is told nothing. */
  tell(message: ToPanel): void {
    if (this.waiting) this.waiting.push(message);
    else this.view?.webview.postMessage(message);
  }

  dispose(): void {
    this.view?.dispose();
  }

  private create(): vscode.WebviewPanel {
    const view = vscode.window.createWebviewPanel(
      "posn",
      "posn",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [this.home] },
    );
    this.waiting = [];
    view.iconPath = vscode.Uri.joinPath(this.home, "icon.svg");
    view.webview.html = pageFor(view.webview, this.home);
    view.webview.onDidReceiveMessage((message: FromPanel) => this.hear(message));
    view.onDidDispose(() => {
      this.view = undefined;
      this.waiting = undefined;
      this.closings.fire();
    });
    return view;
  }

  private hear(message: FromPanel): void {
    if (message.kind === "focus") this.reveal(false);
    if (message.kind === "ready") {
      const { waiting } = this;
      this.waiting = undefined;
      if (!waiting) this.closings.fire();
      for (const each of waiting ?? []) this.tell(each);
    }
    this.messages.fire(message);
  }
}

function pageFor(webview: vscode.Webview, home: vscode.Uri): string {
  const own = webview.cspSource;
  const address = (name: string): vscode.Uri =>
    webview.asWebviewUri(vscode.Uri.joinPath(home, name));
  // A worker has its page's policy, and it compiles programs to JavaScript.
  const policy = `default-src 'none'; script-src ${own} 'unsafe-eval'; worker-src blob:; connect-src ${own}; style-src ${own} 'unsafe-inline'; img-src data:; font-src data:`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="stylesheet" href="${address("panel.css")}">
<script type="module" src="${address("panel.js")}"></script>
</html>`;
}
