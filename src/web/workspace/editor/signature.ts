/** While a call is being typed, its function's parameters are shown above it. */
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../../../browser/viewer/element.ts";
import type { Advisor } from "./assistance.ts";

const DELAY_MS = 150;

const setSignature = StateEffect.define<Tooltip | null>();

const signatureField = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, transaction) {
    const { effects, docChanged, selection, changes } = transaction;
    const effect = effects.find((each) => each.is(setSignature));
    if (effect) return effect.value;
    if (!tooltip || !(docChanged || selection)) return tooltip;
    const isTyping = transaction.isUserEvent("input.type") || transaction.isUserEvent("delete");
    return isTyping ? { ...tooltip, pos: changes.mapPos(tooltip.pos) } : null;
  },
  provide: (field) => showTooltip.from(field),
});

export function showingSignatures(advisor: Advisor): Extension {
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function show(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const { head } = selection.main;
    const parts = await advisor.ask("signature", head);
    if (view.state.doc !== doc || view.state.selection.main.head !== head || !view.hasFocus) return;
    const tooltip = parts && { pos: head, above: true, create: () => ({ dom: cardOf(parts) }) };
    view.dispatch({ effects: setSignature.of(tooltip ?? null) });
  }
  const hide = (view: EditorView): void => {
    clearTimeout(timer);
    if (view.state.field(signatureField)) view.dispatch({ effects: setSignature.of(null) });
  };
  return [
    signatureField,
    EditorView.updateListener.of(({ view, state, transactions }) => {
      const did = (event: string): boolean => transactions.some((each) => each.isUserEvent(event));
      if (!did("input.type") && !(did("delete") && state.field(signatureField))) return;
      clearTimeout(timer);
      timer = setTimeout(show, DELAY_MS, view);
    }),
    EditorView.domEventObservers({
      blur: (_, view) => hide(view),
      keydown: ({ key }, view) => key === "Escape" && hide(view),
    }),
  ];
}

function cardOf([before, present, after]: readonly [string, string, string]): HTMLElement {
  return element("div", { class: "signature" }, before, element("strong", {}, present), after);
}
