/** The language server: it puts the protocol's questions to the analyst. */
import { type Connection, DiagnosticSeverity, TextDocumentSyncKind } from "vscode-languageserver";
import { explain, findingsIn } from "../analyst/index.ts";
import { heapGauge } from "../node/heap.ts";
import { watchdog } from "../node/watchdog.ts";
import { BuiltInLibraries } from "../racket/engine/index.ts";
import type { Language } from "../racket/engine/levels.ts";
import { Documents } from "./documents.ts";
import { markdownOf } from "./markdown.ts";
import { Places } from "./places.ts";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

/** Serves on `connection`, and starts it listening. `language` is that of files which name none. */
export function serve(connection: Connection, language?: Language): void {
  const confines = { guard: watchdog(), usesMoreThan: heapGauge() };
  const documents = new Documents({ libraries: new BuiltInLibraries(), language, confines });
  const places = new Places();
  connection.onInitialize(() => ({
    capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental, hoverProvider: true },
  }));
  documents.synced.onDidChangeContent(({ document: { uri, version } }) => {
    const snapshot = documents.snapshotOf(uri);
    const diagnostics = (snapshot ? findingsIn(snapshot) : []).map((finding) => ({
      range: places.rangeOf(finding.span),
      severity: SEVERITIES[finding.severity],
      message: finding.hint ? `${finding.message}\n${finding.hint}` : finding.message,
      source: "posn",
    }));
    connection.sendDiagnostics({ uri, version, diagnostics });
  });
  documents.synced.onDidClose(({ document: { uri } }) =>
    connection.sendDiagnostics({ uri, diagnostics: [] }),
  );
  connection.onHover(({ textDocument, position }) => {
    const snapshot = documents.snapshotOf(textDocument.uri);
    const found = snapshot?.at(places.offsetOf(snapshot.source, position));
    const explanation = snapshot && found && explain(snapshot, found.name, found.span.start);
    return explanation && { contents: markdownOf(explanation) };
  });
  documents.synced.listen(connection);
  connection.listen();
}
