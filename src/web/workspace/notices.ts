import { Observable } from "./observable.ts";

export interface Notice {
  readonly message: string;
  /** Something to offer beside it, such as undoing what it reports. */
  readonly action?: { readonly label: string; run(): void };
}

/** A choice that the student must make before something can go on. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly string[];
  /** With no choice, it was cancelled. */
  answer(choice?: string): void;
}

const FLASH_MS = 6000;
const LONGEST_ANNOUNCEMENT = 600;

/** What the workspace has to say, apart from a program's results. */
export class Notices {
  /** It stays until it is dismissed or another comes. */
  readonly shown = new Observable<Notice | undefined>(undefined);
  /** For a screen reader alone. The count lets the same words be said again. */
  readonly spoken = new Observable({ text: "", count: 0 });
  /** The first is the one that is being asked. */
  readonly questions = new Observable<readonly Question[]>([]);

  ask(title: string, text: string, choices: readonly string[]): Promise<string | undefined> {
    return new Promise((resolve) => {
      const question: Question = {
        title,
        text,
        choices,
        answer: (choice) => {
          this.questions.set(this.questions.value.filter((other) => other !== question));
          resolve(choice);
        },
      };
      this.questions.set([...this.questions.value, question]);
    });
  }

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
