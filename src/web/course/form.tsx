/** Buttons and forms that ask the server for something, once, and say why if it is refused. */
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

export interface Action {
  readonly isBusy: boolean;
  readonly error?: string;
  /** Does nothing while the last work is still under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  // A second click can come before the page is drawn again.
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const error = await work().then(
      () => undefined,
      ({ message }: Error) => message,
    );
    isRunning.current = false;
    setState({ isBusy: false, error });
  }
  return { ...state, run };
}

export function Trouble({ children }: { readonly children?: string }): JSX.Element | null {
  return children ? (
    <p class="notice" role="alert">
      {children}
    </p>
  ) : null;
}

interface FormProps<Name extends string> {
  readonly button: string;
  readonly isPrimary?: boolean;
  /** Gets each field's text by its name. The form is cleared if this succeeds. */
  readonly onSubmit: (values: Record<Name, string>) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

export function Form<Name extends string>(props: FormProps<Name>): JSX.Element {
  const { isBusy, error, run } = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const values = Object.fromEntries(new FormData(form)) as Record<Name, string>;
    run(() => props.onSubmit(values).then(() => form.reset()));
  }
  return (
    <form class="stack" method="post" onSubmit={submit}>
      {props.children}
      <Trouble>{error}</Trouble>
      <div class="row">
        <button type="submit" class={props.isPrimary ? "primary" : ""} aria-disabled={isBusy}>
          {props.button}
        </button>
      </div>
    </form>
  );
}

type FieldProps = InputHTMLAttributes & { readonly label: string; readonly hint?: string };

/** A labelled input, which is required unless it says otherwise. */
export function Field({ label, hint, ...input }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} required aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && (
        <span id={`${id}-hint`} class="hint">
          {hint}
        </span>
      )}
    </div>
  );
}
