/** A student's file, with what posn and the marker say under each line. */
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { groupedBy } from "../../marker/grouping.ts";
import type { Answer } from "../../marker/hand/protocol.ts";
import type { Finding, SourceFile } from "../../marker/marks.ts";
import { CommentCard, NewComment } from "./comments.tsx";
import { useKeys } from "./keys.ts";
import { linesOf } from "./listing.tsx";
import type { Session } from "./session.ts";

interface SourceProps {
  readonly session: Session;
  readonly answer: Answer;
  readonly source: SourceFile;
  readonly findings: readonly Finding[];
  readonly mask: (text: string) => string;
  /** The line that a comment would go on, or 0 before one is chosen. */
  readonly cursor: number;
  readonly moveTo: (line: number) => void;
}

/** DrRacket hides the three lines that it puts first. */
const HEADER = /^;; The first three lines.*\n.*\n#reader/;

export function Source(props: SourceProps): JSX.Element {
  const { session, answer, source, findings, mask, cursor, moveTo } = props;
  const { path, text } = source;
  const listing = useRef<HTMLDivElement>(null);
  const [writingAt, setWritingAt] = useState<number>();
  // The same nodes are given each time, so a change to the mark draws no code again.
  const lines = useMemo(
    () =>
      linesOf(source, !/\.txt$/i.test(path), mask).map((line, at) => <code key={at}>{line}</code>),
    [source, mask],
  );
  const first = HEADER.test(text) ? Math.min(4, lines.length) : 1;
  const within = (line: number): number => Math.max(first, Math.min(lines.length, line));
  const comments = session.judgmentOf(answer).comments.filter(({ file }) => file === path);
  const commentsAt = groupedBy(comments, ({ line = 1 }) => [String(within(line))]);
  const findingsAt = groupedBy(findings, ({ line }) => (line ? [String(within(line))] : []));
  const write = (line: number): void => {
    moveTo(line);
    setWritingAt(line);
  };
  useKeys(session.view.value.hasKeys, {
    ArrowUp: () => moveTo(within(cursor - 1)),
    ArrowDown: () => moveTo(within(cursor + 1)),
    c: () => write(within(cursor)),
  });
  useLayoutEffect(() => {
    listing.current?.querySelector(".cursor")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);
  return (
    <div class="listing" ref={listing}>
      {lines.slice(first - 1).map((code, index) => {
        const line = index + first;
        const said = new Set(findingsAt.get(String(line))?.map(({ message }) => message));
        return (
          <Fragment key={line}>
            <div class={line === cursor ? "line cursor" : "line"}>
              <button
                type="button"
                aria-label={`Comment on line ${line}`}
                tabIndex={line === within(cursor) ? 0 : -1}
                onClick={() => write(line)}
              >
                {line}
              </button>
              {code}
            </div>
            {[...said].map((message) => (
              <p key={message} class="remark">
                {mask(message)}
              </p>
            ))}
            {commentsAt.get(String(line))?.map((comment, at) => (
              <CommentCard key={at} session={session} answer={answer} comment={comment} />
            ))}
            {line === writingAt && (
              <NewComment
                session={session}
                answer={answer}
                place={{ file: path, line }}
                onClose={() => setWritingAt(undefined)}
              />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
