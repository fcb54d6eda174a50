/** The language server: it puts the protocol's questions to the analyst. */
import {
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { heapGauge } from "../node/heap.ts";
import { watchdog } from "../node/watchdog.ts";
import { BuiltInLibraries } from "../racket/engine/index.ts";
import type { Language } from "../racket/engine/levels.ts";
import { serveChanges } from "./changes.ts";
import { Diagnostics } from "./diagnostics.ts";
import { Documents } from "./documents.ts";
import { serveHelp } from "./help.ts";
import { serveNavigation } from "./navigation.ts";
import { Session } from "./session.ts";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { resolveProvider: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: [" "], retriggerCharacters: [")"] },
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  renameProvider: { prepareProvider: true },
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
  documentOnTypeFormattingProvider: { firstTriggerCharacter: "\n" },
  codeActionProvider: {
    codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite],
  },
};

/** Serves on `connection`, and starts it listening. `language` is that of files which name none. */
export function serve(connection: Connection, language?: Language): void {
  const libraries = new BuiltInLibraries();
  const documents = new Documents({
    libraries,
    language,
    guard: watchdog(),
    usesMoreThan: heapGauge(),
  });
  const session = new Session(connection, documents);
  const diagnostics = new Diagnostics(connection, documents);

  const pathsOf = (folders: readonly { readonly uri: string }[]): string[] =>
    folders.filter(({ uri }) => uri.startsWith("file:")).map(({ uri }) => documents.pathOf(uri));
  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    session.capabilities = capabilities;
    documents.roots = pathsOf(workspaceFolders ?? [{ uri: rootUri ?? "" }]);
    return { capabilities: CAPABILITIES, serverInfo: { name: "posn" } };
  });
  connection.onInitialized(() => {
    // The first folder is where untitled documents are, so it keeps its place.
    if (session.capabilities.workspace?.workspaceFolders)
      connection.workspace.onDidChangeWorkspaceFolders(({ added }) =>
        documents.roots.push(...pathsOf(added)),
      );
    if (!session.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: "**/*.{rkt,ss,scm}" }];
    // If the editor will not watch, a change on the disk is still seen at the next keystroke.
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch(() => {});
  });

  connection.onDidChangeWatchedFiles(() => diagnostics.refresh());
  documents.synced.onDidSave(() => diagnostics.refresh());
  documents.synced.onDidChangeContent(({ document }) => diagnostics.refresh(document.uri));
  documents.synced.onDidClose(({ document }) => diagnostics.close(document.uri));
  serveHelp(session);
  serveNavigation(session);
  serveChanges(session);

  documents.synced.listen(connection);
  connection.listen();
}
