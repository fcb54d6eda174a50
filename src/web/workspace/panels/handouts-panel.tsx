/** The assignments to start from, and the results of their public tests. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { joined } from "../../../marker/folder.ts";
import type { Finding } from "../../../marker/marks.ts";
import { counted } from "../../../racket/values/wording.ts";
import { isCutoff } from "../activity.ts";
import type { Desk } from "../desk.ts";
import type { WorkFile } from "../files/file.ts";
import { answersOf, HANDOUTS, type Handout, handoutAt, starterOf } from "../handouts.ts";
import type { Note, Place } from "../worker/protocol.ts";
import type { TriedProblem } from "../worker/public-tests.ts";
import type { PanelProps } from "../workspace.ts";
import { NoteCard } from "./note.tsx";
import { Pending } from "./pending.tsx";
import { useTask } from "./use-task.ts";

export function HandoutsPanel({ workspace: { desk, notices } }: PanelProps): JSX.Element {
  const apologize = (): void => notices.show("That could not be loaded. Check the connection.");
  const showAnswers = (handout: Handout): Promise<unknown> =>
    answersOf(handout).then(
      (files) => desk.addTogether(files, `${handout.name}-answers`),
      apologize,
    );
  return (
    <>
      <p class="hint">Choose a problem to start on it, or to go back to your work on it.</p>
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

export function PublicTestsPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, activity, notices } = workspace;
  const [{ handout, folder }] = useState(
    () => handoutAt(desk.project.path) as NonNullable<ReturnType<typeof handoutAt>>,
  );
  const { result } = useTask(workspace, () =>
    activity.perform(async (runner) => {
      await desk.save();
      const files = desk.shelf.files
        .filter(({ path }) => path.startsWith(folder))
        .map(({ path, content }) => ({ path: path.slice(folder.length), content }));
      const problems = await runner.ask("publicTests", handout.name, files);
      notices.announce(summaryOf(problems));
      return problems;
    }),
  );
  if (!result || isCutoff(result)) return <Pending result={result} />;
  const goTo = ({ path, line }: Place): void => desk.goToLine(path, line);
  const card = (finding: Finding): JSX.Element => (
    <NoteCard key={finding} note={noteOf(finding, folder, desk)} goTo={goTo} />
  );
  return (
    <>
      <p class={`summary ${result.every(({ isPassed }) => isPassed) ? "passed" : "failed"}`}>
        {summaryOf(result)}
      </p>
      <p class="hint">
        {handout.title}. The marker has more tests than these, so write your own too.
      </p>
      {result.map(({ title, isPassed, tests, findings }) => (
        <section key={title} class="card">
          <header>
            <h2>{title}</h2>
            <Tick isPassed={isPassed} />
          </header>
          {findings.map(card)}
          {tests.map(({ name, passed, failure }) => (
            <div key={name} class="public-test">
              <p>
                <Tick isPassed={passed} /> {name}
              </p>
              {failure && card(failure)}
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

function Tick({ isPassed }: { readonly isPassed: boolean }): JSX.Element {
  return (
    <span
      class={`tick ${isPassed ? "passed" : "failed"}`}
      role="img"
      aria-label={isPassed ? "Passed" : "Failed"}
    >
      {isPassed ? "✓" : "✗"}
    </span>
  );
}

function summaryOf(problems: readonly TriedProblem[]): string {
  const passed = problems.filter(({ isPassed }) => isPassed).length;
  return `Public tests passed for ${passed} of ${counted(problems.length, "problem")}`;
}

/** Only a place in the student's own files is linked. */
function noteOf({ message, details, file, line }: Finding, folder: string, desk: Desk): Note {
  const path = joined(folder, file ?? "");
  const place = line && desk.shelf.at(path) ? { path, line, start: 0, end: 0 } : undefined;
  return { message, details, place };
}
