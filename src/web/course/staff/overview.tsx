/** Every assignment and its queue, and adding another. */
import type { JSX } from "preact";
import type { OverviewAnswer, RevisionAnswer } from "../../../course/answers.ts";
import { counted } from "../../../racket/engine/wording.ts";
import { api, path } from "../api.ts";
import { Field, Folded, Form, Trouble } from "../form.tsx";
import { Heading, Section } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";
import { linkTo } from "../route.ts";
import { Deadlines } from "../standing.tsx";
import { Table } from "../table.tsx";
import { zipOfChosen } from "../uploading.ts";
import { type Asked, Loaded, useAnswer } from "../use-answer.tsx";
import { FolderFields, MomentField, momentIn } from "./fields.tsx";

const REVISION_STATES: Readonly<Record<RevisionAnswer["state"], string>> = {
  checking: "Being checked",
  refused: "Its folder has a mistake",
  marking: "Being marked again",
  ready: "A change waits",
};

export function useOverview(): Asked<OverviewAnswer> {
  return useAnswer<OverviewAnswer>("/api/overview", (answer) =>
    answer?.assignments.some(
      ({ queued, revision }) =>
        queued > 0 || revision?.state === "checking" || revision?.state === "marking",
    )
      ? 1000
      : 10_000,
  );
}

export function OverviewPage({ course, me }: PageProps): JSX.Element {
  const asked = useOverview();
  const isInstructor = me.role === "instructor";

  async function add(
    { name, opens }: Record<"name" | "opens", string>,
    files: File[],
  ): Promise<void> {
    if (asked.answer?.assignments.some((each) => each.name === name.trim() && each.live))
      throw new Error(`There is already an assignment ${name}. Change it on its own page.`);
    const zip = await zipOfChosen(files, course.uploadMegabytes);
    const query = opens && path`?opens=${momentIn(opens) ?? ""}`;
    await api.send("PUT", path`/api/assignments/${name.trim()}` + query, zip);
    location.hash = linkTo("staff", "assignments", name.trim());
  }

  return (
    <>
      <Heading>{course.title}</Heading>
      <Loaded asked={asked}>
        {({ assignments, enrolled, troubles }) => (
          <>
            {troubles.map((trouble) => (
              <Trouble key={trouble}>{trouble}</Trouble>
            ))}
            <div class="row">
              {isInstructor && (
                <a class="button" href={linkTo("staff", "roster")}>
                  Roster: {counted(enrolled, "student")}
                </a>
              )}
              <a class="button" href={linkTo("staff", "log")}>
                Log
              </a>
            </div>
            <Section title="Assignments">
              {assignments.length === 0 ? (
                <p>There is none yet.</p>
              ) : (
                <Table
                  label="Assignments"
                  rows={assignments}
                  columns={{
                    Assignment: ({ name, live, revision }) => (
                      <>
                        <a href={linkTo("staff", "assignments", name)}>{live?.title ?? name}</a>{" "}
                        {live?.published && <span class="badge good">Published</span>}{" "}
                        {revision && (
                          <span class="badge strong">{REVISION_STATES[revision.state]}</span>
                        )}
                      </>
                    ),
                    Dates: ({ live }) => live && <Deadlines of={live} />,
                    "Handed in": ({ students }) => `${students} of ${enrolled}`,
                    Submissions: ({ submissions }) => submissions,
                    Queue: ({ queued }) => queued,
                  }}
                />
              )}
              {isInstructor && (
                <Folded title="Add an assignment">
                  <p>
                    Students get it once it has passed its check, unless it has a later time to
                    open. You can also put its folder in the course’s <code>assignments/</code>.
                  </p>
                  <Form button="Check and add" onSubmit={add}>
                    <Field label="Short name" name="name" hint="Such as a1. It cannot change." />
                    <FolderFields />
                    <MomentField label="Opens" name="opens" />
                  </Form>
                </Folded>
              )}
            </Section>
          </>
        )}
      </Loaded>
    </>
  );
}
