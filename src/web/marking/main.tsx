/** The page on which staff mark by hand. docs/by-hand.md describes it. */
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { oneOf, stored } from "../shell/storage.ts";
import { AnswerList } from "./answer-list.tsx";
import { AnswerView } from "./answer-view.tsx";
import { type Api, apiAt, givenAddress } from "./api.ts";
import { Bar } from "./bar.tsx";
import { focusWork } from "./keys.ts";
import { Session, type View } from "./session.ts";
import "../shell/design.css";
import "../shell/components.css";
import "../workspace/styles/code.css";
import "./marking.css";

const REFRESH_MS = 20_000;

const habits = stored("marking", {
  hidesNames: oneOf(true, false),
  together: oneOf(true, false),
  hasKeys: oneOf(true, false),
});

function App({ api }: { readonly api: Api }): JSX.Element {
  const [session, setSession] = useState<Session | Error>();
  const start = async (view: View, problem?: string, code?: string): Promise<void> => {
    try {
      setSession(new Session(api, await api("pile", { problem }), view, code));
    } catch (error) {
      setSession(error as Error);
    }
  };
  useEffect(() => {
    const place = new URLSearchParams(location.hash.slice(1));
    const [part = 1, parts = 1] =
      place
        .get("share")
        ?.match(/[1-9]\d*/g)
        ?.map(Number) ?? [];
    const view = { ...habits.read(), filter: "all", words: "", part, parts };
    void start(view, place.get("problem") ?? undefined, place.get("answer") ?? undefined);
  }, []);
  if (!(session instanceof Session)) return <Message text={session?.message ?? "Loading…"} />;
  const turnTo = async (problem: string): Promise<void> => {
    await session.saver.settled();
    await start({ ...session.view.value, filter: "all", words: "" }, problem);
  };
  return <Desk key={session.pile.problem} session={session} turnTo={turnTo} />;
}

interface DeskProps {
  readonly session: Session;
  readonly turnTo: (problem: string) => void;
}

function Desk({ session, turnTo }: DeskProps): JSX.Element {
  const { current, pile, saver } = session;
  const { hidesNames, together, hasKeys, part, parts } = session.view.value;

  useEffect(() => {
    focusWork();
    const refresh = (): void => void (document.hidden || session.refresh());
    const timer = setInterval(refresh, REFRESH_MS);
    const warn = (event: Event): void =>
      void (saver.unsaved.value.size > 0 && event.preventDefault());
    const ending = new AbortController();
    addEventListener("focus", refresh, ending);
    addEventListener("beforeunload", warn, ending);
    return () => {
      clearInterval(timer);
      ending.abort();
    };
  }, [session]);
  useEffect(() => {
    habits.update({ hidesNames, together, hasKeys });
  }, [hidesNames, together, hasKeys]);
  useEffect(() => {
    const place = { problem: pile.problem, answer: current?.code ?? "", share: `${part}-${parts}` };
    history.replaceState(null, "", `#${new URLSearchParams(place)}`);
  }, [current?.code, part, parts]);

  return (
    <>
      <Bar session={session} turnTo={turnTo} />
      <AnswerList session={session} />
      {current ? (
        <AnswerView key={current.submission} session={session} answer={current} />
      ) : (
        <main class="panel">There is nothing to mark.</main>
      )}
    </>
  );
}

function Message({ text }: { readonly text: string }): JSX.Element {
  return (
    <main class="message panel stack">
      <h1>Marking by hand</h1>
      <p role="status">{text}</p>
    </main>
  );
}

const base = givenAddress("api");
render(
  base ? <App api={apiAt(base)} /> : <Message text="Run posn mark --by-hand to open this page." />,
  document.body,
);
