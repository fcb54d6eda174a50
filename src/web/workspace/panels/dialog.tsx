import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  /** The first is the one that Enter takes. */
  readonly actions: readonly string[];
  /** Gives whether the dialog is done with. Without it, the dialog only informs. */
  readonly onSubmit?: (action: string) => boolean;
  /** Gets the action that ended it, unless it was cancelled. */
  readonly onClose: (action?: string) => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is shown. */
export function Dialog({ title, actions, onSubmit, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const action = event.submitter?.textContent ?? "";
    if (onSubmit?.(action) ?? true) dialog.current?.close(action);
  };
  return (
    <dialog
      ref={dialog}
      class="panel"
      aria-labelledby={heading}
      onClose={() => onClose(dialog.current?.returnValue || undefined)}
    >
      <form class="stack" onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="row">
          {actions.map((action, index) => (
            <button key={action} type="submit" class={index === 0 ? "primary" : undefined}>
              {action}
            </button>
          ))}
          {onSubmit && (
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
