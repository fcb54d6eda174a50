/** Definitions, references and the outline. */
import { type DocumentSymbol, type SymbolInformation, SymbolKind } from "vscode-languageserver";
import {
  definitionAt,
  type Heading,
  occurrencesOf,
  outlineOf,
  referencesAt,
} from "../analyst/index.ts";
import type { Session } from "./session.ts";

const KINDS = {
  function: SymbolKind.Function,
  constant: SymbolKind.Constant,
  structure: SymbolKind.Struct,
  field: SymbolKind.Field,
  macro: SymbolKind.Operator,
  module: SymbolKind.Module,
};

export function serveNavigation(session: Session): void {
  const { connection, documents } = session;

  connection.onDefinition(
    session.about((snapshot, offset) => {
      const span = definitionAt(snapshot, offset);
      return span && documents.locationOf(span);
    }),
  );

  connection.onReferences(
    session.about((snapshot, offset, { context }) =>
      referencesAt(snapshot, offset, documents.projectOf(snapshot))
        .filter(({ role }) => context.includeDeclaration || role !== "binder")
        .map(({ span }) => documents.locationOf(span)),
    ),
  );

  connection.onDocumentHighlight(
    session.about((snapshot, offset) => {
      const binding = snapshot.at(offset)?.binding;
      const found = binding && binding.kind !== "form" ? occurrencesOf(binding, snapshot) : [];
      return found.map(({ span }) => ({ range: documents.rangeOf(span) }));
    }),
  );

  const nested = ({ name, kind, span, nameSpan, children }: Heading): DocumentSymbol => ({
    name,
    kind: KINDS[kind],
    range: documents.rangeOf(span),
    selectionRange: documents.rangeOf(nameSpan),
    children: children.map(nested),
  });
  const flat = ({ name, kind, span, children }: Heading): SymbolInformation[] => [
    { name, kind: KINDS[kind], location: documents.locationOf(span) },
    ...children.flatMap(flat),
  ];
  connection.onDocumentSymbol(
    session.about((snapshot) =>
      session.capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
        ? outlineOf(snapshot).map(nested)
        : outlineOf(snapshot).flatMap(flat),
    ),
  );
}
