/** The keys that work anywhere in the workspace, and the list of all of its keys. */
import type { JSX } from "preact";
import type { Workspace } from "../workspace.ts";
import { Dialog } from "./dialog.tsx";

const SHORTCUTS: readonly (readonly [keys: string, meaning: string])[] = [
  ["Ctrl-R, F5", "Run"],
  ["Ctrl-B", "Stop"],
  ["Ctrl-E, Ctrl-D", "Go to the prompt, or to the program"],
  ["Tab, Ctrl-I", "Indent the selection, or everything"],
  ["Esc Tab", "Leave the editor"],
  ["Ctrl-Space", "Complete a name; Tab takes the choice"],
  ["F1", "Explain the name at the cursor"],
  ["F12, Ctrl-click", "Go to its definition"],
  ["Shift-F12", "List its uses"],
  ["F2", "Rename it everywhere"],
  ["Ctrl-Shift-O", "List the file’s definitions"],
  ["F8", "Go to the next mistake or remark"],
  ["Alt-Enter", "Correct the name, or add its require"],
  ["Alt-←, Alt-→", "Move by an expression; with Shift, select it"],
  ["Ctrl-/", "Comment or uncomment"],
  ["Ctrl-\\", "Type λ"],
  ["Ctrl-F", "Find and replace"],
  ["↑, ↓", "At the prompt, recall what was typed"],
];

export function ShortcutsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Shortcuts" actions={["Close"]} onClose={onClose}>
      <dl class="shortcuts">
        {SHORTCUTS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(", ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">On a Mac, use Command for Ctrl.</p>
    </Dialog>
  );
}

/** Acts on `event` if it is one of the workspace's own shortcuts. */
export function takeShortcut(event: KeyboardEvent, workspace: Workspace): void {
  const { desk, notices } = workspace;
  const actions: Readonly<Record<string, () => unknown>> = {
    F5: () => workspace.run(),
    "Mod-r": () => workspace.run(),
    "Mod-Enter": () => workspace.run(),
    "Mod-b": () => workspace.stop(),
    "Mod-e": () => workspace.focusPrompt(),
    "Mod-d": () => desk.editor.view.focus(),
    "Mod-s": () =>
      notices.flash(
        "Your work is kept in this browser as you type. Download makes a copy to hand in.",
      ),
  };
  // A Mac's Ctrl keys move the cursor.
  const isMod = /Mac|iPad|iPhone/.test(navigator.platform) ? event.metaKey : event.ctrlKey;
  const action = actions[isMod ? `Mod-${event.key}` : event.key];
  if (!action || event.shiftKey || event.altKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
