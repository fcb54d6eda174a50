import { signal } from "@preact/signals";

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
  readonly shown = signal<Notice>();
  /** For a screen reader alone. The count lets the same words be said again. */
  readonly spoken = signal({ text: "", count: 0 });
  /** The first is the one that is being asked. */
  readonly questions = signal<readonly Question[]>([]);

  ask(title: string, text: string, choices: readonly string[]): Promise<string | undefined> {
    return new Promise((resolve) => {
      const question: Question = {
        title,
        text,
        choices,
        answer: (choice) => {
          this.questions.value = this.questions.value.filter((other) => other !== question);
          resolve(choice);
        },
      };
      this.questions.value = [...this.questions.value, question];
    });
  }

  show(message: string, action?: Notice["action"]): void {
    this.shown.value = { message, action };
  }

  /** Shows news that needs no answer, for a short while. */
  flash(message: string): void {
    const notice = { message };
    this.shown.value = notice;
    setTimeout(() => {
      if (this.shown.value === notice) this.shown.value = undefined;
    }, FLASH_MS);
  }

  announce(text: string): void {
    this.spoken.value = {
      text: text.slice(0, LONGEST_ANNOUNCEMENT),
      count: this.spoken.value.count + 1,
    };
  }
}
