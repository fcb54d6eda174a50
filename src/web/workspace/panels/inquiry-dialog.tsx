/** The dialogs for the outline, for a name's uses, and for renaming it. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inquiry } from "../advising.ts";
import type { Desk } from "../desk.ts";
import type { Place } from "../worker/protocol.ts";
import { Dialog } from "./dialog.tsx";

interface Props<Kind> {
  readonly desk: Desk;
  readonly inquiry: Inquiry & { readonly kind: Kind };
  readonly close: () => void;
}

export function InquiryDialog({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const inquiry = desk.advisor.inquiry.value;
  const close = (): void => {
    desk.advisor.inquiry.value = undefined;
  };
  // Nothing else can have the focus until the dialog is gone.
  useLayoutEffect(() => () => inquiry && queueMicrotask(() => desk.editor.view.focus()), [inquiry]);
  if (!inquiry) return null;
  if (inquiry.kind === "rename") return <Renaming desk={desk} inquiry={inquiry} close={close} />;
  return <Places desk={desk} inquiry={inquiry} close={close} />;
}

function Places({ desk, inquiry: { title, landmarks }, close }: Props<"places">): JSX.Element {
  const choose = (place: Place): void => {
    close();
    desk.goTo(place);
  };
  return (
    <Dialog title={title} actions={["Close"]} onClose={close}>
      <ul class="landmarks">
        {landmarks.map(({ text, place, depth }) => (
          <li key={place} class="landmark" style={{ "--depth": depth }}>
            <button type="button" class="quiet" onClick={() => choose(place)}>
              <code>{text}</code>
              <span class="hint">
                {place.path === desk.file?.path ? "" : `${place.path}, `}line {place.line}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Renaming({ desk, inquiry, close }: Props<"rename">): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => input.current?.select(), []);
  const submit = (): boolean => {
    desk.advisor.rename(inquiry, input.current?.value.trim() ?? "").then(setRefusal);
    return false;
  };
  return (
    <Dialog title={`Rename ${inquiry.name}`} actions={["Rename"]} onSubmit={submit} onClose={close}>
      <label class="field">
        <span class="label">New name</span>
        <input
          ref={input}
          defaultValue={inquiry.name}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={refusal !== undefined}
          onInput={() => setRefusal(undefined)}
        />
      </label>
      <p class={refusal ? "problem" : "hint"} role="status">
        {refusal ?? "It changes wherever it means this, in all of your files."}
      </p>
    </Dialog>
  );
}
