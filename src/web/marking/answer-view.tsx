/** One answer: what the marker reads on the left, and the mark on the right. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Script } from "../../marker/hand/protocol.ts";
import type { Finding } from "../../marker/marks.ts";
import { maskFor } from "./answers.ts";
import { focusWork, useKeys } from "./keys.ts";
import { MarkPanel } from "./mark-panel.tsx";
import { Player } from "./player.ts";
import { PlayerPanel } from "./player-panel.tsx";
import { Results } from "./results.tsx";
import type { Session } from "./session.ts";
import { Source } from "./source.tsx";

interface AnswerProps {
  readonly session: Session;
  readonly answer: Answer;
}

export function AnswerView({ session, answer }: AnswerProps): JSX.Element {
  const [script, setScript] = useState<Script | Error>();
  useLayoutEffect(() => {
    session.scriptOf(answer).then(setScript, setScript);
  }, [answer.work.fingerprint]);
  useLayoutEffect(() => {
    // The focus was in the last answer, which has gone.
    if (document.activeElement === document.body) focusWork();
  }, []);
  const isReady = script !== undefined && !(script instanceof Error);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <main class="script panel" tabIndex={0} aria-label={session.labelOf(answer)}>
        {isReady ? (
          <Reading session={session} answer={answer} script={script} />
        ) : (
          <p role="status">{script?.message}</p>
        )}
      </main>
      <MarkPanel session={session} answer={answer} isRead={isReady} />
    </>
  );
}

function Reading({ session, answer, script }: AnswerProps & { script: Script }): JSX.Element {
  const { pile } = session;
  const view = session.view.value;
  const { results } = script;
  const { files } = answer.work;
  const own = files.flatMap((file) => script.sources.filter(({ path }) => path === file));
  const sources = [...own, ...script.sources.filter(({ path }) => !files.includes(path))];
  const [place, setPlace] = useState({ path: sources[0]?.path, line: 0 });
  const index = sources.findIndex(({ path }) => path === place.path);
  const source = sources[index];
  const player = useMemo(() => new Player(session.api, answer.submission), []);
  useEffect(() => () => player.close(), [player]);
  const reviews = player.reviews.value;
  const mask = useMemo(
    () => (view.hidesNames ? maskFor(answer) : (text: string) => text),
    [view.hidesNames],
  );
  const program = source && !/\.txt$/i.test(source.path) ? source.path : undefined;
  const run = program === undefined ? undefined : () => void player.run(program);
  const review = program === undefined ? undefined : () => void player.review(program);
  const goTo = ({ file, line = 0 }: Finding): void => setPlace({ path: file, line });
  useKeys(view.hasKeys, {
    f: () => setPlace({ path: sources[(index + 1) % sources.length]?.path, line: 0 }),
    p: run,
    r: review,
  });
  const reviewed = reviews.get(place.path ?? "");
  const findings = [
    ...results.findings,
    ...results.tests.flatMap(({ failure }) => failure ?? []),
    ...(reviewed ?? []),
  ];
  return (
    <>
      <div class="files">
        {sources.map(({ path }) => (
          <button
            key={path}
            type="button"
            class="quiet file"
            aria-pressed={path === place.path}
            onClick={() => {
              setPlace({ path, line: 0 });
              focusWork();
            }}
          >
            {mask(path)}
          </button>
        ))}
        <span class="tools">
          <button type="button" disabled={!review} onClick={review}>
            Review <kbd>r</kbd>
          </button>
          <button type="button" disabled={!run} onClick={run}>
            Run <kbd>p</kbd>
          </button>
        </span>
      </div>
      {files.length === 0 && (
        <p class="notice">
          {pile.file} is missing. {source && "The student's other files are shown."}
        </p>
      )}
      <PlayerPanel player={player} mask={mask} />
      <Results results={results} review={reviewed} mask={mask} goTo={goTo} />
      {source && (
        <Source
          key={source.path}
          session={session}
          answer={answer}
          source={source}
          findings={findings.filter(({ file }) => file === source.path)}
          mask={mask}
          cursor={place.line}
          moveTo={(line) => setPlace({ path: source.path, line })}
        />
      )}
    </>
  );
}
