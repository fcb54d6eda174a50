/** Forming a pair. */
import type { JSX } from "preact";
import type { PairAnswer } from "../../course/answers.ts";
import { api, path } from "./api.ts";
import { Action, Field, Form } from "./form.tsx";
import { Section } from "./heading.tsx";

interface PairProps {
  /** The assignment's. */
  readonly address: string;
  readonly pair: PairAnswer;
  readonly onChange: () => Promise<void>;
}

export function Pair({ address, pair, onChange }: PairProps): JSX.Element {
  const { partner, asked, askedBy } = pair;
  const choose = (given: { partner: string }): Promise<void> =>
    api.send("PUT", `${address}/partner`, given).then(onChange);
  const leave = (id: string): Promise<void> =>
    api.send("DELETE", address + path`/partner/${id}`).then(onChange);
  return (
    <Section title="Your partner">
      {partner && (
        <div class="row">
          What either of you hands in from now on is for you and {partner.name}.
          <Action label="Leave the pair" run={() => leave(partner.id)} />
        </div>
      )}
      {askedBy.map(({ id, name }) => (
        <div key={id} class="row">
          {name} ({id}) has asked to be your partner.
          <Action label="Agree" isPrimary run={() => choose({ partner: id })} />
          <Action label="Decline" run={() => leave(id)} />
        </div>
      ))}
      {asked && (
        <div class="row">
          You have asked {asked}, who has yet to agree.
          <Action label="Take that back" run={() => leave(asked)} />
        </div>
      )}
      {!partner && !asked && (
        <Form button="Ask them" onSubmit={choose}>
          <Field
            label="Your partner’s ID or email"
            name="partner"
            autocapitalize="none"
            hint="You may work alone, or in a pair. Your partner must agree on this page."
          />
        </Form>
      )}
    </Section>
  );
}
