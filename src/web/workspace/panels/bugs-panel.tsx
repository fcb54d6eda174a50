/** Which bugs the student's tests would miss. */
import type { JSX } from "preact";
import { counted } from "../../../racket/engine/wording.ts";
import type { Cutoff } from "../activity.ts";
import type { ShownBugs } from "../worker/bugs.ts";
import type { PanelProps } from "../workspace.ts";
import { NoteCard } from "./note.tsx";
import { type Done, Task } from "./task.tsx";

export function BugsPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, checking, notices } = workspace;
  function work(): Promise<ShownBugs | Cutoff> {
    const { project } = desk;
    return checking.perform(async (checker) => {
      await desk.save();
      const bugs = await checker.ask("bugs", project);
      notices.announce(summaryOf(bugs));
      return bugs;
    });
  }
  return (
    <>
      <p class="hint">
        posn plants small bugs in a copy of your functions, one at a time, and runs your tests on
        each. Your program stays as it is.
      </p>
      <Task workspace={workspace} work={work} again="Plant again">
        {(done) => <Bugs {...done} />}
      </Task>
    </>
  );
}

function Bugs({ result, goTo }: Done<ShownBugs>): JSX.Element {
  if (result.kind === "unready") {
    return (
      <>
        <p class="summary">{summaryOf(result)}</p>
        {result.fault && <NoteCard note={result.fault} goTo={goTo} />}
      </>
    );
  }
  const { caught, planted, missed } = result;
  const unshown = planted - caught - missed.length;
  return (
    <>
      <p class={`summary ${planted > 0 && caught === planted ? "passed" : ""}`}>
        {summaryOf(result)}
      </p>
      {missed.map((note) => (
        <NoteCard key={note} note={note} goTo={goTo} tone="advice" />
      ))}
      {unshown > 0 && <p class="hint">{unshown} more got through.</p>}
    </>
  );
}

function summaryOf(bugs: ShownBugs): string {
  if (bugs.kind === "unready") return "Bugs are planted once the program runs and its tests pass";
  if (bugs.planted === 0) return "No bug could be planted in this program's functions";
  return `Your tests catch ${bugs.caught} of ${counted(bugs.planted, "planted bug")}`;
}
