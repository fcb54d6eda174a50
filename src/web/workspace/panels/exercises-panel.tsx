/** The open exercise's result, and the student's progress by objective. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../racket/engine/wording.ts";
import type { Desk } from "../desk.ts";
import type { Handout } from "../handouts/handout.ts";
import { Progress, type Standing } from "../progress.ts";
import type { ExerciseProblem } from "../worker/exercises.ts";
import type { PanelProps } from "../workspace.ts";
import { Description } from "./handout-page.tsx";
import { NoteCard } from "./note.tsx";
import { Pending } from "./pending.tsx";
import { noteOf, Tick } from "./public-tests-panel.tsx";
import "../styles/exercises.css";

/** A beginner is better served by the first few faults than by all of them. */
const MOST_FAULTS = 3;

const STATES = {
  passed: { sign: "✓", label: "Done" },
  begun: { sign: "◐", label: "Begun" },
  new: { sign: "○", label: "Not begun" },
};

interface Props {
  readonly progress: Progress;
  readonly standing: Standing;
}

export function ExercisesPanel({ workspace }: PanelProps): JSX.Element {
  const handout = workspace.handouts.at(workspace.practiced);
  if (!handout) return <p class="hint">Choose some exercises under Handouts.</p>;
  // A correction starts the checks afresh.
  return <Exercises key={handout.bytes} workspace={workspace} handout={handout} />;
}

function Exercises({
  workspace,
  handout,
}: PanelProps & { readonly handout: Handout }): JSX.Element {
  const { desk } = workspace;
  const [progress] = useState(() => new Progress(handout, workspace));
  useEffect(() => progress.watch(), [progress]);
  const standing = progress.standing.value;
  const trouble = progress.trouble.value;
  const openId = desk.openId.value;
  // The result is at the top, and the objective that was chosen may be far below.
  useEffect(() => void document.querySelector(".tool")?.scrollTo(0, 0), [openId]);
  const apology = trouble && (
    <p class="note advice">
      {trouble}
      <button type="button" onClick={() => progress.check()}>
        Check again
      </button>
    </p>
  );
  if (!standing) return apology || <Pending result={undefined} />;
  const current = standing.problems.filter(
    ({ file }) => progress.pathOf(file) === desk.project.path,
  );
  return (
    <>
      {apology}
      {current.length > 0 ? (
        <Exercise desk={desk} progress={progress} standing={standing} problems={current} />
      ) : (
        <Introduction workspace={workspace} progress={progress} standing={standing} />
      )}
      <Objectives progress={progress} standing={standing} current={current} />
    </>
  );
}

function Introduction({ workspace, progress, standing }: Props & PanelProps): JSX.Element {
  const { handout } = progress;
  const next = standing.problems.find((problem) => !progress.verdictOn(problem)?.isPassed);
  return (
    <section class="card exercise">
      <h2>{handout.title}</h2>
      <Description workspace={workspace} attempt={{ handout, folder: handout.folder }} />
      <Onward progress={progress} next={next} label="Start" />
    </section>
  );
}

function Exercise({
  desk,
  progress,
  standing,
  problems,
}: Props & { readonly desk: Desk; readonly problems: readonly ExerciseProblem[] }): JSX.Element {
  const isDue = (problem: ExerciseProblem): boolean => !progress.verdictOn(problem)?.isPassed;
  // A later problem's failures could give an earlier one's answer away.
  const due = problems.find(isDue);
  const faults = due && progress.verdictOn(due)?.faults;
  const [{ file }] = problems as [ExerciseProblem];
  const later = standing.problems.slice(standing.problems.findIndex((each) => each.file === file));
  const isChecking = progress.isUnchecked(file);
  return (
    <section class="card exercise" aria-label="This exercise" aria-busy={isChecking}>
      {problems.map((problem) => (
        <h2 key={problem.id}>
          <State progress={progress} problems={[problem]} /> {problem.title}
        </h2>
      ))}
      <p role="status" class={due || isChecking ? "hint" : "summary passed"}>
        {isChecking ? "Checking…" : statusOf(due, faults)}
      </p>
      {faults?.slice(0, MOST_FAULTS).map(({ check, finding }) => (
        <div key={finding} class="public-test">
          {check && (
            <p class="check">
              <Tick isPassed={false} /> {check}
            </p>
          )}
          <NoteCard
            note={noteOf(finding, progress.pathOf(""), desk)}
            goTo={({ path, line }) => desk.goToLine(path, line)}
            tone="advice"
          />
        </div>
      ))}
      {!due && (
        <Onward
          progress={progress}
          next={[...later, ...standing.problems].find(isDue)}
          label="Next"
        />
      )}
    </section>
  );
}

function statusOf(
  due: ExerciseProblem | undefined,
  faults: readonly unknown[] | undefined,
): string {
  if (due === undefined) return "That is right.";
  if (faults === undefined) return "The file's comments say what to do. It is checked as you type.";
  const shown =
    faults.length > MOST_FAULTS
      ? ` The first ${MOST_FAULTS} of ${faults.length} things to mend:`
      : "";
  return `Not yet.${shown}`;
}

function Onward({
  progress,
  next,
  label,
}: Pick<Props, "progress"> & {
  readonly next?: ExerciseProblem;
  readonly label: string;
}): JSX.Element {
  if (!next) return <p>Every exercise is done.</p>;
  return (
    <button type="button" class="primary" onClick={() => progress.open(next.file)}>
      {label}: {next.title}
    </button>
  );
}

function Objectives({
  progress,
  standing,
  current,
}: Props & { readonly current: readonly ExerciseProblem[] }): JSX.Element {
  const rows = standing.objectives.map((text, index) => {
    const problems = standing.problems.filter(({ objectives }) => objectives.includes(index + 1));
    const due = problems.find((problem) => !progress.verdictOn(problem)?.isPassed);
    return { text, problems, due, first: due ?? problems[0] };
  });
  const met = rows.filter(({ due, first }) => first && !due).length;
  const summary = `${met} of ${counted(rows.length, "objective")} met`;
  return (
    <section class="objectives" aria-label="Objectives">
      <header>
        <h2>{summary}</h2>
        <progress aria-label={summary} value={met} max={rows.length} />
      </header>
      <ol>
        {rows.map(({ text, problems, first }) => (
          <li key={text} aria-current={problems.some((problem) => current.includes(problem))}>
            <State progress={progress} problems={problems} />
            <button
              type="button"
              class="link"
              disabled={!first}
              onClick={() => first && progress.open(first.file)}
            >
              {text}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function State({
  progress,
  problems,
}: Pick<Props, "progress"> & { readonly problems: readonly ExerciseProblem[] }): JSX.Element {
  const verdicts = problems.map((problem) => progress.verdictOn(problem));
  const state = !verdicts.some(Boolean)
    ? "new"
    : verdicts.every((each) => each?.isPassed)
      ? "passed"
      : "begun";
  return (
    <span class="state" data-state={state} role="img" aria-label={STATES[state].label}>
      {STATES[state].sign}
    </span>
  );
}
