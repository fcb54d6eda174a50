/** Renaming, indenting and actions. */
import { type CodeAction, CodeActionKind, type Range, type TextEdit } from "vscode-languageserver";
import {
  type Action,
  fixesAt,
  formatting,
  Refusal,
  renamable,
  rename,
  type Snapshot,
  templatesAt,
} from "../analyst/index.ts";
import { reportOfRefusal } from "../racket/engine/index.ts";
import { type Replacement, reindent } from "../racket/engine/text.ts";
import { Problem } from "../racket/engine/values.ts";
import type { Session } from "./session.ts";

export function serveChanges(session: Session): void {
  const { connection, documents } = session;
  const offsetsOf = ({ source }: Snapshot, { start, end }: Range): [number, number] => [
    documents.offsetOf(source, start),
    documents.offsetOf(source, end),
  ];
  const editsOf = (snapshot: Snapshot, changes: readonly Replacement[]): TextEdit[] =>
    changes.map(({ from, to, insert }) => ({
      range: documents.rangeOf(snapshot.spanOf(from, to)),
      newText: insert,
    }));

  connection.onPrepareRename(
    session.about((snapshot, offset) => documents.rangeOf(renamable(snapshot, offset).span)),
  );

  connection.onRenameRequest(
    session.about((snapshot, offset, { newName }) =>
      session.workspaceEditOf(rename(snapshot, offset, newName, documents.projectOf(snapshot))),
    ),
  );

  connection.onDocumentFormatting(
    session.about((snapshot) => editsOf(snapshot, indenting(snapshot))),
  );

  connection.onDocumentRangeFormatting(
    session.about((snapshot, _, { range }) => {
      const [start, end] = offsetsOf(snapshot, range);
      // A selection of whole lines ends at the start of the next.
      const last = end > start && range.end.character === 0 ? end - 1 : end;
      return editsOf(snapshot, indenting(snapshot, start, last));
    }),
  );

  // While one types, brackets are open, and the line is indented all the same.
  connection.onDocumentOnTypeFormatting(
    session.about(
      (snapshot, offset) =>
        snapshot.program && editsOf(snapshot, reindent(snapshot.tokens, offset, offset)),
    ),
  );

  connection.onCodeAction(
    session.about((snapshot, _, { range, context }) => {
      const [start, end] = offsetsOf(snapshot, range);
      const offered = (kind: string, find: () => Action[]): CodeAction[] =>
        context.only?.some((each) => kind.startsWith(each)) === false
          ? []
          : find().map(({ title, edits }) => ({
              title,
              kind,
              edit: session.workspaceEditOf(edits),
            }));
      const project = documents.projectOf(snapshot);
      return [
        ...offered(CodeActionKind.QuickFix, () => fixesAt(snapshot, start, end, project)),
        ...offered(CodeActionKind.RefactorRewrite, () => templatesAt(snapshot, start)),
      ];
    }),
  );
}

function indenting({ source }: Snapshot, from?: number, to?: number): Replacement[] {
  try {
    return formatting(source, from, to);
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    throw new Refusal(`The file was not indented: ${reportOfRefusal(thrown).error?.message}`);
  }
}
