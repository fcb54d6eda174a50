/** Pictures in the editor. Each is one character there, so it is cut, moved and undone as text is. */
import type { Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { paintDrawn } from "../drawn.tsx";
import { SPELLED_PICTURE } from "../files/pictures.ts";
import type { Drawn } from "../worker/protocol.ts";

/** Unicode leaves these characters to each program's own use. */
const MARK = /[\ue000-\uf8ff]/g;
const FIRST_MARK = 0xe000;
const MARK_COUNT = 0xf8ff - FIRST_MARK + 1;
/** A larger picture is shown this small, so that the program stays in sight. */
const LONGEST_SIDE = 160;

/** Gives each picture a character. One of those characters in a file gets one too, lest they clash. */
export class PictureMarks {
  private readonly marks = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private readonly drawings = new Map<string, Promise<Drawn>>();

  constructor(private readonly draw: (spelled: string) => Promise<Drawn>) {}

  /** A file's text, as the editor holds it. */
  fold(text: string): string {
    const foldable = new RegExp(`${SPELLED_PICTURE.source}|${MARK.source}`, "g");
    return text.replace(foldable, (spelled) => this.markFor(spelled));
  }

  /** The editor's text, as a file holds it. */
  unfold(text: string): string {
    return text.replace(MARK, (mark) => this.spellings.get(mark) ?? mark);
  }

  /** Shows the pictures, and spells them out on the clipboard so that they reach other tabs. */
  extension(): Extension {
    const decorator = new MatchDecorator({
      regexp: new RegExp(MARK),
      decoration: ([mark]) => Decoration.replace({ widget: new PictureWidget(mark, this) }),
    });
    const plugin = ViewPlugin.define(
      (view) => ({
        decorations: decorator.createDeco(view),
        update(update: ViewUpdate): void {
          this.decorations = decorator.updateDeco(update, this.decorations);
        },
      }),
      { decorations: ({ decorations }) => decorations },
    );
    return [
      plugin,
      EditorView.clipboardOutputFilter.of((text) => this.unfold(text)),
      EditorView.clipboardInputFilter.of((text) => this.fold(text)),
    ];
  }

  /** The picture that `mark` stands for, unless it stands for a character. */
  drawing(mark: string): Promise<Drawn> | undefined {
    const spelled = this.spellings.get(mark) ?? mark;
    if (spelled.length > 1 && !this.drawings.has(mark)) this.drawings.set(mark, this.draw(spelled));
    return this.drawings.get(mark);
  }

  private markFor(spelled: string): string {
    let mark = this.marks.get(spelled);
    if (mark === undefined) {
      // With no character left, a picture is shown as it is spelled, and still means the same.
      if (this.marks.size === MARK_COUNT) return spelled;
      mark = String.fromCharCode(FIRST_MARK + this.marks.size);
      this.marks.set(spelled, mark);
      this.spellings.set(mark, spelled);
    }
    return mark;
  }
}

class PictureWidget extends WidgetType {
  constructor(
    private readonly mark: string,
    private readonly pictures: PictureMarks,
  ) {
    super();
  }

  override eq(other: PictureWidget): boolean {
    return other.mark === this.mark;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(view: EditorView): HTMLElement {
    const holder = document.createElement("span");
    holder.textContent = "□";
    const show = (drawn: Drawn): void => {
      if (!drawn.bitmap) return;
      const canvas = paintDrawn(drawn, document.createElement("canvas"));
      const scale = Math.min(1, LONGEST_SIDE / Math.max(drawn.width, drawn.height));
      canvas.style.width = `${drawn.width * scale}px`;
      canvas.title = drawn.description;
      holder.replaceChildren(canvas);
      view.requestMeasure();
    };
    // If the worker is ended first, the box stays in the picture's place.
    this.pictures.drawing(this.mark)?.then(show, () => {});
    return holder;
  }
}
