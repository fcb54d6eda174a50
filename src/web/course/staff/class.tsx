/** One assignment, for staff: how the class is doing, and all that can be done about it. */
import type { JSX } from "preact";
import type { ClassAnswer, RegradeAnswer, StaffAssignmentRow } from "../../../course/answers.ts";
import { path } from "../api.ts";
import { Heading, NotFound, Section } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";
import { Regrades } from "../regrades.tsx";
import { linkTo, markingLink } from "../route.ts";
import { Deadlines } from "../standing.tsx";
import { Table } from "../table.tsx";
import { Loaded, useAnswer } from "../use-answer.tsx";
import { Changing, Revision } from "./changing.tsx";
import { useOverview } from "./overview.tsx";
import { Returning } from "./returning.tsx";
import { Standings } from "./standings.tsx";

const REFRESH_MS = 30_000;

export function ClassPage({ name, ...props }: PageProps & { readonly name: string }): JSX.Element {
  const asked = useOverview();
  return (
    <Loaded asked={asked}>
      {({ assignments }) => {
        const row = assignments.find((each) => each.name === name);
        if (row === undefined) return <NotFound />;
        if (row.live) return <Class {...props} row={row} onChange={asked.reload} />;
        return (
          <>
            <Heading>{name}</Heading>
            <Revision row={row} />
          </>
        );
      }}
    </Loaded>
  );
}

interface ClassProps extends PageProps {
  readonly row: StaffAssignmentRow;
  readonly onChange: () => Promise<unknown>;
}

function Class(props: ClassProps): JSX.Element {
  const { me, row } = props;
  const { name, live, submissions, queued } = row;
  const address = path`/api/assignments/${name}`;
  const asked = useAnswer<ClassAnswer>(`${address}/class`, REFRESH_MS);
  const regrades = useAnswer<RegradeAnswer[]>(`${address}/regrades`, REFRESH_MS);
  const isInstructor = me.role === "instructor";
  const onChange = (): Promise<unknown> => Promise.all([props.onChange(), asked.reload()]);
  const waiting = regrades.answer?.filter(({ reply }) => reply === undefined) ?? [];
  return (
    <>
      <Heading>{live?.title ?? name}</Heading>
      {live && <Deadlines of={live} />}
      <div class="row">
        <a class="button primary" href={markingLink(name)}>
          Mark by hand
        </a>
        <a class="button" href={linkTo("staff", "assignments", name, "copies")}>
          Possible copies
        </a>
        <a class="button" href={`${address}/marks.csv`}>
          Download the marks
        </a>
        <span class="hint">
          Submissions: {submissions}. In the queue: {queued}.
        </span>
      </div>
      <Revision row={row} onChange={isInstructor ? onChange : undefined} />
      <Regrades regrades={waiting} onReply={regrades.reload} />
      <Loaded asked={asked}>
        {({ standings, mostFailed }) => (
          <>
            {isInstructor && (
              <div class="cards">
                <Changing {...props} onChange={onChange} />
                <Returning row={row} standings={standings} onChange={onChange} />
              </div>
            )}
            {mostFailed.length > 0 && (
              <Section title="The most-failed tests">
                <Table
                  label="The most-failed tests"
                  rows={mostFailed}
                  columns={{
                    Test: ({ name }) => name,
                    Problem: ({ problem, secret }) => (secret ? `${problem}, hidden` : problem),
                    Students: ({ count }) => count,
                  }}
                />
              </Section>
            )}
            <Standings name={name} standings={standings} />
          </>
        )}
      </Loaded>
    </>
  );
}
