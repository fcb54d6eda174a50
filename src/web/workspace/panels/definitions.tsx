/** The editor's pane: the open file's name and language, its text, and what is wrong with it. */
import { redo, undo } from "@codemirror/commands";
import type { JSX } from "preact";
import { LEVEL_TITLES, LEVELS } from "../../../racket/engine/levels.ts";
import type { Desk } from "../desk.ts";
import { headerOf, inLanguage, languageLineOf, teachpacksOf } from "../files/language.ts";
import { listed } from "../listed.ts";
import type { PanelProps } from "../workspace.ts";
import { Mount } from "./mount.tsx";

const LANGUAGES: ReadonlyMap<string, string> = new Map([
  ...LEVELS.map((level): [string, string] => [level, LEVEL_TITLES[level]]),
  ["racket", "Racket"],
]);

export function Definitions({ workspace }: PanelProps): JSX.Element {
  const { desk } = workspace;
  const openId = desk.openId.value;
  const status = desk.shelf.status.value;
  const { file } = desk;
  const { Saved = SavedHere } = workspace.home;
  const deleted = file ? undefined : desk.shelf.find(openId);
  const isText = typeof file?.content === "string";
  return (
    <section class="definitions pane" aria-label="Editor">
      <header>
        <h2>{file?.path ?? "No file"}</h2>
        {status === "saved" || status === "saving" ? (
          <Saved />
        ) : (
          <span class="hint">Not saved</span>
        )}
        {workspace.canRun && <LanguageMenu desk={desk} text={file?.content as string} />}
      </header>
      {workspace.canRun && <Settings text={file?.content as string} />}
      <Mount node={desk.editor.view.dom} class="editor" hidden={!isText} />
      {!isText && (
        <p class="blank" role="status">
          {file ? (
            <>
              This file is not text. If it is a picture, a program beside it can show it with{" "}
              <code>(bitmap "NAME")</code>.
            </>
          ) : deleted ? (
            <>
              {deleted.path} was deleted in another tab.{" "}
              <button type="button" class="link" onClick={() => desk.restore(deleted.id)}>
                Restore it
              </button>
            </>
          ) : (
            "Make a new file, open one of your own, or start from a handout."
          )}
        </p>
      )}
      {isText && <Footer desk={desk} isProgram={workspace.canRun} />}
    </section>
  );
}

function LanguageMenu({ desk, text }: { readonly desk: Desk; readonly text: string }): JSX.Element {
  const language = languageLineOf(text)?.language ?? "";
  const change = (chosen: string): void => desk.editor.rewrite(inLanguage(text, chosen));
  return (
    <select
      aria-label="Language"
      value={language}
      onChange={(event) => change(event.currentTarget.value)}
    >
      {!LANGUAGES.has(language) && (
        <option value={language}>{language || "Choose a language"}</option>
      )}
      {[...LANGUAGES].map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** What DrRacket's header says, besides the language. */
function Settings({ text }: { readonly text: string }): JSX.Element | null {
  const header = headerOf(text);
  if (header === "") return null;
  const teachpacks = listed(teachpacksOf(header));
  return (
    <p class="hint settings">
      The file begins with DrRacket’s settings{teachpacks && `, which load ${teachpacks}`}.
    </p>
  );
}

/** An underline alone would not do: on a tablet nothing hovers, and it may be out of sight. */
function Footer({
  desk,
  isProgram,
}: {
  readonly desk: Desk;
  readonly isProgram: boolean;
}): JSX.Element {
  const mistake = desk.mistake.value;
  const place = mistake?.place;
  return (
    <footer>
      {mistake && (
        <button type="button" class="mistake" onClick={() => place && desk.goTo(place)}>
          {place && place.path === desk.file?.path && `Line ${place.line}: `}
          {mistake.message}
        </button>
      )}
      <span id="leaving" class="hint" hidden={mistake !== undefined}>
        {isProgram && "Tab indents. Escape and then Tab leaves the editor."}
      </span>
      <span class="history">
        <button type="button" class="quiet" onClick={() => undo(desk.editor.view)}>
          Undo
        </button>
        <button type="button" class="quiet" onClick={() => redo(desk.editor.view)}>
          Redo
        </button>
      </span>
    </footer>
  );
}

function SavedHere(): JSX.Element {
  return <span class="hint is-saved">Saved as you type</span>;
}
