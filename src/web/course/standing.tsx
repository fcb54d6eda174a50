/** The words and badges for deadlines, and for how a submission stands. */
import type { JSX } from "preact";
import type { AssignmentRow, SubmissionRow } from "../../course/answers.ts";
import { linkTo } from "./route.ts";
import { Table } from "./table.tsx";
import { distanceText, Time, useNow } from "./time.tsx";

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function Deadlines({
  of,
}: {
  readonly of: Omit<AssignmentRow, "submissions">;
}): JSX.Element {
  const { opens, extension, dailyPenalty, lateShare = 0.5 } = of;
  const { due, late } = extension ?? of;
  const now = useNow();
  const cost =
    dailyPenalty === undefined
      ? `keeps ${percent(lateShare)} of its marks`
      : `loses ${percent(dailyPenalty)} for each day`;
  return (
    <div>
      {opens && Date.parse(opens) > now && (
        <p>
          <span class="badge">Hidden from students</span> until <Time at={opens} />.
        </p>
      )}
      {due ? (
        <p>
          {extension && <span class="badge strong">Extension</span>} Due <Time at={due} /> (
          {distanceText(due, now)}).
        </p>
      ) : (
        <p>It has no deadline.</p>
      )}
      {due && (
        <p class="hint">
          {late || dailyPenalty !== undefined ? `Late work ${cost}` : "Late work earns no marks"}
          {late && (
            <>
              , until <Time at={late} />
            </>
          )}
          .
        </p>
      )}
    </div>
  );
}

export function Lateness({
  of: { lateness, share },
}: {
  readonly of: SubmissionRow;
}): JSX.Element | null {
  if (lateness === "too late") return <span class="badge bad">Too late</span>;
  return lateness === "late" ? <span class="badge bad">Late: {percent(share)}</span> : null;
}

export function publicText({ state, publicTests }: SubmissionRow): string {
  if (state === "queued") return "Being tested";
  return publicTests?.outOf ? `${publicTests.passed} of ${publicTests.outOf} passed` : "None ran";
}

export function marksText({ marks, outOf, awaiting, isProvisional }: SubmissionRow): string {
  if (marks === undefined) return "";
  const rest = awaiting ? ` so far, with ${awaiting} to mark by hand` : "";
  return `${marks} of ${outOf}${rest}${isProvisional ? " (provisional)" : ""}`;
}

export function rankText({ counts, marks }: SubmissionRow): string {
  if (marks === undefined) return counts ? "Best so far" : "Another one is ahead";
  return counts ? "Counts" : "Another one counts";
}

export function Submissions({ rows }: { readonly rows: readonly SubmissionRow[] }): JSX.Element {
  if (rows.length === 0) return <p>Nothing has been handed in.</p>;
  const hasMarks = rows.some(({ marks }) => marks !== undefined);
  return (
    <>
      <Table
        label="Submissions"
        rows={rows}
        columns={{
          Submission: (row) => (
            <>
              <a href={linkTo("submissions", row.id)}>Submission {row.id}</a>{" "}
              {row.counts && <span class="badge strong">{rankText(row)}</span>}
            </>
          ),
          "Handed in": (row) => (
            <>
              <Time at={row.submitted} /> <Lateness of={row} />
            </>
          ),
          "Public tests": publicText,
          ...(hasMarks && { Marks: marksText }),
        }}
      />
      <p class="hint">
        The one with the most marks counts, after lateness is taken off.
        {rows.some(({ marks }) => marks === undefined) &&
          " Until its marks are published, a submission is ranked here by the public tests alone."}
      </p>
    </>
  );
}
