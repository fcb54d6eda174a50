/** The page of one submission. */
import type { JSX } from "preact";
import { REPEATED, type SubmissionAnswer } from "../../course/answers.ts";
import { api, path, viewed } from "./api.ts";
import { Folded, Form, Message } from "./form.tsx";
import { Heading } from "./heading.tsx";
import type { PageProps } from "./page-props.ts";
import { Results } from "./results.tsx";
import { linkTo, markingLink } from "./route.ts";
import { Loaded, useAnswer } from "./use-answer.tsx";

export function SubmissionPage({ me, route: [id = "", again] }: PageProps): JSX.Element {
  const address = path`/api/submissions/${id}`;
  const asked = useAnswer<SubmissionAnswer>(address);
  return (
    <Loaded asked={asked}>
      {(submission) => {
        const { assignment, student, marks } = submission;
        const students = student.split(" & ");
        const isOwn = students.includes(me.id);
        const back = isOwn
          ? linkTo("assignments", assignment)
          : linkTo("staff", "assignments", assignment, "students", students[0] as string);
        const askAgain = async (given: object): Promise<void> => {
          await api.send("POST", `${address}/regrades`, given);
          location.hash = back;
        };
        return (
          <>
            <Heading>{`${assignment}: submission ${id}`}</Heading>
            <div class="row">
              <a href={back}>← All {isOwn ? "your" : "their"} submissions</a>
              {marks !== undefined && (
                <a class="button" href={viewed(`${address}/feedback.html`)}>
                  The code, with comments
                </a>
              )}
              {!isOwn && (
                <a class="button" href={markingLink(assignment, submission.id)}>
                  Mark it by hand
                </a>
              )}
            </div>
            {again && <p>{REPEATED}</p>}
            <Results receipt={submission} isOwn={isOwn} />
            {marks !== undefined && me.role === "student" && (
              <Folded title="Ask for a regrade">
                <Form button="Ask" onSubmit={askAgain}>
                  <Message label="What should be looked at again, and why?" name="request" />
                </Form>
              </Folded>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
