/** The assignments to start from. */
import type { JSX } from "preact";
import type { Desk } from "../desk.ts";
import type { WorkFile } from "../files/file.ts";
import { answersOf, HANDOUTS, type Handout, starterOf } from "../handouts.ts";
import { PRACTICES } from "../practices.ts";
import type { PanelProps } from "../workspace.ts";

export function HandoutsPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, notices } = workspace;
  const apologize = (): void => notices.show("That could not be loaded. Check the connection.");
  const showAnswers = (handout: Handout): Promise<unknown> =>
    answersOf(handout).then(
      (files) => desk.addTogether(files, `${handout.name}-answers`),
      apologize,
    );
  return (
    <>
      <p class="hint">Choose a problem to start on it, or to go back to your work on it.</p>
      {PRACTICES.map(({ name, title, summary }) => (
        <section key={name} class="card" aria-label={title}>
          <header>
            <h2>{title}</h2>
            <button type="button" onClick={() => workspace.choose("Exercises")}>
              Practice
            </button>
          </header>
          <p class="hint">{summary}</p>
        </section>
      ))}
      {HANDOUTS.map((handout) => (
        <section key={handout.name} class="card" aria-label={handout.title}>
          <header>
            <h2>{handout.title}</h2>
            <button type="button" class="link" onClick={() => showAnswers(handout)}>
              Worked answer
            </button>
          </header>
          <p class="hint">{handout.summary}</p>
          <div class="row">
            {handout.problems.map((problem) => (
              <button
                key={problem.title}
                type="button"
                onClick={() =>
                  starterOf(handout).then((files) => begin(desk, files, problem), apologize)
                }
              >
                {problem.title}
              </button>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

/** Adds whichever of the starter's files are missing, and goes to the problem's heading. */
function begin(
  desk: Desk,
  starter: readonly WorkFile[],
  { title, file }: Handout["problems"][number],
): void {
  const files = starter.map((each) => desk.shelf.at(each.path) ?? desk.shelf.add(each));
  desk.open(files.find(({ path }) => path.endsWith(`/${file}`)));
  const start = Math.max(0, desk.editor.text.indexOf(title.slice(0, title.indexOf(":") + 1)));
  desk.editor.select({ start, end: start });
}
