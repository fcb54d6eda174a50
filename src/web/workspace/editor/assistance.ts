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
import { element } from "../../../browser/viewer/element.ts";
import type { Tokens } from "../../../racket/engine/text.ts";
import type { Advice } from "../worker/advice.ts";
import type { Explained, Place, Underline } from "../worker/protocol.ts";
import { headerIn } from "./header.ts";
import { tokensField } from "./tokens-field.ts";

type ArgumentsOf<Question extends keyof Advice> =
  Parameters<Advice[Question]> extends [unknown, ...infer Rest] ? Rest : never;

/** Answers about the open file. None of them rejects. */
export interface Advisor {
  ask<Question extends keyof Advice>(
    question: Question,
    ...args: ArgumentsOf<Question>
  ): Promise<ReturnType<Advice[Question]> | undefined>;
  check(): Promise<readonly Underline[]>;
  goTo(place: Place): void;
  /** This and the next are about the name at the cursor. */
  showUses(): unknown;
  startRenaming(): unknown;
  showOutline(): unknown;
}

const CHECK_DELAY_MS = 500;
const BOOSTS = { local: 2, own: 1, "built-in": 0 };
const FEWEST_LETTERS_TO_COMPLETE = 3;

/** Underlines mistakes, and more faintly remarks. F8 goes to the next, and Alt-Enter mends it. */
export function checking(advisor: Advisor): Extension {
  const check = async ({ state }: EditorView): Promise<Diagnostic[]> =>
    (await advisor.check()).map(({ severity, message, hint, underlined, fixes }) => ({
      severity,
      message: hint ? `${message}\n${hint}` : message,
      from: Math.min(underlined.start, state.doc.length),
      to: Math.min(underlined.end, state.doc.length),
      actions: fixes.map(({ title, changes }) => ({
        name: title,
        apply(view) {
          // The places are those of the text that was checked.
          if (view.state.doc.eq(state.doc)) view.dispatch({ changes, userEvent: "input" });
          view.focus();
        },
      })),
    }));
  const mend = (view: EditorView): boolean => {
    const { from, to } = view.state.selection.main;
    check(view).then((all) => {
      const here = all.find((each) => each.actions?.length && each.from <= to && from <= each.to);
      here?.actions?.[0]?.apply(view, from, to);
    });
    return true;
  };
  return [
    linter(check, {
      delay: CHECK_DELAY_MS,
      needsRefresh: ({ state, startState }) => headerIn(state) !== headerIn(startState),
    }),
    lintGutter({ markerFilter: (all) => all.filter(({ severity }) => severity !== "hint") }),
    keymap.of([
      { key: "F8", run: nextDiagnostic },
      { key: "Alt-Enter", run: mend },
    ]),
  ];
}

/** Offers names. Tab takes one and Enter never does, so that fast typing is not derailed. */
export function completing(advisor: Pick<Advisor, "ask">, where: "file" | "prompt"): Extension {
  const keys = completionKeymap.filter(({ key }) => key !== "Enter");
  // A list takes no key for a moment after it opens, and a Tab then must not leave the editor.
  const accept = (view: EditorView): boolean =>
    acceptCompletion(view) || completionStatus(view.state) !== null;
  return [
    autocompletion({
      override: [(context) => completionsAt(context, advisor, where === "file")],
      defaultKeymap: false,
      icons: false,
      filterStrict: true,
    }),
    Prec.highest(keymap.of([...keys, { key: "Tab", run: accept }])),
  ];
}

async function completionsAt(
  context: CompletionContext,
  advisor: Pick<Advisor, "ask">,
  isInFile: boolean,
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const tokens = state.field(tokensField);
  const from = tokens.atomAt(pos)?.start ?? pos;
  const typed = state.sliceDoc(from, pos);
  if (tokens.isInText(pos) || /^[\d.#]/.test(typed)) return null;
  if (!explicit && typed.length < FEWEST_LETTERS_TO_COMPLETE) return null;

  const info = async ({ label }: Completion): Promise<HTMLElement | null> => {
    const explanation = await advisor.ask("explain", label);
    return explanation ? cardOf(explanation) : null;
  };
  const options = new Map<string, Completion>();
  for (const label of isInFile ? [] : namesNearby(tokens, from))
    options.set(label, { label, boost: BOOSTS.local });
  for (const { name, reach } of (await advisor.ask("names", isInFile ? pos : undefined)) ?? [])
    options.set(name, {
      label: name,
      boost: BOOSTS[reach],
      info: reach === "local" ? undefined : info,
    });
  // A list with nothing to add to a whole name would only be in the way.
  if (!explicit && options.has(typed)) return null;
  return { from, options: [...options.values()] };
}

/** At the prompt, which is in no file: the names before `offset`, among which are any locals. */
function namesNearby(tokens: Tokens, offset: number): string[] {
  const end = tokens.indexAt(offset);
  let first = end;
  for (let at = tokens.openerBefore(end); at !== undefined; at = tokens.openerBefore(at))
    first = at;
  const nearby = Array.from({ length: end - first }, (_, index) => tokens.at(first + index));
  return nearby.flatMap((token) => (token?.kind === "atom" ? tokens.textOf(token) : []));
}

/** Docs on hover, a jump to a definition with Ctrl and a click, and the keys that ask about names. */
export function explaining(advisor: Advisor): Extension {
  const explainAt = async (
    { state }: EditorView,
    offset: number,
  ): Promise<Explained | undefined> => {
    const tokens = state.field(tokensField);
    const atom = tokens.atomAt(offset);
    return atom && advisor.ask("explain", tokens.textOf(atom), atom.start);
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
    advisor.ask("definition", offset).then((place) => place && advisor.goTo(place));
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
      { key: "F12", run: jump, shift: doing(() => advisor.showUses()) },
      { key: "F2", run: doing(() => advisor.startRenaming()) },
      { key: "Mod-Shift-o", run: doing(() => advisor.showOutline()) },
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

function doing(action: () => unknown): () => boolean {
  return () => {
    action();
    return true;
  };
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
