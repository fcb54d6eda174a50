/** What a run or a step marks in the text. An edit clears the marks, since they may no longer hold. */
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Place } from "../worker/protocol.ts";

export interface Mark {
  readonly kind: "unreached" | "failed" | "error" | "step";
  readonly place: Place;
}

const TITLES: Readonly<Record<Mark["kind"], string>> = {
  unreached: "No test reached this",
  failed: "This test failed",
  error: "The error happened here",
  step: "The current step",
};

export const setMarks = StateEffect.define<readonly Mark[]>();

export const marksField: StateField<DecorationSet> = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMarks));
    if (effect) return decorationsOf(effect.value, newDoc);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Each line of a mark is marked without its indentation. */
function decorationsOf(marks: readonly Mark[], doc: Text): DecorationSet {
  const ranges = marks.flatMap(({ kind, place: { start, end } }) => {
    const mark = Decoration.mark({ class: `code-${kind}`, attributes: { title: TITLES[kind] } });
    const lines = [...doc.sliceString(start, end).matchAll(/\S.*/g)];
    return lines.map(({ 0: line, index }) =>
      mark.range(start + index, start + index + line.length),
    );
  });
  return Decoration.set(ranges, true);
}
