/** Completion, hovering and signatures. */
import {
  type CompletionItem,
  CompletionItemKind,
  type MarkupContent,
  type MarkupKind,
} from "vscode-languageserver";
import { type Explanation, explain, namesAt, signatureAt } from "../analyst/index.ts";
import type { Session } from "./session.ts";

const KINDS = {
  function: CompletionItemKind.Function,
  variable: CompletionItemKind.Variable,
  keyword: CompletionItemKind.Keyword,
  structure: CompletionItemKind.Struct,
};
const REACHES = ["local", "own", "built-in"];

export function serveHelp(session: Session): void {
  const { connection, documents } = session;

  connection.onCompletion(
    session.about((snapshot, offset, { textDocument }) => {
      // Editors differ on what a word is, and few take - or ? for part of one.
      const start = snapshot.tokens.atomAt(offset)?.start ?? offset;
      const range = documents.rangeOf(snapshot.spanOf(start, offset));
      return namesAt(snapshot, offset).map(
        ({ name, kind, reach }): CompletionItem => ({
          label: name,
          kind: KINDS[kind],
          sortText: `${REACHES.indexOf(reach)}${name}`,
          textEdit: { range, newText: name },
          data: reach === "local" ? undefined : textDocument.uri,
        }),
      );
    }),
  );

  connection.onCompletionResolve((item) => {
    const snapshot = typeof item.data === "string" ? documents.snapshotOf(item.data) : undefined;
    const explanation = snapshot && explain(snapshot, item.label);
    if (!explanation) return item;
    const formats =
      session.capabilities.textDocument?.completion?.completionItem?.documentationFormat;
    return { ...item, detail: explanation.usage, documentation: markupOf(explanation, formats) };
  });

  connection.onHover(
    session.about((snapshot, offset) => {
      const found = snapshot.at(offset);
      const explanation = found && explain(snapshot, found.name, offset);
      if (!explanation) return undefined;
      const formats = session.capabilities.textDocument?.hover?.contentFormat;
      const contents = markupOf(explanation, formats, explanation.usage);
      return { contents, range: documents.rangeOf(found.span) };
    }),
  );

  connection.onSignatureHelp(
    session.about((snapshot, offset) => {
      const signature = signatureAt(snapshot, offset);
      if (!signature) return undefined;
      const { usage, doc, extents, active = extents.length } = signature;
      const parameters = extents.map((label) => ({ label }));
      const signatures = [{ label: usage, documentation: doc, parameters }];
      return { signatures, activeSignature: 0, activeParameter: active };
    }),
  );
}

/** The docs of `explanation` under any `heading`, as Markdown if that is among the editor's `formats`. */
function markupOf(
  { doc, example, definition }: Explanation,
  formats?: MarkupKind[],
  heading = "",
): MarkupContent {
  const shown = example ? `> ${example[0]}\n${example[1]}` : "";
  const joined = (...parts: string[]): string => parts.filter((part) => part !== "").join("\n\n");
  if (!formats?.includes("markdown"))
    return { kind: "plaintext", value: joined(heading, doc, shown) };
  // A student's comments keep their lines, and cannot become links or pictures.
  const prose = definition ? fenced(doc, "text") : doc.replace(/[\\`*_[\]<&]/g, "\\$&");
  return { kind: "markdown", value: joined(fenced(heading), prose, fenced(shown)) };
}

function fenced(code: string, language = "racket"): string {
  if (code === "") return "";
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}
