/** The course's people, and their invitations. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../browser/download.ts";
import type { Named, PersonAnswer, RosterChange } from "../../../course/answers.ts";
import { api, path } from "../api.ts";
import { Action, Check, Field, Folded, Form, Select } from "../form.tsx";
import { Heading, NotFound, Section } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";
import { linkTo } from "../route.ts";
import { Table } from "../table.tsx";
import { Loaded, useAnswer } from "../use-answer.tsx";
import { Search } from "./fields.tsx";

const ROLES = { student: "Student", marker: "Marker", instructor: "Instructor" };

export function RosterPage({ route: [, id] }: PageProps): JSX.Element {
  const asked = useAnswer<PersonAnswer[]>("/api/roster");
  return (
    <Loaded asked={asked}>
      {(people) => {
        if (id === undefined) return <Everyone people={people} onChange={asked.reload} />;
        const person = people.find((each) => each.id === id);
        return person ? <Person person={person} /> : <NotFound />;
      }}
    </Loaded>
  );
}

interface EveryoneProps {
  readonly people: readonly PersonAnswer[];
  readonly onChange: () => Promise<void>;
}

function Everyone({ people, onChange }: EveryoneProps): JSX.Element {
  const [words, setWords] = useState("");
  const newcomers = people.filter(({ hasPassword }) => !hasPassword);

  async function inviteAll(): Promise<void> {
    const response = await api.request("POST", "/api/invitations.csv");
    download("invitations.csv", new Uint8Array(await response.arrayBuffer()));
  }

  async function add({ id, ...details }: Record<"id", string>): Promise<void> {
    if (people.some((person) => person.id.toLowerCase() === id.trim().toLowerCase()))
      throw new Error(`${id} is on the roster already.`);
    await api.send("PUT", path`/api/roster/${id}`, details);
    await onChange();
  }

  return (
    <>
      <Heading>The roster</Heading>
      <div class="cards">
        <Section title="Add people">
          <Loading onChange={onChange} />
          <Folded title="Add one person">
            <Form button="Add them" onSubmit={add}>
              <Field label="ID" name="id" />
              <Details />
            </Form>
          </Folded>
        </Section>
        <Section title="Invite them">
          <p>
            Without a password yet: {newcomers.length}. Send each their own link, by a mail merge. A
            link works once, for two weeks.
          </p>
          <div class="row">
            <Action label="Download the invitations" run={inviteAll} />
          </div>
        </Section>
      </div>
      <Section title="Everyone">
        <div class="row">
          <Search label="Find by name or ID" onInput={setWords} />
        </div>
        <Table
          label="Everyone"
          rows={people.filter(({ id, name, email }) =>
            `${id} ${name} ${email}`.toLowerCase().includes(words),
          )}
          columns={{
            Name: ({ id, name }) => <a href={linkTo("staff", "roster", id)}>{name}</a>,
            ID: ({ id }) => id,
            Email: ({ email }) => email,
            Role: ({ role }) => ROLES[role],
            Password: ({ hasPassword }) => (hasPassword ? "Set" : "Not yet"),
          }}
        />
      </Section>
    </>
  );
}

/** A list is loaded in two steps, since it may remove people. */
function Loading({ onChange }: Pick<EveryoneProps, "onChange">): JSX.Element {
  const [preview, setPreview] = useState<{ change: RosterChange; load(): Promise<void> }>();

  async function look({ whole }: { whole?: string }, [list]: File[]): Promise<void> {
    const address = `/api/roster?${whole ? "whole" : ""}`;
    setPreview(undefined);
    const change = await api.send<RosterChange>("POST", `${address}&preview`, list);
    async function load(): Promise<void> {
      await api.send("POST", address, list);
      setPreview(undefined);
      await onChange();
    }
    setPreview({ change, load });
  }

  const line = (label: string, people: readonly Named[]): JSX.Element => (
    <Folded title={`${label}: ${people.length}`}>
      {people.map(({ id, name }) => `${name} (${id})`).join(", ")}
    </Folded>
  );
  return (
    <Folded title="Load a list of students">
      <Form button="See what would change" onSubmit={look}>
        <Field label="A CSV file, such as an LMS’s gradebook" type="file" />
        <Check label="Remove the students who are not in it" name="whole" />
      </Form>
      <div role="status" class="stack">
        {preview && (
          <>
            {line("To add", preview.change.added)}
            {line("To change", preview.change.changed)}
            {line("To remove", preview.change.removed)}
            <div class="row">
              <Action label="Load the list" isPrimary run={preview.load} />
            </div>
          </>
        )}
      </div>
    </Folded>
  );
}

function Details({ of }: { readonly of?: PersonAnswer }): JSX.Element {
  return (
    <>
      <Field label="Name" name="name" defaultValue={of?.name} />
      <Field label="Email" name="email" type="email" required={false} defaultValue={of?.email} />
      <Select label="Role" name="role" options={ROLES} chosen={of?.role} />
    </>
  );
}

function Person({ person }: { readonly person: PersonAnswer }): JSX.Element {
  const address = path`/api/roster/${person.id}`;
  const [link, setLink] = useState<string>();
  const back = (): void => location.assign(linkTo("staff", "roster"));
  const invite = async (): Promise<void> =>
    setLink((await api.send<{ link: string }>("POST", `${address}/invitation`)).link);
  return (
    <>
      <Heading>{`${person.name} (${person.id})`}</Heading>
      <a href={linkTo("staff", "roster")}>← The roster</a>
      <div class="cards">
        <Section title="Details">
          <Form button="Save" onSubmit={(details) => api.send("PUT", address, details).then(back)}>
            <Details of={person} />
          </Form>
        </Section>
        <Section title="Access">
          {person.role === "student" && (
            <a href={path`/?as=${person.id}`}>See the course as they do</a>
          )}
          <p>An invitation lets them choose a password, also if they have lost theirs.</p>
          <div class="row">
            <Action label="Make an invitation" run={invite} />
          </div>
          <div role="status">{link && <pre class="said">{link}</pre>}</div>
          <Folded title="Remove them">
            <p>They are signed out at once. What they have handed in is kept.</p>
            <div class="row">
              <Action label="Remove" run={() => api.send("DELETE", address).then(back)} />
            </div>
          </Folded>
        </Section>
      </div>
    </>
  );
}
