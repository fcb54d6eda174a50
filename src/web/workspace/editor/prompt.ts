/** The line at which interactions are typed. */
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { openerAround } from "../../../racket/engine/text.ts";
import { type Advisor, completing } from "./assistance.ts";
import { plainEditing, racketEditing } from "./editing.ts";
import { tokensField } from "./tokens-field.ts";

export interface PromptListener {
  /** Is any text taken, since it is input for the program rather than code? */
  isReading(): boolean;
  /** Gives whether `text` was taken. */
  enter(text: string): boolean;
}

export class Prompt {
  readonly view: EditorView;
  /** What was entered, oldest first, and then what was being typed. */
  private readonly entries: string[] = [""];
  private recalled = 0;

  constructor(
    advisor: Pick<Advisor, "ask">,
    private readonly listener: PromptListener,
  ) {
    const keys = keymap.of([
      { key: "Enter", run: () => this.enter() },
      { key: "ArrowUp", run: (view) => isOnLine(view, 1) && this.recall(-1) },
      { key: "ArrowDown", run: (view) => isOnLine(view, view.state.doc.lines) && this.recall(1) },
      { key: "Mod-ArrowUp", run: () => this.recall(-1) },
      { key: "Mod-ArrowDown", run: () => this.recall(1) },
    ]);
    const extensions = [
      completing(advisor, "prompt"),
      Prec.high(keys),
      racketEditing,
      plainEditing,
      placeholder("Type an expression"),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Prompt", tabindex: "0" }),
    ];
    this.view = new EditorView({ state: EditorState.create({ extensions }) });
  }

  /** An unfinished expression is left for Enter to give it another line. */
  private enter(): boolean {
    const tokens = this.view.state.field(tokensField);
    const { text } = tokens;
    const isOpen =
      openerAround(tokens, text.length) !== undefined || tokens.covering(text.length - 1)?.unclosed;
    if (isOpen && !this.listener.isReading()) return false;
    if (!this.listener.enter(text)) return true;
    const isNew = text.trim() !== "" && text !== this.entries.at(-2);
    this.entries.splice(-1, 1, ...(isNew ? [text, ""] : [""]));
    this.recalled = this.entries.length - 1;
    this.setText("");
    return true;
  }

  private recall(direction: 1 | -1): boolean {
    const text = this.entries[this.recalled + direction];
    if (text === undefined) return false;
    if (this.recalled === this.entries.length - 1)
      this.entries[this.recalled] = this.view.state.doc.toString();
    this.recalled += direction;
    this.setText(text);
    return true;
  }

  private setText(insert: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, selection: { anchor: insert.length } });
  }
}

function isOnLine({ state }: EditorView, number: number): boolean {
  return state.doc.lineAt(state.selection.main.head).number === number;
}
