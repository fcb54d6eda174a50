/** Every answer, with how it stands, and the ways to narrow them down. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../../marker/hand/protocol.ts";
import { scoreOf } from "../../marker/hand/score.ts";
import { focusWork, useKeys } from "./keys.ts";
import type { Session } from "./session.ts";

/** Only this many on each side of the answer in hand are drawn, until more are asked for. */
const REACH = 60;

export function AnswerList({ session }: { readonly session: Session }): JSX.Element {
  const { current } = session;
  const rubric = session.rubric.value;
  const view = session.view.value;
  const search = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [reach, setReach] = useState(REACH);
  const listed = session.listed();
  const at = current ? listed.indexOf(current) : 0;
  const shown = listed.slice(Math.max(0, at - reach), at + reach + 1);
  useKeys(view.hasKeys, {
    "/": () => search.current?.select(),
    ArrowLeft: () => session.step(-1),
    ArrowRight: () => session.step(1),
  });
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    const { clientHeight = 0, scrollTop = 0 } = list.current ?? {};
    if (row && (row.offsetTop < scrollTop || row.offsetTop + 80 > scrollTop + clientHeight))
      list.current?.scrollTo({ top: row.offsetTop - clientHeight / 2 });
  }, [current?.submission, view]);
  const share = (change: { part?: number; parts?: number }): void => {
    const { part, parts } = { ...view, ...change };
    if ([part, parts].every((each) => Number.isInteger(each) && each >= 1))
      session.setView({ part: Math.min(part, parts), parts });
  };
  return (
    <nav class="answers panel" aria-label="Answers">
      <input
        ref={search}
        type="search"
        aria-label="Find an answer"
        placeholder={view.hidesNames ? "Find by code" : "Find by name"}
        value={view.words}
        onInput={(event) => session.setView({ words: event.currentTarget.value })}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "Escape") return;
          event.preventDefault();
          session.setView({ words: "" });
          focusWork();
        }}
      />
      <select
        aria-label="Show"
        value={view.filter}
        onChange={(event) => session.setView({ filter: event.currentTarget.value })}
      >
        <option value="all">All answers</option>
        <option value="waiting">Not marked</option>
        <option value="look">Need a look</option>
        <option value="done">Marked</option>
        {rubric.items.map(({ id, text }) => (
          <option key={id} value={`item ${id}`}>
            Given: {text}
          </option>
        ))}
      </select>
      <p class="share hint">
        Share
        <input
          type="number"
          aria-label="My share"
          min={1}
          max={view.parts}
          value={view.part}
          onChange={(event) => share({ part: event.currentTarget.valueAsNumber })}
        />
        of
        <input
          type="number"
          aria-label="Number of markers"
          min={1}
          value={view.parts}
          onChange={(event) => share({ parts: event.currentTarget.valueAsNumber })}
        />
      </p>
      <ul ref={list}>
        {shown.map((answer) => (
          <Row key={answer.submission} session={session} answer={answer} />
        ))}
      </ul>
      {shown.length < listed.length && (
        <button type="button" class="quiet" onClick={() => setReach(reach * 10)}>
          List more of the {listed.length}
        </button>
      )}
    </nav>
  );
}

function Row({ session, answer }: { session: Session; answer: Answer }): JSX.Element {
  const status = session.statusOf(answer);
  const isCurrent = answer === session.current;
  const needsLook = status === "doubtful" || session.openFlagsOf(answer).length > 0;
  const isHeld = answer.holder !== undefined && answer.holder !== session.pile.marker;
  const { length: twins } = session.twinsOf(answer);
  const score = scoreOf(session.judgmentOf(answer), session.rubric.value, answer);
  return (
    <li>
      <button
        type="button"
        class={status}
        aria-current={isCurrent || undefined}
        tabIndex={isCurrent ? 0 : -1}
        onClick={() => {
          session.open(answer);
          focusWork();
        }}
      >
        <span class="who">{session.labelOf(answer)}</span>
        {twins > 0 && <small title="Identical answers">×{twins + 1}</small>}
        {isHeld && status !== "done" && <small>{answer.holder}</small>}
        {needsLook && <span class="tag">look</span>}
        {status === "done" ? <b>✓ {score}</b> : <span class="visually-hidden">not marked</span>}
      </button>
    </li>
  );
}
