/** The first page of someone who has not signed in, and that of an invitation. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CourseAnswer, Named } from "../../course/answers.ts";
import { SHORTEST_PASSWORD } from "../../course/settings.ts";
import { api } from "./api.ts";
import { Field, Form, Trouble } from "./form.tsx";
import { Heading } from "./heading.tsx";

const OPENID_FAILURES: Readonly<Record<string, string>> = {
  unreachable: "Your campus’s sign-in service could not be reached. Try again.",
  refused: "Your campus did not sign you in. Try again.",
  stranger: "Your campus account is not on this course’s roster. Ask the course’s staff.",
};

export function SignIn({ course }: { readonly course: CourseAnswer }): JSX.Element {
  const failure = new URLSearchParams(location.hash.slice(1)).get("openid") ?? "";
  const signIn = (given: object): Promise<void> =>
    api.send("POST", "/api/session", given).then(() => location.reload());
  return (
    <div class="course entrance panel stack">
      <Heading>{course.title}</Heading>
      <Trouble>{OPENID_FAILURES[failure]}</Trouble>
      {course.hasOpenId && (
        <a class="button primary" href="/api/openid/start">
          Sign in with your campus account
        </a>
      )}
      <Form button="Sign in" isPrimary={!course.hasOpenId} onSubmit={signIn}>
        <Field label="ID or email" name="id" autocomplete="username" autocapitalize="none" />
        <Field label="Password" name="password" type="password" autocomplete="current-password" />
      </Form>
      <p class="hint">If you have no password, or have lost it, ask staff for an invitation.</p>
    </div>
  );
}

interface InvitationProps {
  readonly course: CourseAnswer;
  readonly invitation: string;
}

export function Invitation({ course, invitation }: InvitationProps): JSX.Element {
  const [invited, setInvited] = useState<Named | Error>();
  useEffect(() => {
    api.send<Named>("POST", "/api/invitation", { invitation }).then(setInvited, setInvited);
  }, [invitation]);
  async function accept(given: Passwords): Promise<void> {
    await api.send("PUT", "/api/invitation", { invitation, password: confirmed(given) });
    location.replace("/");
  }
  return (
    <div class="course entrance panel stack">
      <Heading>{course.title}</Heading>
      {invited instanceof Error ? (
        <>
          <Trouble>{invited.message}</Trouble>
          <a href="/">Sign in</a>
        </>
      ) : (
        invited && (
          <Form button="Set the password" isPrimary onSubmit={accept}>
            <p>Welcome, {invited.name}. Choose the password that you will sign in with.</p>
            <Field label="Your ID" value={invited.id} readOnly autocomplete="username" />
            <NewPassword />
          </Form>
        )
      )}
    </div>
  );
}

export type Passwords = Record<"password" | "again", string>;

export function NewPassword(): JSX.Element {
  const secret = { type: "password", autocomplete: "new-password" } as const;
  return (
    <>
      <Field
        {...secret}
        label="New password"
        name="password"
        minLength={SHORTEST_PASSWORD}
        hint={`At least ${SHORTEST_PASSWORD} characters.`}
      />
      <Field {...secret} label="The same again" name="again" />
    </>
  );
}

export function confirmed({ password, again }: Passwords): string {
  if (password !== again) throw new Error("The two passwords differ.");
  return password;
}
