/** Errors, failed tests and remarks, each with a link to its place. */
import type { JSX } from "preact";
import { DrawnImage } from "../drawn.tsx";
import { nameOf } from "../files/file.ts";
import type { Note, Place } from "../worker/protocol.ts";

interface NoteProps {
  readonly note: Note;
  readonly goTo: (place: Place) => void;
  /** By default it is something wrong. */
  readonly tone?: "wrong" | "advice";
}

export function NoteCard({ note, goTo, tone = "wrong" }: NoteProps): JSX.Element {
  return (
    <div class={`note ${tone}`}>
      <NoteBody note={note} goTo={goTo} />
    </div>
  );
}

function NoteBody({ note, goTo }: NoteProps): JSX.Element {
  const { message, place, hint, details = [], picture, cause } = note;
  return (
    <>
      <p class="message">
        {place && place.path !== "interactions" && (
          <button type="button" class="link" onClick={() => goTo(place)}>
            {nameOf(place.path)}:{place.line}
          </button>
        )}
        <span>{message}</span>
      </p>
      {details.length > 0 && <pre>{details.join("\n")}</pre>}
      {picture && <DrawnImage drawn={picture} />}
      {cause && <NoteBody note={cause} goTo={goTo} />}
      {hint && <p class="hint">{hint}</p>}
    </>
  );
}
