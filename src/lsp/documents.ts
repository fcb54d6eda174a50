/** The documents that an editor has open, as files that stand in front of those on the disk. */
import { unescape as unescaped } from "node:querystring";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Location, type Position, type Range, TextDocuments } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Analyst, type Project, type Setting, type Snapshot } from "../analyst/index.ts";
import { diskFiles } from "../node/files.ts";
import { MemoryFiles } from "../racket/engine/host.ts";
import { isWxme } from "../racket/engine/saved.ts";
import { encodeUtf8, type Source, type Span } from "../racket/engine/text.ts";
import { programsNear } from "./programs.ts";

interface Open {
  readonly uri: string;
  readonly analyst: Analyst;
  /** Its text, encoded when it is first read, since several keystrokes may come before that. */
  bytes?: Uint8Array;
}

export class Documents extends MemoryFiles {
  readonly synced = new TextDocuments(TextDocument);
  /** The editor's project folders. */
  roots: string[] = [];
  /** The open documents, by path. */
  private readonly open = new Map<string, Open>();
  /** Turns a source's offsets into positions. Those are the editor's too, whatever ends its lines. */
  private readonly lines = new WeakMap<Source, TextDocument>();

  constructor(private readonly setting: Setting) {
    super(diskFiles);
    this.synced.onDidChangeContent(({ document }) => {
      const { uri } = document;
      const path = this.pathOf(uri);
      const old = this.open.get(path);
      // A file with pictures may be open both as it is stored and as text, and the text counts.
      if (old && old.uri !== uri && isWxme(encodeUtf8(document.getText()))) return;
      this.open.set(path, { uri, analyst: old?.analyst ?? new Analyst(setting) });
    });
    this.synced.onDidClose(({ document: { uri } }) => {
      if (!this.openAt(uri)) return;
      const path = this.pathOf(uri);
      const other = this.synced.keys().find((each) => this.pathOf(each) === path);
      if (other) this.open.set(path, { uri: other, analyst: new Analyst(setting) });
      else this.open.delete(path);
    });
  }

  override kind(path: string): "file" | "folder" | undefined {
    return this.open.has(path) ? "file" : diskFiles.kind(path);
  }

  override read(path: string): Uint8Array {
    const open = this.open.get(path);
    const document = open && this.synced.get(open.uri);
    if (!document) return diskFiles.read(path);
    // Decoding drops one byte-order mark, and an editor that sends one counts it as a character.
    open.bytes ??= encodeUtf8(document.getText().replace(/^\ufeff/, "$&$&"));
    return open.bytes;
  }

  /** Absent if the document is not open. */
  snapshotOf(uri: string): Snapshot | undefined {
    return this.openAt(uri)?.analyst.snapshot(this, this.pathOf(uri));
  }

  projectOf({ path, needs }: Snapshot): Project {
    const programs = (): string[] => [
      ...new Set([...this.open.keys(), ...programsNear([path, ...needs], this.roots)]),
    ];
    return { files: this, setting: this.setting, programs };
  }

  /** A document that is no file, such as an untitled one, gets a path that no `require` can name. */
  pathOf(uri: string): string {
    // Under this scheme, posn's extension for VS Code shows a file with pictures as text.
    const plain = uri.replace(/^drracket:/, "file:");
    const { protocol, pathname, search } = new URL(plain);
    const path =
      protocol === "file:"
        ? fileURLToPath(plain)
        : `${unescaped(pathname)} (${encodeURIComponent(protocol.slice(0, -1) + search)})`;
    return diskFiles.resolve(this.roots[0] ?? ".", path);
  }

  /** Editors differ in how they spell a URI, so an open document keeps its own. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? pathToFileURL(path).href;
  }

  offsetOf(source: Source, position: Position): number {
    return this.linesOf(source).offsetAt(position);
  }

  rangeOf({ source, start, end }: Span): Range {
    const lines = this.linesOf(source);
    return { start: lines.positionAt(start), end: lines.positionAt(end) };
  }

  locationOf(span: Span): Location {
    return { uri: this.uriOf(span.source.name), range: this.rangeOf(span) };
  }

  private openAt(uri: string): Open | undefined {
    const open = this.open.get(this.pathOf(uri));
    return open?.uri === uri ? open : undefined;
  }

  private linesOf(source: Source): TextDocument {
    const lines = this.lines.get(source) ?? TextDocument.create("", "racket", 0, source.text);
    this.lines.set(source, lines);
    return lines;
  }
}
