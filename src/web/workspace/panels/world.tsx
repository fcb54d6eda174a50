/** The world that is playing, above the tool that it belongs to. */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { WorkbenchProps } from "../workbench.ts";
import { Mount } from "./mount.tsx";

export function World({ workspace }: WorkbenchProps): JSX.Element | null {
  const { world } = workspace;
  const { tool } = workspace.chosen.value;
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
