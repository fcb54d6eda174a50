/** The extension: its parts, joined together, and its commands. */
import { join } from "node:path";
import * as vscode from "vscode";
import { orComplain } from "./complaints.ts";
import { HandIn } from "./course/hand-in.ts";
import { serverFor, Tokens } from "./course/tokens.ts";
import { folderAt, workAround } from "./course/work.ts";
import { unsavedFiles } from "./documents.ts";
import { indentAsTyped } from "./indenting.ts";
import { checkWhenTrusted } from "./language-server.ts";
import { Panel, VIEW_TYPE } from "./panel.ts";
import { ReadableFiles, SCHEME } from "./pictures/file-system.ts";
import { watchForPictures } from "./pictures/pasting.ts";
import { followRenamings } from "./pictures/renaming.ts";
import { Reopening } from "./pictures/reopening.ts";
import { watchSaves } from "./pictures/saving.ts";
import { PictureStore } from "./pictures/store.ts";
import { showThumbnails } from "./pictures/thumbnails.ts";
import { Running } from "./running.ts";
import { Explorer } from "./testing/explorer.ts";
import { checkTrust } from "./trust.ts";

export function activate(context: vscode.ExtensionContext): void {
  const store = new PictureStore(join(context.globalStorageUri.fsPath, "pictures"));
  const panel = new Panel(context.extensionUri);
  const running = new Running(panel, store);
  const tokens = new Tokens(context.secrets);
  const output = vscode.window.createOutputChannel("posn: Hand In");

  async function publicTests(uri = running.program): Promise<void> {
    const work = await workAround(folderAt(uri), unsavedFiles(store), context.workspaceState);
    if (work) running.tryPublicTests(work);
  }

  async function forgetToken(): Promise<void> {
    const server = await serverFor(folderAt(running.program));
    if (server) await tokens.forget(server);
  }

  context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, panel),
    output,
    vscode.workspace.registerFileSystemProvider(SCHEME, new ReadableFiles(store), {
      isCaseSensitive: process.platform === "linux",
    }),
    ...new Reopening(store).listen(),
    ...followRenamings(),
    ...watchSaves(store),
    watchForPictures(store),
    ...showThumbnails(store),
    ...checkWhenTrusted(context.asAbsolutePath("server.cjs")),
    ...running.listen(),
    ...new Explorer(panel, running, store, context.logUri.fsPath).listen(),
    ...indentAsTyped(),
    command("run", (uri) => running.start("run", uri)),
    command("step", (uri) => running.start("step", uri)),
    command("stop", () => panel.tell({ kind: "stop" })),
    command("publicTests", publicTests),
    command("handIn", (uri = running.program) => new HandIn(tokens, output).from(folderAt(uri))),
    command("forgetToken", forgetToken),
  );
}

/** A command that needs trust. A menu gives it the file or folder that it is for. */
function command(name: string, perform: (uri?: vscode.Uri) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`posn.${name}`, (target: unknown) =>
    orComplain(() => checkTrust() && perform(target instanceof vscode.Uri ? target : undefined)),
  );
}
