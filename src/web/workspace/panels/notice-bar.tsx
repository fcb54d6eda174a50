import type { JSX } from "preact";
import type { Notices } from "../notices.ts";
import type { PanelProps } from "../workspace.ts";

const TROUBLES: Readonly<Record<string, string>> = {
  full: "This browser has no more room, so your latest changes are not saved. Download your files, then erase some.",
  blocked: "This browser is not letting the workspace save. Download your files before you leave.",
};

/** Trouble with saving, and the notices. */
export function NoticeBar({ workspace: { notices, desk, transfers } }: PanelProps): JSX.Element {
  const trouble = TROUBLES[desk.shelf.status.value];
  return (
    <div class="notices">
      <div role="alert">
        {trouble && (
          <div class="notice row">
            <p>{trouble}</p>
            <button type="button" onClick={() => transfers.downloadAll()}>
              Download all
            </button>
          </div>
        )}
      </div>
      <Notice notices={notices} />
    </div>
  );
}

/** The latest notice, and what a screen reader is to say. */
export function Notice({ notices }: { readonly notices: Notices }): JSX.Element {
  const notice = notices.shown.value;
  const spoken = notices.spoken.value;
  const dismiss = (): void => (notices.shown.value = undefined);
  const act = (): void => {
    dismiss();
    notice?.action?.run();
  };
  return (
    <>
      <div role="status">
        {notice && (
          <div class="notice toast row">
            <p>{notice.message}</p>
            {notice.action && (
              <button type="button" onClick={act}>
                {notice.action.label}
              </button>
            )}
            <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
              ✕
            </button>
          </div>
        )}
      </div>
      <div class="visually-hidden spoken" aria-live="polite">
        <p key={spoken.count}>{spoken.text}</p>
      </div>
    </>
  );
}
