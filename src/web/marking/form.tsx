/** The one form for some words and a number: a comment, an item of the rubric, or an override. */
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_TEXT, MOST_WORTH } from "../../marker/hand/record.ts";
import { signed } from "../../marker/hand/result.ts";
import type { Phrase } from "./answers.ts";
import { focusWork } from "./keys.ts";

interface FormProps {
  readonly textLabel: string;
  /** If this is absent, the form has no field for a number. */
  readonly numberLabel?: string;
  readonly text?: string;
  readonly number?: number;
  /** If this is set, the number must be given, from 0 up to it. */
  readonly most?: number;
  readonly hint?: string;
  readonly phrases?: readonly Phrase[];
  readonly onSave: (text: string, number: number) => void;
  readonly onClose: () => void;
}

const MOST_OFFERED = 6;
const LEADING_WORTH = /^([-+]\d+(?:\.\d+)?)\s+(?=\S)/;

export function Form(props: FormProps): JSX.Element {
  const { most, phrases = [] } = props;
  const [text, setText] = useState(props.text ?? "");
  const [number, setNumber] = useState(String(props.number ?? ""));
  const [chosen, setChosen] = useState(-1);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    form.current?.querySelector(most === undefined ? "textarea" : "input")?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const words = text.toLowerCase().split(/\s+/);
  const offered = phrases
    .filter((phrase) => words.every((word) => phrase.text.toLowerCase().includes(word)))
    .slice(0, MOST_OFFERED);
  const close = (): void => {
    props.onClose();
    focusWork();
  };
  const save = (text: string, number: number): void => {
    props.onSave(text, number);
    close();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const [lead = "", worth = number] = (most === undefined && LEADING_WORTH.exec(text)) || [];
    const rest = text.slice(lead.length).trim();
    if (rest !== "") save(rest, Number(worth));
  };
  const steer = (event: KeyboardEvent): void => {
    const { key, shiftKey, isComposing } = event;
    const phrase = offered[chosen];
    if (isComposing) return;
    if (key === "ArrowDown" && offered.length > 0)
      setChosen(Math.min(offered.length - 1, chosen + 1));
    else if (key === "ArrowUp" && chosen >= 0) setChosen(chosen - 1);
    else if (key !== "Enter" || shiftKey) return;
    else if (phrase) save(phrase.text, phrase.worth);
    else form.current?.requestSubmit();
    event.preventDefault();
  };
  const numberField = props.numberLabel && (
    <label class="number">
      <span class="label">{props.numberLabel}</span>
      <input
        type="number"
        step="0.01"
        min={most === undefined ? -MOST_WORTH : 0}
        max={most ?? MOST_WORTH}
        required={most !== undefined}
        placeholder={most === undefined ? "0" : undefined}
        value={number}
        onInput={(event) => setNumber(event.currentTarget.value)}
      />
    </label>
  );
  return (
    <form
      ref={form}
      class="form"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {most !== undefined && numberField}
      <label class="words">
        <span class="label">{props.textLabel}</span>
        <textarea
          required
          rows={2}
          maxLength={LONGEST_TEXT}
          value={text}
          aria-controls={offered.length > 0 ? id : undefined}
          aria-activedescendant={offered[chosen] && `${id}-${chosen}`}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setChosen(-1);
          }}
          onKeyDown={steer}
        />
      </label>
      {most === undefined && numberField}
      {offered.length > 0 && (
        <div class="phrases" id={id} role="listbox" aria-label="Earlier comments">
          {offered.map((phrase, at) => (
            <button
              key={at}
              id={`${id}-${at}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={at === chosen}
              onClick={() => save(phrase.text, phrase.worth)}
            >
              <Worth worth={phrase.worth} />
              <span>{phrase.text}</span>
              <small>×{phrase.uses}</small>
            </button>
          ))}
        </div>
      )}
      <div class="row">
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
        {props.hint && <span class="hint">{props.hint}</span>}
      </div>
    </form>
  );
}

export function Worth({ worth }: { readonly worth: number }): JSX.Element | null {
  if (worth === 0) return null;
  return <b class={worth < 0 ? "worth bad" : "worth good"}>{signed(worth).replace("-", "−")}</b>;
}
