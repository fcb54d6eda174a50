/** Buttons and forms that ask the server for something, once, and say why if it is refused. */
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface Attempt {
  readonly isBusy: boolean;
  readonly error?: string;
  /** Does nothing while the last work is still under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, "run">>({ isBusy: false });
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

interface ActionProps {
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly run: () => Promise<unknown>;
}

export function Action({ label, isPrimary, run }: ActionProps): JSX.Element {
  const attempt = useAttempt();
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "primary" : ""}
        aria-disabled={attempt.isBusy}
        onClick={() => attempt.run(run)}
      >
        {label}
      </button>
      <Trouble>{attempt.error}</Trouble>
    </>
  );
}

/** A form that is folded away until it is wanted. */
export function Folded(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="folded">
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

interface FormProps<Name extends string> {
  readonly button: string;
  readonly isPrimary?: boolean;
  /** Gets each field's text by its name, and the chosen files. The form is cleared if this succeeds. */
  readonly onSubmit: (values: Record<Name, string>, files: File[]) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

export function Form<Name extends string>(props: FormProps<Name>): JSX.Element {
  const { isBusy, error, run } = useAttempt();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const values = Object.fromEntries(new FormData(form)) as Record<Name, string>;
    const files = [...form.querySelectorAll("input")].flatMap((input) => [...(input.files ?? [])]);
    run(async () => {
      await props.onSubmit(values, files);
      form.reset();
    });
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

export function Check({ label, name }: { label: string; name: string }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} /> {label}
    </label>
  );
}

export function Message({ label, name }: { label: string; name: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} name={name} required rows={4} maxLength={5000} />
    </div>
  );
}

interface SelectProps {
  readonly label: string;
  readonly name: string;
  /** The words for each value. */
  readonly options: Readonly<Record<string, string>>;
  readonly chosen?: string;
}

export function Select({ label, name, options, chosen }: SelectProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} name={name}>
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value} selected={value === chosen}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
