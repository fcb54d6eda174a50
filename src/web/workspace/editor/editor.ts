/** The definitions: one view, and for each file a state that keeps its cursor and its undo history. */
import { isolateHistory } from "@codemirror/commands";
import {
  type ChangeDesc,
  type ChangeSpec,
  EditorState,
  type Extension,
  type StateCommand,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { isProgram } from "../../../marker/file-names.ts";
import { Tokens } from "../../../racket/engine/text.ts";
import { paragraphAfter } from "../../../recipe/template/placing.ts";
import { headerOf } from "../files/language.ts";
import type { StoredFile } from "../files/store.ts";
import type { Place } from "../worker/protocol.ts";
import { type Advisor, checking, completing, explaining } from "./assistance.ts";
import { plainEditing, racketEditing, tabIndents } from "./editing.ts";
import { headerIn, linesAbove, setHeader, withHeader } from "./header.ts";
import { type Mark, marksField, setMarks } from "./marks.ts";
import type { PictureMarks } from "./pictures.ts";
import { showingSignatures } from "./signature.ts";

interface Sheet {
  state: EditorState;
  /** The file's content, as this editor last read or wrote it. */
  content: string;
  readonly isProgram: boolean;
  /** Every change since the file was first shown. Of those, a place needs the ones since it was made. */
  readonly changes: ChangeDesc[];
}

/** How far each file's changes had come at some time. */
export type Edition = ReadonlyMap<string, number>;

export class Editor {
  readonly view = new EditorView();
  private readonly sheets = new Map<string, Sheet>();
  private id: string | undefined;

  constructor(
    private readonly pictures: PictureMarks,
    private readonly advisor: Advisor,
    private readonly onEdit: (id: string, content: string) => void,
  ) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The cursor's line, as the file counts them. */
  get line(): number {
    const { state } = this.view;
    return state.doc.lineAt(state.selection.main.head).number + linesAbove(state);
  }

  get edition(): Edition {
    return new Map([...this.sheets].map(([id, { changes }]) => [id, changes.length]));
  }

  /** Shows `file`, taking in any change that was made to it elsewhere. */
  show({ id, path, content }: StoredFile): void {
    if (typeof content !== "string") return;
    let sheet = this.sheets.get(id);
    const isNew = sheet?.isProgram !== isProgram(path);
    if (sheet === undefined || isNew) {
      sheet = this.newSheet(content, isProgram(path));
      this.sheets.set(id, sheet);
    }
    if (id !== this.id || isNew) {
      this.id = id;
      this.view.setState(sheet.state);
      this.view.dispatch({
        effects: EditorView.scrollIntoView(sheet.state.selection.main, { y: "center" }),
      });
    }
    if (sheet.content === content) return;
    sheet.content = content;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.view.dispatch(this.changeTo(content, sheet.isProgram), { annotations });
  }

  /** Makes `content` that of the program that is shown, as one edit. */
  rewrite(content: string): void {
    this.view.dispatch(this.changeTo(content, true), { annotations: isolateHistory.of("full") });
  }

  /** The text that was being edited as the file `id` is now the file `copy`. */
  rename(id: string, copy: string): void {
    const sheet = this.sheets.get(id);
    if (sheet) this.sheets.set(copy, sheet);
    this.sheets.delete(id);
    if (this.id === id) this.id = copy;
  }

  /** Selects what stood at `place` in `edition` of the file that is shown. */
  select({ start, end }: Pick<Place, "start" | "end">, edition = this.edition): void {
    const [anchor, head] = [this.since(edition, start), this.since(edition, end)];
    this.view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  /** Selects a line, as the file counts them. */
  selectLine(number: number): void {
    const { state } = this.view;
    const { from, to } = state.doc.line(
      Math.max(1, Math.min(number - linesAbove(state), state.doc.lines)),
    );
    this.select({ start: from, end: to });
  }

  mark(marks: readonly Mark[], scrollTo?: Place): void {
    const isThere = scrollTo !== undefined && scrollTo.start <= this.view.state.doc.length;
    const scroll = isThere ? [EditorView.scrollIntoView(scrollTo.start, { yMargin: 60 })] : [];
    this.view.dispatch({ effects: [setMarks.of(marks), ...scroll] });
  }

  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, userEvent: "input" });
  }

  /** What `changes` would make of a program's `content`, were it shown. */
  changed(content: string, changes: ChangeSpec): string {
    const { header, doc } = this.partsOf(content, true);
    const { newDoc } = EditorState.create({ doc }).update({ changes });
    return savedLike(content, header + this.pictures.unfold(newDoc.toString()));
  }

  perform(command: StateCommand): void {
    command(this.view);
    this.view.focus();
  }

  /** Puts `content` in place of the selection. */
  type(content: string): void {
    const typing: TransactionSpec = this.view.state.replaceSelection(this.pictures.fold(content));
    this.view.dispatch(typing, { userEvent: "input.paste", scrollIntoView: true });
    this.view.focus();
  }

  /** Adds `code`, indented, after the paragraph at `place` or else at the end, unless it is there already. */
  addParagraph(code: string, place?: Place): void {
    const { text } = this;
    const folded = this.pictures.fold(code);
    const { from, insert } = paragraphAfter(new Tokens(text), place?.start ?? text.length, folded);
    const isThere = text.slice(0, from).endsWith(insert);
    if (!isThere) this.change({ from, insert });
    const start = (isThere ? from - insert.length : from) + "\n\n".length;
    this.select({ start, end: start });
  }

  private since(edition: Edition, offset: number): number {
    const id = this.id as string;
    const changes = this.sheets.get(id)?.changes.slice(edition.get(id) ?? 0) ?? [];
    const moved = changes.reduce(
      (at, change) => change.mapPos(Math.min(at, change.length)),
      offset,
    );
    return Math.min(moved, this.view.state.doc.length);
  }

  private partsOf(content: string, isProgram: boolean): { header: string; doc: string } {
    const text = content.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    const header = isProgram ? headerOf(text) : "";
    return { header, doc: this.pictures.fold(text.slice(header.length)) };
  }

  private changeTo(content: string, isProgram: boolean): TransactionSpec {
    const { header, doc } = this.partsOf(content, isProgram);
    return { changes: changeBetween(this.text, doc), effects: setHeader.of(header) };
  }

  private newSheet(content: string, isProgram: boolean): Sheet {
    const { advisor } = this;
    const { header, doc } = this.partsOf(content, isProgram);
    const forPrograms: Extension = [
      checking(advisor),
      completing(advisor, "file"),
      showingSignatures(advisor),
      explaining(advisor),
      racketEditing,
      tabIndents,
      withHeader(header),
      EditorView.contentAttributes.of({ "aria-describedby": "leaving" }),
    ];
    const extensions = [
      isProgram ? forPrograms : [],
      lineNumbers({ formatNumber: (number, state) => String(number + linesAbove(state)) }),
      highlightActiveLineGutter(),
      keymap.of([{ key: "Mod-f", run: find, scope: "editor search-panel" }]),
      plainEditing,
      marksField,
      this.pictures.extension(),
      EditorView.contentAttributes.of({
        "aria-label": "Definitions",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => this.updated(update)),
    ];
    const state = EditorState.create({ doc, extensions });
    return { state, content, isProgram, changes: [] };
  }

  private updated({ state, startState, docChanged, changes, transactions }: ViewUpdate): void {
    const sheet = this.sheets.get(this.id as string) as Sheet;
    sheet.state = state;
    if (!docChanged && headerIn(state) === headerIn(startState)) return;
    sheet.changes.push(changes.desc);
    if (transactions.some((each) => each.annotation(Transaction.remote))) return;
    sheet.content = savedLike(sheet.content, headerIn(state) + this.pictures.unfold(this.text));
    this.onEdit(this.id as string, sheet.content);
  }
}

/** Opens the panel for finding and replacing, which is loaded when it is first wanted. */
export function find(view: EditorView): boolean {
  import("./finding.ts").then(({ openFinder }) => openFinder(view));
  return true;
}

/** `text` with the line ends and the byte-order mark of `old`, which the editor does not hold. */
function savedLike(old: string, text: string): string {
  const lineEnd = /\r\n?|\n/.exec(old)?.[0] ?? "\n";
  return (old.startsWith("\ufeff") ? "\ufeff" : "") + text.replaceAll("\n", lineEnd);
}

/** The one replacement that makes `after` of `before`, so that a cursor elsewhere stays put. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
