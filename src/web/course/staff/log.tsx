/** Who changed each mark and deadline, and why. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LOG_PAGE, type LogEntry } from "../../../course/answers.ts";
import { Heading, Section } from "../heading.tsx";
import { Table } from "../table.tsx";
import { Time } from "../time.tsx";
import { Loaded, useAnswer } from "../use-answer.tsx";

export function LogPage(): JSX.Element {
  return (
    <>
      <Heading>The log</Heading>
      <Log filter={{}} />
    </>
  );
}

interface LogProps {
  readonly filter: Readonly<Record<string, string>>;
  /** The log is read again whenever this changes. */
  readonly after?: unknown;
}

export function Log({ filter, after }: LogProps): JSX.Element {
  const [before, setBefore] = useState<number>();
  const query = new URLSearchParams({ ...filter, ...(before && { before: String(before) }) });
  const asked = useAnswer<LogEntry[]>(`/api/log?${query}`);
  useEffect(() => void (asked.answer && asked.reload()), [after]);
  return (
    <Section title="Changes">
      <Loaded asked={asked}>
        {(entries) => (
          <>
            {entries.length === 0 ? (
              <p>There are none.</p>
            ) : (
              <Table
                label="Changes"
                rows={entries}
                columns={{
                  When: ({ time }) => <Time at={time} />,
                  Who: ({ by = "an edit of the files" }) => by,
                  About: ({ assignment, student }) =>
                    [assignment, student].filter(Boolean).join(", "),
                  What: ({ what }) => what,
                  Why: ({ why }) => why,
                }}
              />
            )}
            <div class="row">
              {before && (
                <button type="button" onClick={() => setBefore(undefined)}>
                  Newest
                </button>
              )}
              {entries.length === LOG_PAGE && (
                <button type="button" onClick={() => setBefore(entries.at(-1)?.id)}>
                  Older
                </button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
