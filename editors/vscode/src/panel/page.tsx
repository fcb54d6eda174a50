/** The panel's layout: the workspace's tools, under a row of tabs. */
import type { JSX } from "preact";
import { isCutoff } from "../../../../src/web/workspace/activity.ts";
import { Dated } from "../../../../src/web/workspace/panels/dated.tsx";
import { InteractionsPanel } from "../../../../src/web/workspace/panels/interactions-panel.tsx";
import { Notice } from "../../../../src/web/workspace/panels/notice-bar.tsx";
import { Pending } from "../../../../src/web/workspace/panels/pending.tsx";
import { Results } from "../../../../src/web/workspace/panels/public-tests-panel.tsx";
import { StepsPanel } from "../../../../src/web/workspace/panels/steps-panel.tsx";
import { World } from "../../../../src/web/workspace/panels/world.tsx";
import type { Tool } from "../../../../src/web/workspace/workbench.ts";
import { leftOutText } from "../messages.ts";
import { tell } from "./link.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
}

export function Page({ session }: Props): JSX.Element {
  const { tool } = session.chosen.value;
  const { leftOut } = session.desk.snapshot.value;
  const tab = (name: Tool, choose: () => void): JSX.Element => (
    <button type="button" aria-pressed={name === tool} onClick={choose}>
      {name}
    </button>
  );
  const showPublicTests = (): void =>
    session.publicTests.value
      ? session.choose("Public tests")
      : tell({ kind: "command", name: "publicTests" });
  return (
    <main class="workspace tools">
      <header class="bar">
        <nav class="tabs" aria-label="Tools">
          {tab("Interactions", () => session.choose("Interactions"))}
          {tab("Steps", () => tell({ kind: "command", name: "step" }))}
          {tab("Public tests", showPublicTests)}
        </nav>
        <button
          type="button"
          class="primary"
          onClick={() => tell({ kind: "command", name: "run" })}
        >
          Run
        </button>
        <button type="button" disabled={!session.isBusy} onClick={() => session.stop()}>
          Stop
        </button>
      </header>
      <div class="notices">
        <Notice notices={session.notices} />
      </div>
      <World workspace={session} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and that must work by keyboard */}
      <section class="tool" aria-label={tool} tabIndex={0}>
        {leftOut && tool !== "Public tests" && <p class="hint">{leftOutText(leftOut)}</p>}
        {session.testing.isBusy.value && <p class="hint working">The tests are running…</p>}
        {tool === "Interactions" && <InteractionsPanel workspace={session} />}
        {tool === "Steps" && <StepsPanel workspace={session} />}
        {tool === "Public tests" && <PublicTests session={session} />}
      </section>
    </main>
  );
}

function PublicTests({ session: { desk, publicTests } }: Props): JSX.Element {
  const { work, origin, result } = publicTests.value ?? {};
  if (!work || !result) return <Pending result={undefined} />;
  const run = (): void => tell({ kind: "command", name: "publicTests", folder: work.folder });
  return (
    <>
      <div class="row">
        <button type="button" onClick={run}>
          Test again
        </button>
        <span class="hint">In {work.folder.split("/").slice(-3, -1).join("/")}</span>
      </div>
      <Dated desk={desk} origin={origin}>
        {isCutoff(result) ? (
          <Pending result={result} />
        ) : (
          <Results desk={desk} result={result} title={work.title} folder={work.folder} />
        )}
      </Dated>
    </>
  );
}
