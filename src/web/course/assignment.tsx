/** One assignment, as a student has it: starting, handing in, and all that they have handed in. */
import type { JSX } from "preact";
import type { AssignmentAnswer, SubmissionAnswer } from "../../course/answers.ts";
import { api, path, seenAs, viewed } from "./api.ts";
import { Field, Form } from "./form.tsx";
import { Heading, Section } from "./heading.tsx";
import type { PageProps } from "./page-props.ts";
import { Pair } from "./pair.tsx";
import { Regrades } from "./regrades.tsx";
import { linkTo } from "./route.ts";
import { Deadlines, Submissions } from "./standing.tsx";
import { notHandedIn, zipOfChosen } from "./uploading.ts";
import { Loaded, useAnswer } from "./use-answer.tsx";
import "../workspace/styles/handouts.css";

export function AssignmentPage({ course, me, route: [name = ""] }: PageProps): JSX.Element {
  const address = path`/api/assignments/${name}`;
  const asked = useAnswer<AssignmentAnswer>(address, (answer) =>
    answer?.submissions.some(({ state }) => state === "queued") ? 2000 : 60_000,
  );
  const description = useAnswer<{ html: string }>(`${address}/description`).answer?.html;

  async function handIn(_: object, files: File[]): Promise<void> {
    const { id, isRepeat } = await zipOfChosen(files, course.uploadMegabytes)
      .then((zip) => api.send<SubmissionAnswer>("POST", `${address}/submissions`, zip))
      .catch(notHandedIn);
    location.hash = linkTo("submissions", id, isRepeat ? "again" : "");
  }

  return (
    <Loaded asked={asked}>
      {(assignment) => (
        <>
          <Heading>{assignment.title}</Heading>
          <Deadlines of={assignment} />
          {me.role !== "student" && (
            <p class="hint">What staff hand in is a trial, and no part of the class.</p>
          )}
          <div class="cards">
            <Section title="Work in the browser">
              <p>The workspace has the starter, the public tests and a Hand in button.</p>
              <div class="row">
                {seenAs === undefined && (
                  <a class="button primary" href={path`workspace.html#assignment=${name}`}>
                    {assignment.drafted ? "Continue" : "Start"} in the workspace
                  </a>
                )}
                <a href={viewed(`${address}/handout.zip`)}>Download the handout</a>
              </div>
            </Section>
            <Section title="Or upload your files">
              <Form button="Hand in" onSubmit={handIn}>
                <Field
                  label="Your files, or a zip of them"
                  type="file"
                  multiple
                  hint={wantedText(assignment.files)}
                />
              </Form>
            </Section>
          </div>
          <Section title="Your submissions">
            <Submissions rows={assignment.submissions} />
          </Section>
          <Regrades regrades={assignment.regrades} />
          {assignment.allowsPairs && me.role === "student" && (
            <Pair address={address} pair={assignment.pair} onChange={asked.reload} />
          )}
          {description && (
            <Section title="What to do">
              <div class="description" dangerouslySetInnerHTML={{ __html: description }} />
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}

function wantedText(files: readonly string[]): string {
  const zipping = files.some((file) => file.includes("/")) ? " A zip keeps their folders." : "";
  return `It asks for ${new Intl.ListFormat("en").format(files)}.${zipping}`;
}
