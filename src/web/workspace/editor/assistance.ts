/** What the language tells the editor as one types: errors, completions, docs and definitions. */
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completionKeymap,
  completionStatus,
} from "@codemirror/autocomplete";
import { type Diagnostic, linter, lintGutter, nextDiagnostic } from "@codemirror/lint";
import { type Extension, Prec } from "@codemirror/state";
import { activateHover, EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import type { Name } from "../../../analyst/index.ts";
import { element } from "../../../browser/viewer/element.ts";
import type { Tokens } from "../../../racket/engine/text.ts";
import type { Explained, Note, Place } from "../worker/protocol.ts";
import { headerIn } from "./header.ts";
import { tokensField } from "./tokens-field.ts";

/** Answers about the open file. None of them rejects. */
export interface Advisor {
  /** The mistakes in it. One in a file that it requires has no place. */
  check(): Promise<readonly Note[]>;
  names(): Promise<readonly Name[]>;
  explain(name: string, offset?: number): Promise<Explained | undefined>;
  goTo(place: Place): void;
}

const CHECK_DELAY_MS = 500;
const FEWEST_LETTERS_TO_COMPLETE = 3;

/** Underlines mistakes. F8 goes to the next. */
export function checking(advisor: Advisor): Extension {
  const check = async ({ state }: EditorView): Promise<Diagnostic[]> =>
    (await advisor.check()).map(({ message, hint, place }) => ({
      severity: "error",
      message: hint ? `${message}\n${hint}` : message,
      from: Math.min(place?.start ?? 0, state.doc.length),
      to: Math.min(place?.end ?? 0, state.doc.length),
    }));
  return [
    linter(check, {
      delay: CHECK_DELAY_MS,
      needsRefresh: ({ state, startState }) => headerIn(state) !== headerIn(startState),
    }),
    lintGutter(),
    keymap.of([{ key: "F8", run: nextDiagnostic }]),
  ];
}

/** Offers names. Tab takes one and Enter never does, so that fast typing is not derailed. */
export function completing(advisor: Pick<Advisor, "names" | "explain">): Extension {
  const keys = completionKeymap.filter(({ key }) => key !== "Enter");
  // A list takes no key for a moment after it opens, and a Tab then must not leave the editor.
  const accept = (view: EditorView): boolean =>
    acceptCompletion(view) || completionStatus(view.state) !== null;
  return [
    autocompletion({
      override: [(context) => completionsAt(context, advisor)],
      defaultKeymap: false,
      icons: false,
      filterStrict: true,
    }),
    Prec.highest(keymap.of([...keys, { key: "Tab", run: accept }])),
  ];
}

async function completionsAt(
  context: CompletionContext,
  advisor: Pick<Advisor, "names" | "explain">,
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const tokens = state.field(tokensField);
  const from = tokens.atomAt(pos)?.start ?? pos;
  const typed = state.sliceDoc(from, pos);
  if (tokens.isInText(pos) || /^[\d.#]/.test(typed)) return null;
  if (!explicit && typed.length < FEWEST_LETTERS_TO_COMPLETE) return null;

  const info = async ({ label }: Completion): Promise<HTMLElement | null> => {
    const explanation = await advisor.explain(label);
    return explanation ? cardOf(explanation) : null;
  };
  const options = new Map<string, Completion>();
  for (const label of namesNearby(tokens, from)) options.set(label, { label, boost: 2, info });
  for (const { name, reach } of await advisor.names()) {
    options.set(name, { label: name, boost: reach === "built-in" ? 0 : 1, info });
  }
  // A list with nothing to add to a whole name would only be in the way.
  if (!explicit && options.has(typed)) return null;
  return { from, options: [...options.values()] };
}

/** The names before `offset` in its top-level form, among which are its parameters and locals. */
function namesNearby(tokens: Tokens, offset: number): string[] {
  const end = tokens.indexAt(offset);
  let first = end;
  for (let at = tokens.openerBefore(end); at !== undefined; at = tokens.openerBefore(at))
    first = at;
  const nearby = Array.from({ length: end - first }, (_, index) => tokens.at(first + index));
  return nearby.flatMap((token) => (token?.kind === "atom" ? tokens.textOf(token) : []));
}

/** Docs on hover or with F1, and a jump to a definition with F12 or Ctrl and a click. */
export function explaining(advisor: Advisor): Extension {
  const explainAt = async (
    { state }: EditorView,
    offset: number,
  ): Promise<Explained | undefined> => {
    const tokens = state.field(tokensField);
    const atom = tokens.atomAt(offset);
    return atom && advisor.explain(tokens.textOf(atom), atom.start);
  };
  const tooltip = async (view: EditorView, pos: number): Promise<Tooltip | null> => {
    const atom = view.state.field(tokensField).atomAt(pos);
    const explanation = await explainAt(view, pos);
    if (!atom || !explanation) return null;
    return {
      pos: atom.start,
      end: atom.end,
      create: () => ({ dom: cardOf(explanation, advisor) }),
    };
  };
  const jump = (view: EditorView, offset = view.state.selection.main.head): boolean => {
    explainAt(view, offset).then((found) => found?.definition && advisor.goTo(found.definition));
    return true;
  };
  const readOut = (view: EditorView): boolean => {
    const { head } = view.state.selection.main;
    activateHover(view, head, 1);
    explainAt(view, head).then((found) => {
      if (found) view.dispatch({ effects: EditorView.announce.of(`${found.usage}. ${found.doc}`) });
    });
    return true;
  };
  return [
    hoverTooltip(tooltip, { hideOnChange: true }),
    keymap.of([
      { key: "F1", run: readOut },
      { key: "F12", run: jump },
      { key: "Mod-.", run: jump },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return offset !== null && jump(view, offset);
      },
    }),
  ];
}

function cardOf({ usage, doc, example, definition }: Explained, advisor?: Advisor): HTMLElement {
  const card = element("div", { class: "doc-card" }, element("code", {}, usage));
  if (doc) card.append(element("p", {}, doc));
  if (example) card.append(element("pre", {}, `> ${example[0]}\n${example[1]}`));
  if (definition && advisor) {
    const link = element(
      "button",
      { type: "button", class: "link" },
      `Go to line ${definition.line}`,
    );
    link.addEventListener("click", () => advisor.goTo(definition));
    card.append(link);
  }
  return card;
}
