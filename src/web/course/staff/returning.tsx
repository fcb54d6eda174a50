/** Publishing the marks, and filling in an LMS's gradebook with them. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../browser/download.ts";
import type { GradebookAnswer, StaffAssignmentRow, StandingRow } from "../../../course/answers.ts";
import { fromBase64 } from "../../../image/files/bytes.ts";
import { counted } from "../../../racket/engine/wording.ts";
import { api, path } from "../api.ts";
import { Action, Field, Folded, Form, Select } from "../form.tsx";
import { Section } from "../heading.tsx";
import { Time } from "../time.tsx";
import { Why } from "./fields.tsx";

const SCALINGS = {
  "": "Stop, and tell me",
  yes: "Scale the marks to the column",
  no: "Write the marks as they are",
};

interface ReturningProps {
  readonly row: StaffAssignmentRow;
  readonly standings: readonly StandingRow[];
  readonly onChange: () => Promise<unknown>;
}

export function Returning({
  row: { name, live },
  standings,
  onChange,
}: ReturningProps): JSX.Element {
  const address = path`/api/assignments/${name}`;
  const [filled, setFilled] = useState<GradebookAnswer>();
  const unfinished = standings.filter(({ awaiting, flags }) => awaiting.length + flags.length > 0);
  const isOpen = [live, ...standings.map(({ extension }) => extension)].some(
    (dates) => Date.parse(dates?.late ?? dates?.due ?? "") > Date.now(),
  );

  async function fill(
    { column, scale }: Record<"column" | "scale", string>,
    [book]: File[],
  ): Promise<void> {
    setFilled(undefined);
    const query = new URLSearchParams(scale ? { column, scale } : { column });
    const answer = await api.send<GradebookAnswer>("POST", `${address}/gradebook?${query}`, book);
    download(`${name}-gradebook.csv`, new Uint8Array(fromBase64(answer.file)));
    setFilled(answer);
  }

  return (
    <Section title="Return it">
      <p role="status">
        {live?.published ? (
          <>
            The marks were published on <Time at={live.published} />.
          </>
        ) : (
          "Students do not see their marks yet."
        )}
        {unfinished.length > 0 &&
          ` The marks of ${counted(unfinished.length, "student")} are unfinished or need a look.`}
        {isOpen && " Some can still hand in."}
      </p>
      <div class="row">
        <Action
          label={live?.published ? "Publish those of later work too" : "Publish the marks"}
          run={() => api.send("PUT", `${address}/published`, {}).then(onChange)}
        />
      </div>
      {live?.published && (
        <Folded title="Take the marks back">
          <Form
            button="Take them back"
            onSubmit={(given) => api.send("DELETE", `${address}/published`, given).then(onChange)}
          >
            <Why />
          </Form>
        </Folded>
      )}
      <Folded title="Fill in a gradebook">
        <Form button="Fill it in" onSubmit={fill}>
          <Field label="The LMS’s export" type="file" />
          <Field label="The column’s heading" name="column" />
          <Select label="If it is out of another total" name="scale" options={SCALINGS} />
        </Form>
        <div role="status" class="stack">
          {filled && <p>It has the marks of {counted(filled.count, "student")}.</p>}
          {filled?.notices.map(({ message, names = [] }) => (
            <p key={message} class="notice">
              {message}
              {names.length > 0 && `: ${names.join(", ")}`}
            </p>
          ))}
        </div>
      </Folded>
    </Section>
  );
}
