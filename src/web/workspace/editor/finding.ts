/** Find and replace. */
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { StateEffect } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

const finding = [search({ top: true }), keymap.of(searchKeymap)];

/** Opens the panel in `view`. An extension that is added again still counts once. */
export function openFinder(view: EditorView): void {
  view.dispatch({ effects: StateEffect.appendConfig.of(finding) });
  openSearchPanel(view);
}
