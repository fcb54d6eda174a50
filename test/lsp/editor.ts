/** An editor, as far as the built language server can tell. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { folderOf, POSN } from "../cli/posn.ts";

const CAPABLE = {
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

/** Starts `posn lsp` on a new project folder that holds `files`. */
export async function startEditor(files = {}, { args = [], capabilities = CAPABLE } = {}) {
  const folder = folderOf(files);
  const child = spawn(process.execPath, [POSN, "lsp", "--stdio", ...args]);
  const connection = createMessageConnection(child.stdout, child.stdin);
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });
  const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(join(folder, name)).href);
  const documents = new Map();
  const published = new Map();
  connection.onNotification("textDocument/publishDiagnostics", (said) => {
    published.set(said.uri, said);
  });
  connection.listen();
  const rootUri = pathToFileURL(folder).href;
  await connection.sendRequest("initialize", { processId: null, rootUri, capabilities });
  await connection.sendNotification("initialized", {});

  const editor = {
    folder,
    child,
    connection,
    uriOf,
    textOf: (name) => documents.get(name).getText(),
    open(name, text = files[name]) {
      const textDocument = { uri: uriOf(name), languageId: "racket", version: 1, text };
      documents.set(name, TextDocument.create(textDocument.uri, "racket", 1, text));
      connection.sendNotification("textDocument/didOpen", { textDocument });
    },
    close(name) {
      documents.delete(name);
      connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(name) } });
    },
    /** Types `text` over the first `old`. */
    replace(name, old, text) {
      const document = documents.get(name);
      const range = { start: editor.at(name, old), end: editor.at(name, old, old.length) };
      const contentChanges = [{ range, text }];
      TextDocument.update(document, contentChanges, document.version + 1);
      const textDocument = { uri: document.uri, version: document.version };
      connection.sendNotification("textDocument/didChange", { textDocument, contentChanges });
    },
    /** The position `into` the first `text` of an open document. */
    at(name, text, into = 0) {
      const document = documents.get(name);
      expect(document.getText()).toContain(text);
      return document.positionAt(document.getText().indexOf(text) + into);
    },
    ask: (method, name, more = {}) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(name) },
        ...more,
      }),
    /** Asks about the `‸` in `place`, which is some text of the document. */
    askAt(method, name, place, more = {}) {
      const position = editor.at(name, place.replace("‸", ""), place.indexOf("‸"));
      return editor.ask(method, name, { position, ...more });
    },
    /** The diagnostics of a document's present version, once they have come. */
    async diagnostics(name) {
      const latest = () => published.get(uriOf(name)) ?? { version: "none" };
      const wanted = documents.get(name)?.version;
      await expect.poll(() => latest().version, { interval: 5, timeout: 20_000 }).toBe(wanted);
      return latest().diagnostics;
    },
    async errors(name) {
      const all = await editor.diagnostics(name);
      return all.filter(({ severity }) => severity === 1).map(({ message }) => message);
    },
    /** The text in `range`. */
    within: (name, range) => documents.get(name).getText(range),
    /** What `edits` would make of a file. */
    edited(name, edits) {
      const text = documents.get(name)?.getText() ?? files[name];
      return TextDocument.applyEdits(TextDocument.create("", "racket", 0, text), edits);
    },
  };
  return editor;
}
