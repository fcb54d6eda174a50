import type { JSX } from "preact";
import { api } from "./api.ts";
import { Field, Form } from "./form.tsx";

export function SignIn(): JSX.Element {
  const signIn = (given: object): Promise<void> =>
    api.send("POST", "/api/session", given).then(() => location.reload());
  return (
    <Form button="Sign in" isPrimary onSubmit={signIn}>
      <Field label="ID or email" name="id" autocomplete="username" />
      <Field label="Password" name="password" type="password" autocomplete="current-password" />
    </Form>
  );
}
