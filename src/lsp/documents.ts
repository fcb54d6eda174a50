/** The documents that an editor has open, as files that stand in front of those on the disk. */
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocuments } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Analyst, type Setting, type Snapshot } from "../analyst/index.ts";
import { diskFiles } from "../node/files.ts";
import { MemoryFiles } from "../racket/engine/host.ts";
import { encodeUtf8 } from "../racket/engine/text.ts";

interface Open {
  readonly uri: string;
  readonly analyst: Analyst;
  bytes: Uint8Array;
}

export class Documents extends MemoryFiles {
  readonly synced = new TextDocuments(TextDocument);
  /** The editor's project folders. */
  roots: string[] = [];
  /** By path. */
  private readonly open = new Map<string, Open>();

  constructor(readonly setting: Setting) {
    super(diskFiles);
    this.synced.onDidChangeContent(({ document }) => this.take(document));
    this.synced.onDidClose(({ document }) => this.open.delete(this.pathOf(document.uri)));
  }

  override kind(path: string): "file" | "folder" | undefined {
    return this.open.has(path) ? "file" : diskFiles.kind(path);
  }

  override read(path: string): Uint8Array {
    return this.open.get(path)?.bytes ?? diskFiles.read(path);
  }

  get paths(): string[] {
    return [...this.open.keys()];
  }

  /** Absent if the document is not open. */
  snapshotOf(uri: string): Snapshot | undefined {
    const path = this.pathOf(uri);
    return this.open.get(path)?.analyst.snapshot(this, path);
  }

  /** A document that is no file, such as an untitled one, gets a path that no `require` can name. */
  pathOf(uri: string): string {
    const url = new URL(uri);
    const file = url.protocol === "file:";
    const path = file
      ? fileURLToPath(url)
      : `${decodeURIComponent(url.pathname)} (${url.protocol}${url.search.replaceAll("/", "")})`;
    return diskFiles.resolve(this.roots[0] ?? ".", path);
  }

  /** Editors differ in how they spell a URI, so an open document keeps its own. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? pathToFileURL(path).href;
  }

  private take(document: TextDocument): void {
    const { uri } = document;
    const path = this.pathOf(uri);
    // Decoding drops one byte-order mark, and an editor that sends one counts it as a character.
    const bytes = encodeUtf8(document.getText().replace(/^\ufeff/, "$&$&"));
    const analyst = this.open.get(path)?.analyst ?? new Analyst(this.setting);
    this.open.set(path, { uri, analyst, bytes });
  }
}
