import { Observable } from "./observable.ts";

export interface Notice {
  readonly message: string;
  /** Something to offer beside it, such as undoing what it reports. */
  readonly action?: { readonly label: string; run(): void };
}

const FLASH_MS = 6000;
const LONGEST_ANNOUNCEMENT = 600;

/** What the workspace has to say, apart from a program's results. */
export class Notices {
  /** It stays until it is dismissed or another comes. */
  readonly shown = new Observable<Notice | undefined>(undefined);
  /** For a screen reader alone. The count lets the same words be said again. */
  readonly spoken = new Observable({ text: "", count: 0 });

  show(message: string, action?: Notice["action"]): void {
    this.shown.set({ message, action });
  }

  /** Shows news that needs no answer, for a short while. */
  flash(message: string): void {
    const notice = { message };
    this.shown.set(notice);
    setTimeout(() => this.shown.value === notice && this.shown.set(undefined), FLASH_MS);
  }

  announce(text: string): void {
    this.spoken.set({
      text: text.slice(0, LONGEST_ANNOUNCEMENT),
      count: this.spoken.value.count + 1,
    });
  }
}
