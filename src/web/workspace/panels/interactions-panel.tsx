/** What a run printed and how it ended, and then the prompt. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../racket/engine/wording.ts";
import { DrawnImage } from "../drawn.tsx";
import { type Entry, summaryOf } from "../transcript.ts";
import type { WorkbenchProps } from "../workbench.ts";
import type { Drawn, Output, Part, Place, Verdict } from "../worker/protocol.ts";
import { Code } from "./code.tsx";
import { Dated } from "./dated.tsx";
import { Mount } from "./mount.tsx";
import { NoteCard } from "./note.tsx";

export function InteractionsPanel({ workspace }: WorkbenchProps): JSX.Element {
  const { interactions } = workspace;
  const { entries, isCut } = interactions.transcript.value;
  const lastRun = interactions.lastRun.value;
  const isReading = interactions.isReading.value;
  const isBusy = workspace.activity.isBusy.value;
  const hasWorld = workspace.world.shown.value !== undefined;
  const hasTestsWaiting = interactions.hasTestsWaiting.value;
  const prompt = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const pane = prompt.current?.parentElement;
    // A long list of failures is read from its start.
    const last =
      entries.at(-1)?.kind === "verdict"
        ? pane?.querySelector<HTMLElement>(".log > :last-child")
        : null;
    pane?.scrollTo({ top: last ? last.offsetTop - 8 : pane.scrollHeight });
  }, [entries, hasWorld]);
  useLayoutEffect(() => {
    if (isReading) interactions.prompt.view.focus();
  }, [isReading]);

  return (
    <>
      <p class="hint">
        {lastRun ? `From the run of ${lastRun.path}.` : "Press Run to use your definitions here."}
        {isCut && " Earlier output has been dropped."}
      </p>
      <Dated desk={workspace.desk} origin={lastRun}>
        <div class="log">
          {entries.map((entry) => (
            <EntryView key={entry.key} entry={entry} workspace={workspace} />
          ))}
        </div>
      </Dated>
      {hasTestsWaiting && workspace.isPlaying && (
        <p class="hint">
          The tests are waiting for this world to end.{" "}
          <button type="button" class="link" onClick={() => workspace.world.close()}>
            End it now
          </button>
        </p>
      )}
      <div ref={prompt} class="prompt" data-busy={isBusy && !isReading} data-reading={isReading}>
        <span aria-hidden="true">{isReading ? "input" : ">"}</span>
        <Mount node={interactions.prompt.view.dom} />
        {isReading && (
          <button type="button" onClick={() => interactions.answer(undefined)}>
            End input
          </button>
        )}
      </div>
    </>
  );
}

function EntryView({ entry, workspace }: WorkbenchProps & { readonly entry: Entry }): JSX.Element {
  switch (entry.kind) {
    case "printed":
    case "warned":
      return (
        <pre class={entry.kind}>
          <Parts parts={entry.parts} />
        </pre>
      );
    case "typed":
      return (
        <pre class="typed">
          {"> "}
          <Code text={entry.text.replaceAll("\n", "\n  ")} />
        </pre>
      );
    case "remark":
      return <p class="note advice">{entry.text}</p>;
    case "value":
      return <ValueView value={entry} workspace={workspace} />;
    case "verdict":
      return <VerdictView verdict={entry.verdict} workspace={workspace} />;
  }
}

function Parts({ parts }: { readonly parts: readonly Part[] }): JSX.Element {
  return (
    <>
      {parts.map((part) =>
        typeof part === "string" ? part : <DrawnImage key={part} drawn={part} />,
      )}
    </>
  );
}

function ValueView({
  value,
  workspace,
}: WorkbenchProps & { readonly value: Output & { kind: "value" } }): JSX.Element {
  const [cells, setCells] = useState<Drawn>();
  const { parts, list } = value;

  async function toggleCells(number: number): Promise<void> {
    if (cells) return setCells(undefined);
    const drawn = await workspace.workers.runner.ask("cells", number).catch(() => undefined);
    if (drawn) setCells(drawn);
    else workspace.notices.show("That list is no longer kept. Evaluate it again to see its cells.");
  }

  return (
    <div class="value">
      <pre>
        <Parts parts={parts} />
      </pre>
      {list !== undefined && (
        <button
          type="button"
          class="link"
          aria-expanded={cells !== undefined}
          onClick={() => toggleCells(list)}
        >
          Cells
        </button>
      )}
      {cells && (
        <div class="cells">
          <DrawnImage drawn={cells} />
        </div>
      )}
    </div>
  );
}

function VerdictView({
  verdict,
  workspace,
}: WorkbenchProps & { readonly verdict: Verdict }): JSX.Element {
  const { status, failed, failures, violations, error, unreached = [] } = verdict;
  const goTo = (place: Place): void =>
    workspace.desk.goTo(place, workspace.interactions.lastRun.value);
  const summary = summaryOf(verdict);
  const [firstGap] = unreached;
  return (
    <div class="verdict">
      {error && (
        <NoteCard note={error} goTo={goTo} tone={status === "interrupted" ? "advice" : "wrong"} />
      )}
      {summary && <p class={`summary ${status}`}>{summary}</p>}
      {failures.map((note) => (
        <NoteCard key={note} note={note} goTo={goTo} />
      ))}
      {failed > failures.length && <p class="hint">{failed - failures.length} more failed.</p>}
      {violations.map((note) => (
        <NoteCard key={note} note={note} goTo={goTo} tone="advice" />
      ))}
      {firstGap && (
        <p class="hint">
          No test reached {counted(unreached.length, "piece")} of code,{" "}
          <span class="code-unreached">shaded</span> in the program.{" "}
          <button type="button" class="link" onClick={() => goTo(firstGap)}>
            Go to line {firstGap.line}
          </button>
        </p>
      )}
    </div>
  );
}
