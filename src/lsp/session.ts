import {
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  type Position,
  ResponseError,
  type TextDocumentIdentifier,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { type Edit, Refusal, type Snapshot } from "../analyst/index.ts";
import { FileError } from "../racket/engine/host.ts";
import type { RichSource } from "../racket/engine/text.ts";
import type { Documents } from "./documents.ts";

interface Question {
  readonly textDocument: TextDocumentIdentifier;
  readonly position?: Position;
}

/** What the handlers of requests share. */
export class Session {
  /** What the editor said that it can do. */
  capabilities: ClientCapabilities = {};

  constructor(
    readonly connection: Connection,
    readonly documents: Documents,
  ) {}

  /** A handler that gives `answer` the document in question, and the offset if a place is asked about. */
  about<Q extends Question, A>(
    answer: (snapshot: Snapshot, offset: number, question: Q) => A | undefined,
  ): (question: Q) => A | null | ResponseError<never> {
    return (question) => {
      const { textDocument, position = { line: 0, character: 0 } } = question;
      const snapshot = this.documents.snapshotOf(textDocument.uri);
      // The editor shows a file with pictures in its stored form, whose places are not the program's.
      if (!snapshot || snapshot.source.embedded) return null;
      try {
        const offset = this.documents.offsetOf(snapshot.source, position);
        return answer(snapshot, offset, question) ?? null;
      } catch (thrown) {
        if (!(thrown instanceof Refusal || thrown instanceof FileError)) throw thrown;
        return new ResponseError(LSPErrorCodes.RequestFailed, thrown.message);
      }
    };
  }

  /** An edit in the protocol's terms. Its lines end as the document's first line does. */
  private textEditOf({ span, text }: Edit): TextEdit {
    const { documents } = this;
    const whole = documents.synced.get(documents.uriOf(span.source.name))?.getText() ?? "";
    const lineEnd = /\r\n?|\n/.exec(whole)?.[0] ?? "\n";
    return { range: documents.rangeOf(span), newText: text.replaceAll("\n", lineEnd) };
  }

  workspaceEditOf(edits: readonly Edit[]): WorkspaceEdit {
    const changes: Record<string, TextEdit[]> = {};
    for (const edit of edits) {
      const { name, embedded }: RichSource = edit.span.source;
      if (embedded) throw new Refusal(`${name} would have to change too, and it holds pictures.`);
      const uri = this.documents.uriOf(name);
      changes[uri] ??= [];
      changes[uri].push(this.textEditOf(edit));
    }
    return { changes };
  }
}
