import type { JSX } from "preact";
import type { Notices } from "../notices.ts";
import { Dialog } from "./dialog.tsx";

/** The question that the workspace is waiting on, if there is one. */
export function QuestionDialog({ notices }: { readonly notices: Notices }): JSX.Element | null {
  const [question] = notices.questions.value;
  if (!question) return null;
  const { title, text, choices, answer } = question;
  return (
    <Dialog key={question} title={title} actions={choices} onSubmit={() => true} onClose={answer}>
      <p>{text}</p>
    </Dialog>
  );
}
