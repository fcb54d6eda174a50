/** The pane beside the editor: a world if one is playing, and below it the chosen tool. */
import { type FunctionComponent, h, type JSX } from "preact";
import type { Tool } from "../workbench.ts";
import type { PanelProps } from "../workspace.ts";
import { BugsPanel } from "./bugs-panel.tsx";
import { ExercisesPanel } from "./exercises-panel.tsx";
import { HandoutsPanel } from "./handouts-panel.tsx";
import { InteractionsPanel } from "./interactions-panel.tsx";
import { PublicTestsPanel } from "./public-tests-panel.tsx";
import { ReviewPanel, TemplatesPanel } from "./recipe-panels.tsx";
import { StepsPanel } from "./steps-panel.tsx";
import { World } from "./world.tsx";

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
      <World workspace={workspace} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and that must work by keyboard */}
      <section class="tool" aria-label={tool} tabIndex={0}>
        <Panel key={count} workspace={workspace} />
      </section>
    </div>
  );
}
