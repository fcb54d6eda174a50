/** The top of the page: the problem, how far marking has come, and whether all is saved. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ThemeSwitch } from "../shell/theme.tsx";
import { Dialog } from "../workspace/panels/dialog.tsx";
import { givenAddress } from "./api.ts";
import { Check } from "./check.tsx";
import { focusWork, SHORTCUTS, useKeys } from "./keys.ts";
import type { Session } from "./session.ts";

interface BarProps {
  readonly session: Session;
  readonly turnTo: (problem: string) => void;
}

export function Bar({ session, turnTo }: BarProps): JSX.Element {
  const { pile, saver } = session;
  const view = session.view.value;
  const [showsKeys, setShowsKeys] = useState(false);
  const all = session.all();
  const done = all.filter((answer) => session.statusOf(answer) === "done").length;
  const back = givenAddress("back");
  const toggleNames = (): void => session.setView({ hidesNames: !view.hidesNames, words: "" });
  useKeys(view.hasKeys, { h: toggleNames, "?": () => setShowsKeys(true) });
  return (
    <header class="bar">
      <img src="icon.svg" alt="posn" width="28" height="28" />
      <h1>{back ? <a href={back.href}>{pile.title}</a> : pile.title}</h1>
      <select
        aria-label="Problem"
        value={pile.problem}
        onChange={(event) => turnTo(event.currentTarget.value)}
      >
        {pile.problems.map(({ id, title }) => (
          <option key={id} value={id}>
            {title ? `${id}: ${title}` : id}
          </option>
        ))}
      </select>
      <label class="progress">
        <progress value={done} max={all.length} />
        {done} of {all.length} marked
      </label>
      <p
        class={saver.trouble.value ? "saving bad" : "saving hint"}
        role={saver.trouble.value ? "alert" : undefined}
      >
        {saver.trouble.value
          ? `Not saved: ${saver.trouble.value} Trying again…`
          : saver.unsaved.value.size > 0
            ? "Saving…"
            : `All saved, as ${pile.marker}`}
      </p>
      <Check isOn={view.hidesNames} onChange={toggleNames}>
        Hide names
      </Check>
      <button type="button" class="quiet" onClick={() => setShowsKeys(true)}>
        Keys <kbd>?</kbd>
      </button>
      <ThemeSwitch />
      {showsKeys && (
        <Dialog
          title="Keys"
          actions={["Close"]}
          onClose={() => {
            setShowsKeys(false);
            focusWork();
          }}
        >
          <dl class="keys">
            {SHORTCUTS.map(([keys, action]) => (
              <div key={action}>
                <dt>{keys.map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}</dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
          <Check isOn={view.hasKeys} onChange={(hasKeys) => session.setView({ hasKeys })}>
            Use these keys
          </Check>
        </Dialog>
      )}
    </header>
  );
}
