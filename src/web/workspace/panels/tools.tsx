/** The pane beside the editor: a world if one is playing, and below it the chosen tool. */
import { type FunctionComponent, h, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PanelProps, Tool } from "../workspace.ts";
import { BugsPanel } from "./bugs-panel.tsx";
import { ExercisesPanel } from "./exercises-panel.tsx";
import { HandoutsPanel } from "./handouts-panel.tsx";
import { InteractionsPanel } from "./interactions-panel.tsx";
import { Mount } from "./mount.tsx";
import { PublicTestsPanel } from "./public-tests-panel.tsx";
import { ReviewPanel, TemplatesPanel } from "./recipe-panels.tsx";
import { StepsPanel } from "./steps-panel.tsx";

const PANELS: Readonly<Record<Tool, (props: PanelProps) => JSX.Element>> = {
  Interactions: InteractionsPanel,
  Steps: StepsPanel,
  Templates: TemplatesPanel,
  Review: ReviewPanel,
  Handouts: HandoutsPanel,
  Exercises: ExercisesPanel,
  "Public tests": PublicTestsPanel,
  Bugs: BugsPanel,
  "Hand in": ({ workspace }) =>
    h(workspace.home.HandInPanel as FunctionComponent<PanelProps>, { workspace }),
};

const TABS: readonly Tool[] = ["Interactions", "Steps", "Templates", "Review", "Handouts"];

export function Tools({ workspace }: PanelProps): JSX.Element {
  const { tool, count } = workspace.chosen.value;
  const Panel = PANELS[tool];
  return (
    <div class="tools pane">
      <nav class="tabs" aria-label="Tools">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tool}
            disabled={!workspace.canUse(each)}
            onClick={() => workspace.choose(each)}
          >
            {each}
          </button>
        ))}
      </nav>
      <World workspace={workspace} tool={tool} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and that must work by keyboard */}
      <section class="tool" aria-label={tool} tabIndex={0}>
        <Panel key={count} workspace={workspace} />
      </section>
    </div>
  );
}

function World({ workspace, tool }: PanelProps & { readonly tool: Tool }): JSX.Element | null {
  const { world } = workspace;
  const shown = world.shown.value;
  const isStepping = workspace.stepping.moves.value > 0;
  const hasBegun = shown?.isLive;
  // The keys that are pressed next are meant for the game.
  useLayoutEffect(() => {
    if (hasBegun) world.focus();
  }, [hasBegun]);
  // The stepper plays a world as one of its steps.
  const isWanted =
    tool === "Interactions" || (tool === "Steps" && isStepping && shown?.status !== "over");
  if (!shown || !isWanted) return null;

  function close(): void {
    world.close();
    workspace.focusPrompt();
  }

  return (
    <section class="world" aria-label="World">
      <header>
        <h2>{shown.name}</h2>
        {shown.isLive && (
          <button
            type="button"
            title="Add a test of this tick to the program"
            onClick={() => workspace.testThisTick()}
          >
            Make a test
          </button>
        )}
        <button type="button" aria-label="Close the world" onClick={close}>
          Close
        </button>
      </header>
      <Mount node={world.element} />
    </section>
  );
}
