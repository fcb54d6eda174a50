/** Changing an assignment's dates and tests, and seeing whose marks that would move. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StaffAssignmentRow } from "../../../course/answers.ts";
import { counted } from "../../../racket/engine/wording.ts";
import { api, path } from "../api.ts";
import { Action, Folded, Form } from "../form.tsx";
import { Section } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";
import { Table } from "../table.tsx";
import { zipOfChosen } from "../uploading.ts";
import { FolderFields, MomentField, momentIn, Why } from "./fields.tsx";

type Dates = Record<"opens" | "due" | "late" | "why", string>;

interface ChangingProps extends PageProps {
  readonly row: StaffAssignmentRow;
  readonly onChange: () => Promise<unknown>;
}

export function Changing({ course, row: { name, live }, onChange }: ChangingProps): JSX.Element {
  const address = path`/api/assignments/${name}`;
  const [news, setNews] = useState("");

  async function reschedule({ opens, due, late, why }: Dates): Promise<void> {
    await api.send("PUT", `${address}/dates`, {
      opens: momentIn(opens, live?.opens),
      due: momentIn(due, live?.due),
      late: momentIn(late, live?.late),
      why,
    });
    await onChange();
    setNews("The dates are changed.");
  }

  async function revise(method: "PUT" | "POST", target: string, zip?: Blob): Promise<void> {
    setNews("");
    await api.send(method, target, zip);
    await onChange();
    setNews("It passed its check. It takes effect by itself unless it would change a mark.");
  }

  const upload = async ({ why }: { why: string }, files: File[]): Promise<void> =>
    revise("PUT", address + path`?why=${why}`, await zipOfChosen(files, course.uploadMegabytes));

  return (
    <Section title="Change it">
      <Folded title="Dates">
        <Form button="Change the dates" onSubmit={reschedule}>
          <MomentField label="Opens" name="opens" at={live?.opens} />
          <MomentField label="Deadline" name="due" at={live?.due} />
          <MomentField label="Late deadline" name="late" at={live?.late} />
          <Why />
        </Form>
      </Folded>
      <Folded title="Tests and text">
        <p>
          Upload the corrected assignment, or edit its folder. Everyone is marked by it aside, and
          you see whose marks would change. An upload keeps the dates that are set here.
        </p>
        <Form button="Check and upload" onSubmit={upload}>
          <FolderFields />
          <Why />
        </Form>
        <div class="row">
          <Action
            label="Run the same tests again"
            run={() => revise("POST", `${address}/revision`)}
          />
        </div>
      </Folded>
      <p role="status">{news}</p>
    </Section>
  );
}

interface RevisionProps {
  readonly row: StaffAssignmentRow;
  /** Given for an instructor, who can apply the change or discard it. */
  readonly onChange?: () => Promise<unknown>;
}

/** How the assignment's folder differs from what students have, if it does. */
export function Revision({ row: { name, revision }, onChange }: RevisionProps): JSX.Element | null {
  if (revision === undefined) return null;
  const address = path`/api/assignments/${name}/revision`;
  const apply = (digest: string) => (given: object) =>
    api.send("PUT", address, { ...given, digest }).then(onChange);
  return (
    <Section title="A change that students do not have">
      {revision.state === "checking" && <p>It is being checked.</p>}
      {revision.state === "marking" && (
        <p>Everyone is being marked by it: {counted(revision.waiting, "submission")} to go.</p>
      )}
      {revision.state === "refused" && <pre class="notice said">{revision.mistake}</pre>}
      {revision.state === "ready" && (
        <>
          <p>It would change the marks of {counted(revision.changes.length, "student")}.</p>
          <Table
            label="Marks that would change"
            rows={revision.changes}
            columns={{
              Student: ({ student }) => student.name,
              Now: ({ before }) => before,
              After: ({ after }) => after,
              Notes: ({ flags }) => flags.join("; "),
            }}
          />
          {onChange && (
            <Form button="Apply the change" isPrimary onSubmit={apply(revision.digest)}>
              <Why />
            </Form>
          )}
        </>
      )}
      {onChange && (
        <div class="row">
          <Action
            label="Discard the change"
            run={() => api.send("DELETE", address).then(onChange)}
          />
        </div>
      )}
    </Section>
  );
}
