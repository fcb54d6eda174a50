/** A person's password and access tokens. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "./api.ts";
import { Action, Field, Form } from "./form.tsx";
import { Heading, Section } from "./heading.tsx";
import type { PageProps } from "./page-props.ts";
import { confirmed, NewPassword, type Passwords } from "./sign-in.tsx";

const TOKENS = "/api/me/tokens";

export function AccountPage({ me }: PageProps): JSX.Element {
  const [isChanged, setChanged] = useState(false);
  const [token, setToken] = useState<string | null>();

  async function change(given: Passwords & { old: string }): Promise<void> {
    setChanged(false);
    await api.send("PUT", "/api/me/password", { old: given.old, password: confirmed(given) });
    setChanged(true);
    setToken(undefined);
  }
  const issue = async (): Promise<void> =>
    setToken((await api.send<{ token: string }>("POST", TOKENS)).token);

  return (
    <>
      <Heading>{me.name}</Heading>
      <p>
        You are signed in as {me.id}, with the role {me.role}.
      </p>
      <div class="cards">
        <Section title="Hand in from a terminal or an editor">
          <p>An access token acts as you for a year, so keep it as you would a password.</p>
          <div class="row">
            <Action label="Make a token" run={issue} />
            <Action
              label="End all my tokens"
              run={() => api.send("DELETE", TOKENS).then(() => setToken(null))}
            />
          </div>
          <div role="status" class="stack">
            {token === null && "Your tokens no longer work."}
            {token && (
              <>
                It is shown only this once.
                <pre class="said">{`export POSN_TOKEN=${token}\nposn submit ${location.origin} ASSIGNMENT FOLDER`}</pre>
              </>
            )}
          </div>
        </Section>
        {me.hasPassword && (
          <Section title="Change your password">
            <Form button="Change it" onSubmit={change}>
              <Field
                label="Current password"
                name="old"
                type="password"
                autocomplete="current-password"
              />
              <NewPassword />
            </Form>
            <p role="status">
              {isChanged && "It is changed. Your other sessions and your tokens have ended."}
            </p>
          </Section>
        )}
      </div>
    </>
  );
}
