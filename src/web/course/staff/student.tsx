/** One student's work on one assignment, for staff. */
import type { JSX } from "preact";
import type { AssignmentAnswer } from "../../../course/answers.ts";
import { api, type Method, path } from "../api.ts";
import { Field, Folded, Form } from "../form.tsx";
import { Heading, Section } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";
import { Regrades } from "../regrades.tsx";
import { linkTo } from "../route.ts";
import { Deadlines, Submissions } from "../standing.tsx";
import { zipOfChosen } from "../uploading.ts";
import { Loaded, useAnswer } from "../use-answer.tsx";
import { MomentField, momentIn, Why } from "./fields.tsx";
import { Log } from "./log.tsx";

interface StudentProps extends PageProps {
  readonly name: string;
  readonly student: string;
}

export function StudentPage({ course, me, name, student }: StudentProps): JSX.Element {
  const address = path`/api/assignments/${name}/students/${student}`;
  const asked = useAnswer<AssignmentAnswer>(address, (answer) =>
    answer?.submissions.some(({ state }) => state === "queued") ? 1000 : 60_000,
  );
  const change = (method: Method, part: string, body: object): Promise<void> =>
    api.send(method, `${address}/${part}`, body).then(asked.reload);
  const extend = ({ due, late, why }: Record<"due" | "late" | "why", string>): Promise<void> =>
    change("PUT", "extension", { due: momentIn(due), late: momentIn(late), why });

  async function handIn(given: Record<"time" | "why", string>, files: File[]): Promise<void> {
    const time = momentIn(given.time);
    const query = new URLSearchParams({ why: given.why, ...(time && { time }) });
    await change("POST", `submissions?${query}`, await zipOfChosen(files, course.uploadMegabytes));
  }

  return (
    <Loaded asked={asked}>
      {(assignment) => (
        <>
          <Heading>{`${assignment.title}: ${student}`}</Heading>
          <a href={linkTo("staff", "assignments", name)}>← The whole class</a>
          <Deadlines of={assignment} />
          {assignment.pair.partner && <p>Their partner is {assignment.pair.partner.name}.</p>}
          <Section title="Submissions">
            <Submissions rows={assignment.submissions} />
          </Section>
          <Regrades regrades={assignment.regrades} onReply={asked.reload} />
          {me.role === "instructor" && (
            <Section title="For this student">
              <a href={path`/?as=${student}` + linkTo("assignments", name)}>
                See the course as they do
              </a>
              {assignment.due && (
                <Folded title="Grant an extension">
                  <Form button="Grant it" onSubmit={extend}>
                    <MomentField label="Their deadline" name="due" required />
                    <MomentField label="Their late deadline" name="late" />
                    <Why />
                  </Form>
                </Folded>
              )}
              {assignment.extension && (
                <Folded title="Withdraw their extension">
                  <Form button="Withdraw it" onSubmit={(why) => change("DELETE", "extension", why)}>
                    <Why />
                  </Form>
                </Folded>
              )}
              <Folded title="Hand in for them">
                <Form button="Hand it in" onSubmit={handIn}>
                  <Field label="Their files, or a zip of them" type="file" multiple />
                  <MomentField label="When it came, if not now" name="time" />
                  <Why />
                </Form>
              </Folded>
              {assignment.pair.partner && (
                <Folded title="Split their pair">
                  <Form button="Split it" onSubmit={(why) => change("DELETE", "partner", why)}>
                    <Why />
                  </Form>
                </Folded>
              )}
            </Section>
          )}
          <Log filter={{ assignment: name, student }} after={assignment} />
        </>
      )}
    </Loaded>
  );
}
