/** Hides the three lines of settings that DrRacket writes, as DrRacket does. */
import type { EditorState, Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { element } from "../../../browser/viewer/element.ts";
import { languageLineOf } from "../files/language.ts";
import { tokensField } from "./tokens-field.ts";

class HeaderWidget extends WidgetType {
  toDOM(): HTMLElement {
    return element("span", { class: "code-header" }, "DrRacket’s language settings");
  }
}

const HIDDEN = Decoration.replace({ widget: new HeaderWidget() });

function header(state: EditorState): DecorationSet {
  const line = languageLineOf(state.field(tokensField).text);
  // A header that has more than settings on its line stays in sight.
  const isPlain = line?.isHeader && /#[tf]\)\)\)$/.test(state.sliceDoc(line.from, line.to));
  return isPlain ? Decoration.set(HIDDEN.range(line.from, line.to)) : Decoration.none;
}

export const hiddenHeader: Extension = [
  EditorView.decorations.compute([tokensField], header),
  EditorView.atomicRanges.of(({ state }) => header(state)),
];
