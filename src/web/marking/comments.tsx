/** A marker's comments: on a line, or on the whole answer. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../marker/hand/protocol.ts";
import type { Comment } from "../../marker/hand/result.ts";
import { phrasesIn } from "./answers.ts";
import { Form, Worth } from "./form.tsx";
import { focusWork } from "./keys.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly answer: Answer;
}

const LABELS = { textLabel: "Comment", numberLabel: "Worth" };

interface NewProps extends Props {
  readonly place?: Pick<Comment, "file" | "line">;
  readonly onClose: () => void;
}

export function NewComment({ session, answer, place, onClose }: NewProps): JSX.Element {
  const phrases = phrasesIn(session.all());
  const add = (text: string, worth: number): void =>
    session.change({
      comments: [...session.judgmentOf(answer).comments, { text, worth, ...place }],
    });
  const hint = `Start with -2 to take two marks off.${phrases.length > 0 ? " ↓ picks an earlier comment." : ""}`;
  return <Form {...LABELS} hint={hint} phrases={phrases} onSave={add} onClose={onClose} />;
}

interface CardProps extends Props {
  readonly comment: Comment;
  readonly showsPlace?: boolean;
}

export function CommentCard({ session, answer, comment, showsPlace }: CardProps): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const { text, worth, file, line } = comment;
  const replace = (...others: Comment[]): void => {
    const { comments } = session.judgmentOf(answer);
    const at = comments.findIndex(
      (it) => it.text === text && it.worth === worth && it.file === file && it.line === line,
    );
    if (at >= 0) session.change({ comments: comments.toSpliced(at, 1, ...others) });
    focusWork();
  };
  if (isEditing) {
    const save = (text: string, worth: number): void => replace({ ...comment, text, worth });
    return (
      <Form
        {...LABELS}
        text={text}
        number={worth}
        onSave={save}
        onClose={() => setEditing(false)}
      />
    );
  }
  return (
    <div class="comment">
      <Worth worth={worth} />
      <p>
        {showsPlace && line && <span class="hint">Line {line}: </span>}
        {text}
      </p>
      <button type="button" class="link" onClick={() => setEditing(true)}>
        Edit
      </button>
      <button type="button" class="link" onClick={() => replace()}>
        Remove
      </button>
    </div>
  );
}
