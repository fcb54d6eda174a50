/** Keeps each open document's diagnostics up to date. */
import { type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import { type Finding, findingsIn, type Snapshot } from "../analyst/index.ts";
import type { Documents } from "./documents.ts";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

/** A pause before each analysis, in which the keystrokes that came during the last are taken in. */
const GATHERING_MS = 2;

export class Diagnostics {
  /** The documents that are still to be checked. The one at the end is next. */
  private waiting: string[] = [];
  private timer: NodeJS.Timeout | undefined;
  private readonly published = new Map<string, Snapshot>();

  constructor(
    private readonly connection: Connection,
    private readonly documents: Documents,
  ) {}

  /** Any document may require what has changed, so all are looked at, starting with `edited`. */
  refresh(edited?: string): void {
    this.waiting = this.documents.synced.keys();
    if (edited !== undefined) {
      this.published.delete(edited);
      this.waiting.push(edited);
    }
    this.schedule();
  }

  close(uri: string): void {
    this.published.delete(uri);
    this.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.refresh();
  }

  /** One document at a time, so that requests and further typing come in between. */
  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const uri = this.waiting.pop();
      if (uri === undefined) return;
      this.schedule();
      try {
        this.publish(uri);
      } catch (fault) {
        this.connection.console.error(`posn could not check ${uri}: ${(fault as Error).stack}`);
      }
    }, GATHERING_MS);
  }

  private publish(uri: string): void {
    const snapshot = this.documents.snapshotOf(uri);
    if (!snapshot || snapshot === this.published.get(uri)) return;
    this.published.set(uri, snapshot);
    const diagnostics = snapshot.source.embedded
      ? [ENCODED]
      : findingsIn(snapshot).map((finding) => this.diagnosticOf(finding));
    const version = this.documents.synced.get(uri)?.version;
    this.connection.sendDiagnostics({ uri, version, diagnostics });
  }

  private diagnosticOf({ severity, message, hint, span, origin }: Finding): Diagnostic {
    const { documents } = this;
    return {
      range: documents.rangeOf(span),
      severity: SEVERITIES[severity],
      source: "posn",
      message: hint ? `${message}\n${hint}` : message,
      relatedInformation: origin && [{ location: documents.locationOf(origin), message: "here" }],
    };
  }
}

const ENCODED: Diagnostic = {
  range: { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } },
  severity: DiagnosticSeverity.Warning,
  source: "posn",
  message:
    "This file is in DrRacket's format for pictures, and editing it as text would damage it. Open it in DrRacket or posn's workspace.",
};
