/** One step at a time, to read or to work out. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DrawnImage } from "../drawn.tsx";
import { type Stepping, wordsFor } from "../stepping.ts";
import type { WorkbenchProps } from "../workbench.ts";
import type { Place } from "../worker/protocol.ts";
import type { ShownPiece } from "../worker/tutor.ts";
import { Code } from "./code.tsx";
import { Dated } from "./dated.tsx";
import { NoteCard } from "./note.tsx";
import { Pending } from "./pending.tsx";

export function StepsPanel({ workspace }: WorkbenchProps): JSX.Element {
  const { stepping } = workspace;
  const isMoving = stepping.moves.value > 0;
  // A world that plays during a move is the stepper's own.
  if (!workspace.isPlaying || isMoving) return <Steps workspace={workspace} />;
  return (
    <>
      <p>A world is paused under Interactions. Stepping ends it.</p>
      <div class="row">
        <button type="button" onClick={() => stepping.move("next", true)}>
          End the world and step
        </button>
      </div>
    </>
  );
}

function Steps({ workspace: { stepping, desk } }: WorkbenchProps): JSX.Element {
  const { step, obstacle, isError, judgment } = stepping.position.value;
  const isQuiz = stepping.isQuiz.value;
  const answers = [...stepping.answers.value.values()];
  const next = useRef<HTMLButtonElement>(null);
  const { isAsking } = stepping;
  const goTo = (place: Place): void => desk.goTo(place, stepping.source.value);

  // The form that had the focus is gone once its answer is judged.
  useLayoutEffect(() => {
    if (judgment && !isAsking) next.current?.focus();
  }, [judgment]);

  function setQuiz(isOn: boolean): void {
    stepping.isQuiz.value = isOn;
    stepping.show();
  }

  return (
    <>
      <div class="row">
        <button type="button" onClick={() => stepping.move("back")}>
          Back
        </button>
        <button type="button" ref={next} class="primary" onClick={() => stepping.move("next")}>
          Next
        </button>
        <button
          type="button"
          title="Go straight to the value of this call"
          onClick={() => stepping.move("over")}
        >
          Jump over
        </button>
        <button
          type="button"
          title="Go to the first step on the cursor’s line"
          onClick={() => stepping.move({ line: desk.line })}
        >
          To cursor
        </button>
        <button type="button" onClick={() => stepping.move("next", true)}>
          Restart
        </button>
        <label class="check">
          <input
            type="checkbox"
            checked={isQuiz}
            onChange={(event) => setQuiz(event.currentTarget.checked)}
          />
          Quiz
          {isQuiz &&
            answers.length > 0 &&
            `: ${answers.filter(Boolean).length} of ${answers.length}`}
        </label>
      </div>
      <Dated desk={desk} origin={stepping.source.value}>
        {obstacle && <NoteCard note={obstacle} goTo={goTo} tone={isError ? "wrong" : "advice"} />}
        {!step && !obstacle && <Pending result={undefined} />}
        {step && (
          <div class="step">
            <h2>
              Step {step.number}
              {!isAsking && <span class="hint"> {step.caption}</span>}
            </h2>
            <Form pieces={step.before} marking={isAsking ? undefined : "redex"} />
            {isAsking && <Question key={step} stepping={stepping} start={step.before} />}
            {judgment && (
              <p class={`note ${judgment.kind === "right" ? "right" : "wrong"}`}>
                {wordsFor(judgment)}
              </p>
            )}
            {!isAsking && step.after && (
              <>
                <p class="label">becomes</p>
                <Form pieces={step.after} marking="result" />
              </>
            )}
            {!isAsking && step.problem && <NoteCard note={step.problem} goTo={goTo} />}
          </div>
        )}
      </Dated>
    </>
  );
}

interface FormProps {
  readonly pieces: readonly ShownPiece[];
  /** The class of the marked pieces. Without one, they look like the rest. */
  readonly marking: string | undefined;
}

function Form({ pieces, marking }: FormProps): JSX.Element {
  return (
    <pre class="snippet">
      {pieces.map((piece) => {
        const content = piece.picture ? (
          <DrawnImage drawn={piece.picture} />
        ) : (
          <Code text={piece.text} />
        );
        return piece.isMarked && marking ? (
          <mark key={piece} class={marking}>
            {content}
          </mark>
        ) : (
          content
        );
      })}
    </pre>
  );
}

interface QuestionProps {
  readonly stepping: Stepping;
  /** The answer starts as the form itself, since a step changes only a part of it. */
  readonly start: readonly ShownPiece[];
}

function Question({ stepping, start }: QuestionProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = start.map((piece) => piece.text).join("");
  const check = (event: Event): void => {
    event.preventDefault();
    stepping.answer(field.current?.value ?? "");
  };
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <form class="question" onSubmit={check}>
      <label>
        Change it into the next step, or write <code>error</code>.
        <textarea
          ref={field}
          rows={text.split("\n").length + 1}
          defaultValue={text}
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && check(event)}
        />
      </label>
      <button type="submit">Check</button>
    </form>
  );
}
