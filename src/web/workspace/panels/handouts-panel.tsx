/** The handout of the open file, or else the list of them all. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Handout } from "../handouts/handout.ts";
import { isBegun } from "../handouts/starting.ts";
import type { PanelProps } from "../workspace.ts";
import { Dialog } from "./dialog.tsx";
import { FilePicker } from "./file-list.tsx";
import { Deadline, HandoutPage } from "./handout-page.tsx";
import { Pending } from "./pending.tsx";
import "../styles/handouts.css";

export function HandoutsPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, handouts } = workspace;
  const [isListing, setListing] = useState(false);
  const attempt = isListing ? undefined : handouts.attemptAt(desk.project.path);
  const shown = attempt?.handout.isPractice ? undefined : attempt;
  if (!shown) return <List workspace={workspace} />;
  return (
    <HandoutPage
      key={shown.handout.folder}
      workspace={workspace}
      attempt={shown}
      onBack={() => setListing(true)}
    />
  );
}

function List({ workspace }: PanelProps): JSX.Element {
  const { handouts, transfers } = workspace;
  const status = handouts.status.value;
  const [isLinking, setLinking] = useState(false);
  useLayoutEffect(() => void document.querySelector(".tool")?.scrollTo(0, 0), []);
  return (
    <>
      <div class="row opening">
        <FilePicker label="Open a handout…" onChoose={(chosen) => transfers.open(chosen)} />
        <button type="button" onClick={() => setLinking(true)}>
          Open a link…
        </button>
      </div>
      {handouts.all.value.map((handout) => (
        <Card key={handout.folder} workspace={workspace} handout={handout} />
      ))}
      {status === "loading" && <Pending result={undefined} />}
      {status === "failed" && (
        <p class="note advice">
          This site’s latest handouts could not be loaded. Check the connection.
          <button type="button" onClick={() => handouts.refresh()}>
            Try again
          </button>
        </p>
      )}
      {isLinking && <LinkDialog workspace={workspace} onClose={() => setLinking(false)} />}
    </>
  );
}

function Card({ workspace, handout }: PanelProps & { readonly handout: Handout }): JSX.Element {
  const { title, summary, isPractice, isListed, answers } = handout;
  const start = isBegun(workspace.desk.shelf, handout) ? "Continue" : "Start";
  return (
    <section class="card handout-card" aria-label={title}>
      <h2>{title}</h2>
      {summary && <p class="hint">{summary}</p>}
      <Deadline handout={handout} />
      <div class="row">
        <button type="button" onClick={() => workspace.begin(handout)}>
          {isPractice ? "Practice" : start} <span class="visually-hidden">{title}</span>
        </button>
        {answers && (
          <button
            type="button"
            class="link"
            onClick={() => workspace.transfers.openAnswers(answers, `${handout.name}-answers`)}
          >
            Worked answer
          </button>
        )}
        {!isListed && (
          <button type="button" class="link" onClick={() => workspace.handouts.remove(handout)}>
            Remove
          </button>
        )}
      </div>
    </section>
  );
}

function LinkDialog({
  workspace,
  onClose,
}: PanelProps & { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const submit = (): boolean => {
    workspace.transfers.openHandoutAt(typed.trim());
    return true;
  };
  return (
    <Dialog title="Open a link to a handout" actions={["Open"]} onSubmit={submit} onClose={onClose}>
      <label class="stack">
        Address
        <input
          required
          inputMode="url"
          autocapitalize="none"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
