/** The panel beside the editor. Programs run only in its workers, which have a canvas and can be ended. */
import * as vscode from "vscode";
import type { FromPanel, ToPanel } from "../messages.ts";

export const VIEW_TYPE = "posn";

export class Panel implements vscode.WebviewPanelSerializer {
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
    // A page loads only once it is in sight.
    if (this.waiting) this.view?.reveal(undefined, true);
    if (this.view) return;
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.adopt(
      vscode.window.createWebviewPanel(VIEW_TYPE, "posn", place, { retainContextWhenHidden: true }),
    );
  }

  /** A window that is opened again has its panel where it was, and empty. */
  async deserializeWebviewPanel(view: vscode.WebviewPanel): Promise<void> {
    if (this.view || !vscode.workspace.isTrusted) view.dispose();
    else this.adopt(view);
  }

  reveal(preserveFocus = true): void {
    this.open();
    this.view?.reveal(undefined, preserveFocus);
  }

  /** Sends `message` once the page can listen. It is dropped if the panel is closed. */
  tell(message: ToPanel): void {
    if (this.waiting) this.waiting.push(message);
    else this.view?.webview.postMessage(withoutBuffers(message));
  }

  private adopt(view: vscode.WebviewPanel): void {
    this.view = view;
    this.waiting = [];
    view.webview.options = { enableScripts: true, localResourceRoots: [this.home] };
    view.iconPath = vscode.Uri.joinPath(this.home, "icon.svg");
    view.webview.html = pageFor(view.webview, this.home);
    view.webview.onDidReceiveMessage((message: FromPanel) => this.hear(message));
    view.onDidDispose(() => {
      this.view = undefined;
      this.waiting = undefined;
      this.closings.fire();
    });
  }

  private hear(message: FromPanel): void {
    if (message.kind === "focus") this.reveal(false);
    if (message.kind === "ready") {
      const { waiting } = this;
      this.waiting = undefined;
      // A page that says this a second time has been loaded afresh.
      if (!waiting) this.closings.fire();
      for (const each of waiting ?? []) this.tell(each);
    }
    this.messages.fire(message);
  }
}

/** VS Code sends a plain `Uint8Array` as it is, but makes JSON of one of Node's buffers. */
function withoutBuffers(value: unknown): unknown {
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (Array.isArray(value)) return value.map(withoutBuffers);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, withoutBuffers(part)]),
  );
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
