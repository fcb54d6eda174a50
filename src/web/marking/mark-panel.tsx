/** The mark of the answer in hand, and all that goes into it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../marker/hand/protocol.ts";
import { doubtsOf, judgmentOn, scoreOf } from "../../marker/hand/score.ts";
import { rounded } from "../../marker/marks.ts";
import { counted } from "../../racket/engine/wording.ts";
import { Icon } from "../shell/icon.tsx";
import { isShareable, maskFor } from "./answers.ts";
import { Check } from "./check.tsx";
import { CommentCard, NewComment } from "./comments.tsx";
import { Form } from "./form.tsx";
import { useKeys } from "./keys.ts";
import { RubricItems } from "./rubric.tsx";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly answer: Answer;
}

/** Until the work `isRead`, no key marks it. */
export function MarkPanel({ session, answer, isRead }: Props & { isRead: boolean }): JSX.Element {
  const notice = session.notice.value;
  const rubric = session.rubric.value;
  const view = session.view.value;
  const [form, setForm] = useState<"comment" | "override">();
  const judgment = session.judgmentOf(answer);
  const { comments, override } = judgment;
  const most = rounded(answer.outOf + rubric.marks);
  const isDone = session.statusOf(answer) === "done";
  const hasKeys = view.hasKeys && isRead;
  const close = (): void => setForm(undefined);
  useKeys(hasKeys, {
    Enter: () => session.finish(),
    g: () => setForm("comment"),
    o: () => setForm("override"),
    u: () => session.undo(),
  });
  return (
    <aside class="mark panel" aria-label="Mark">
      <div class="total" role="status">
        <h2>{session.labelOf(answer)}</h2>
        <p class="hint">
          {isDone
            ? `Marked by ${answer.standing[0]?.marker ?? session.pile.marker}`
            : "Not marked yet"}
          {answer.outOf > 0 && `. posn gave ${answer.marks} of ${answer.outOf}.`}
        </p>
        <p class={isDone ? "score good" : "score"}>
          <b>{scoreOf(judgment, rubric, answer)}</b> of {most}
        </p>
      </div>
      <div class="parts">
        {notice && (
          <p class="notice" role="alert">
            {notice}
          </p>
        )}
        <Doubts session={session} answer={answer} />
        <RubricItems session={session} judgment={judgment} hasKeys={hasKeys} />
        {comments.map((comment, at) => (
          <CommentCard key={at} session={session} answer={answer} comment={comment} showsPlace />
        ))}
        {override && form !== "override" && (
          <div class="comment">
            <p>
              <b>Overridden with {override.marks}:</b> {override.reason}
            </p>
            <button
              type="button"
              class="link"
              onClick={() => session.change({ override: undefined, done: false })}
            >
              Remove
            </button>
          </div>
        )}
        {form === "comment" && <NewComment session={session} answer={answer} onClose={close} />}
        {form === "override" && (
          <Form
            textLabel="Reason, for the student"
            numberLabel="Marks"
            text={override?.reason}
            number={override?.marks}
            most={most}
            onSave={(reason, marks) =>
              session.change({ override: { marks, reason, before: answer.marks }, done: true })
            }
            onClose={close}
          />
        )}
        <div class="row">
          <button type="button" class="quiet" onClick={() => setForm("comment")}>
            Comment <kbd>g</kbd>
          </button>
          <button type="button" class="quiet" onClick={() => setForm("override")}>
            Override <kbd>o</kbd>
          </button>
          <button type="button" class="quiet" onClick={() => session.undo()}>
            Undo <kbd>u</kbd>
          </button>
        </div>
      </div>
      <Twins session={session} answer={answer} />
      <div class="moves">
        <button type="button" aria-label="Previous answer" onClick={() => session.step(-1)}>
          <Icon name="left" />
        </button>
        <button type="button" class="primary" disabled={!isRead} onClick={() => session.finish()}>
          Done, next <kbd>Enter</kbd>
        </button>
        <button type="button" aria-label="Next answer" onClick={() => session.step(1)}>
          <Icon name="right" />
        </button>
      </div>
    </aside>
  );
}

/** Why the mark is provisional, and the ways to settle that. */
function Doubts({ session, answer }: Props): JSX.Element {
  const { pile } = session;
  const rubric = session.rubric.value;
  const view = session.view.value;
  const { standing, flags, holder = pile.marker } = answer;
  const { settled } = session.judgmentOf(answer);
  const doubts = session.statusOf(answer) === "doubtful" ? doubtsOf(standing, rubric, answer) : [];
  const settle = (flag: string, isSettled: boolean): void =>
    session.change(
      { settled: isSettled ? [...settled, flag] : settled.filter((it) => it !== flag) },
      [],
    );
  return (
    <>
      {holder !== pile.marker && <p class="look">{holder} is marking this answer.</p>}
      {doubts.length > 0 && (
        <div class="look">
          <p>Look again: {doubts.join("; ")}. Done makes the mark below stand.</p>
          {standing.slice(1).map((mark) => {
            const theirs = judgmentOn(answer.work, mark);
            const take = (): void => session.change({ override: undefined, ...theirs }, []);
            return (
              <button key={mark.revision} type="button" onClick={take}>
                Take {mark.marker}’s {scoreOf(theirs, rubric, answer)} instead
              </button>
            );
          })}
        </div>
      )}
      {flags.map((flag) => (
        <div key={flag} class="look">
          <p>Needs a look: {view.hidesNames ? maskFor(answer)(flag) : flag}</p>
          <Check isOn={settled.includes(flag)} onChange={(isOn) => settle(flag, isOn)}>
            I have looked, and the marks can stand
          </Check>
        </div>
      ))}
    </>
  );
}

function Twins({ session, answer }: Props): JSX.Element | null {
  const twins = session.twinsOf(answer);
  if (twins.length === 0) return null;
  if (!isShareable(answer, session.judgmentOf(answer)))
    return <p class="hint">A comment is on another file, so identical answers do not follow.</p>;
  const followers = session.followersOf(answer).length;
  return (
    <div class="twins">
      {followers > 0 && (
        <Check
          isOn={session.view.value.together}
          onChange={(together) => session.setView({ together })}
        >
          Mark with {counted(followers, "identical answer")}
        </Check>
      )}
      {followers < twins.length && (
        <p>
          Identical, but marked otherwise: {twins.length - followers}.{" "}
          <button type="button" class="link" onClick={() => session.change({ done: true }, twins)}>
            Give them all this mark
          </button>
        </p>
      )}
    </div>
  );
}
