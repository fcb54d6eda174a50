/** Requests for a regrade, and the replies to them. */
import type { JSX } from "preact";
import type { RegradeAnswer } from "../../course/answers.ts";
import { api, path } from "./api.ts";
import { Form, Message } from "./form.tsx";
import { Section } from "./heading.tsx";
import { linkTo } from "./route.ts";
import { Time } from "./time.tsx";

interface RegradesProps {
  readonly regrades: readonly RegradeAnswer[];
  /** Given for staff, who can reply. */
  readonly onReply?: () => Promise<void>;
}

export function Regrades({ regrades, onReply }: RegradesProps): JSX.Element | null {
  if (regrades.length === 0) return null;
  const replyTo = (id: number) => (given: object) =>
    api.send("PUT", path`/api/regrades/${id}`, given).then(onReply);
  return (
    <Section title="Regrades">
      {regrades.map(({ id, submission, student, request, asked, reply }) => (
        <article key={id} class="exchange stack">
          <p class="hint">
            {student.name} asked about{" "}
            <a href={linkTo("submissions", submission)}>submission {submission}</a> on{" "}
            <Time at={asked} />.
          </p>
          <p class="said">{request}</p>
          {reply !== undefined ? (
            <p class="said">
              <strong>Staff replied:</strong> {reply}
            </p>
          ) : onReply ? (
            <Form button="Reply" onSubmit={replyTo(id)}>
              <Message label={`Your reply to ${student.name}`} name="reply" />
            </Form>
          ) : (
            <p class="hint">Staff have yet to reply.</p>
          )}
        </article>
      ))}
    </Section>
  );
}
