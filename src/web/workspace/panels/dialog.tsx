import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  readonly action: string;
  /** Gives whether the dialog is done with. Without it, the dialog only informs. */
  readonly onSubmit?: () => boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is shown. */
export function Dialog({ title, action, onSubmit, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (onSubmit?.() ?? true) dialog.current?.close();
  };
  return (
    <dialog ref={dialog} class="panel" aria-labelledby={heading} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="row">
          <button type="submit" class="primary">
            {action}
          </button>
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
