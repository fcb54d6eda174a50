/** The results of an assignment's public tests. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { joined } from "../../../marker/folder.ts";
import { type Finding, frameUrl } from "../../../marker/marks.ts";
import { counted } from "../../../racket/engine/wording.ts";
import type { Cutoff } from "../activity.ts";
import type { Editing } from "../editing.ts";
import type { WorkFile } from "../files/file.ts";
import type { Attempt } from "../handouts/handout.ts";
import type { Note, Place } from "../worker/protocol.ts";
import type { TriedProblem } from "../worker/public-tests.ts";
import type { PanelProps } from "../workspace.ts";
import { NoteCard } from "./note.tsx";
import { Task } from "./task.tsx";

const UNDECIDED = "The test could not tell whether this is right, so a person will look.";

export function PublicTestsPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, checking, notices, handouts } = workspace;
  const [first] = useState(() => handouts.attemptAt(desk.project.path) as Attempt);
  // A correction that arrives meanwhile starts the tests afresh.
  const attempt = { ...first, handout: handouts.at(first.handout.folder) ?? first.handout };
  const { handout, folder } = attempt;
  const reads = (path: string): boolean => path.startsWith(folder);

  function isAbout({ path }: Pick<WorkFile, "path">): boolean {
    const other = handouts.attemptAt(path);
    return other?.handout === handout && other.folder === folder;
  }

  function work(): Promise<TriedProblem[] | Cutoff> {
    const files = handouts.workOf(attempt);
    return checking.perform(async (checker) => {
      await desk.save();
      const problems = await checker.ask("publicTests", handout.bytes, files);
      notices.announce(summaryOf(problems));
      return problems;
    });
  }

  return (
    <Task
      key={handout.bytes}
      workspace={workspace}
      work={work}
      scope={{ reads, isAbout }}
      again="Test again"
    >
      {({ result }) => (
        <Results desk={desk} result={result} title={handout.title} folder={folder} />
      )}
    </Task>
  );
}

interface ResultsProps {
  readonly title: string;
  readonly folder: string;
  readonly desk: Editing;
  readonly result: readonly TriedProblem[];
}

export function Results({ desk, result, title, folder }: ResultsProps): JSX.Element {
  const goTo = ({ path, line }: Place): void => desk.goToLine(path, line);
  const card = (finding: Finding): JSX.Element => (
    <NoteCard key={finding} note={noteOf(finding, folder, desk)} goTo={goTo} />
  );
  return (
    <>
      <p class={`summary ${result.every(({ isPassed }) => isPassed) ? "passed" : "failed"}`}>
        {summaryOf(result)}
      </p>
      <p class="hint">{title}. The marker has more tests than these, so write your own too.</p>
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
              {failure?.undecided && <p class="hint">{UNDECIDED}</p>}
              {failure?.svg && <img src={frameUrl(failure)} alt="The game at that moment" />}
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

export function Tick({ isPassed }: { readonly isPassed: boolean }): JSX.Element {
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
  if (problems.length === 0) return "This handout has no public tests";
  const passed = problems.filter(({ isPassed }) => isPassed).length;
  return `Public tests passed for ${passed} of ${counted(problems.length, "problem")}`;
}

/** Only a place in the student's own files is linked. */
export function noteOf(
  { message, details, file, line }: Finding,
  folder: string,
  desk: Editing,
): Note {
  const path = joined(folder, file ?? "");
  const place = line && desk.has(path) ? { path, line, start: 0, end: 0 } : undefined;
  return { message, details, place };
}
