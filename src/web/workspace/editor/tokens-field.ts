import { StateField } from "@codemirror/state";
import { Tokens } from "../../../racket/engine/text.ts";

/** The tokens of an editor's text. */
export const tokensField: StateField<Tokens> = StateField.define<Tokens>({
  create: (state) => new Tokens(state.doc.toString()),
  update(tokens, { docChanged, changes, newDoc }) {
    if (!docChanged) return tokens;
    let first = newDoc.length;
    changes.iterChangedRanges((from) => {
      first = Math.min(first, from);
    });
    return tokens.edited(newDoc.toString(), first);
  },
});
