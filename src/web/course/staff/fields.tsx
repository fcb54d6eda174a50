/** The fields that staff's forms have in common. */
import type { JSX } from "preact";
import type { Moment } from "../../../course/answers.ts";
import { Field } from "../form.tsx";

export function Why(): JSX.Element {
  return <Field label="Why" name="why" maxLength={1000} hint="This goes in the log." />;
}

interface MomentProps {
  readonly label: string;
  readonly name: string;
  readonly at?: Moment;
  readonly required?: boolean;
}

/** A date and a time in the viewer's own zone. `momentIn` reads what was typed. */
export function MomentField({ label, name, at, required = false }: MomentProps): JSX.Element {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <Field
      label={`${label} (${timeZone})`}
      name={name}
      type="datetime-local"
      step={at && new Date(at).getSeconds() > 0 ? 1 : 60}
      defaultValue={at && localText(new Date(at))}
      required={required}
    />
  );
}

/** An hour comes twice when the clocks go back, so a field that was not touched keeps its `old` moment. */
export function momentIn(typed: string, old?: Moment): Moment | undefined {
  if (typed === "") return undefined;
  const date = new Date(typed);
  return old && localText(new Date(old)) === localText(date) ? old : date.toISOString();
}

function localText(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** A folder, or a zip of one. */
export function FolderFields(): JSX.Element {
  return (
    <>
      <Field label="A zip of its folder" type="file" accept=".zip" required={false} />
      <Field
        label="Or the folder itself"
        type="file"
        {...{ webkitdirectory: true }}
        required={false}
      />
    </>
  );
}

export function Search(props: { label: string; onInput: (words: string) => void }): JSX.Element {
  return (
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.label}
      onInput={({ currentTarget }) => props.onInput(currentTarget.value.trim().toLowerCase())}
    />
  );
}
