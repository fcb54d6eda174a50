/** The analyst's answers, in the forms that the editor takes. */
import { Analyst, explain, type Name, namesAt, type Snapshot } from "../../../analyst/index.ts";
import type { Libraries } from "../../../racket/engine/index.ts";
import { decodeFile } from "../../../racket/engine/saved.ts";
import { headerOf } from "../files/language.ts";
import { WorkFolder } from "./host.ts";
import type { Explained, Note, Project } from "./protocol.ts";
import { MOST_NOTES, noteOf, placeOf } from "./showing.ts";

function analystOf({ path, files }: Project, libraries: Libraries): Snapshot {
  return new Analyst({ libraries }).snapshot(new WorkFolder(files), path);
}

export function mistakesIn(libraries: Libraries, project: Project): Note[] {
  return analystOf(project, libraries).mistakes.slice(0, MOST_NOTES).map(noteOf);
}

export function namesIn(libraries: Libraries, project: Project): Name[] {
  return namesAt(analystOf(project, libraries));
}

/** `offset` is in the text that the editor shows, which leaves out DrRacket's header. */
export function explainIn(
  libraries: Libraries,
  project: Project,
  name: string,
  offset?: number,
): Explained | undefined {
  const { path, files } = project;
  const hidden = headerOf(decodeFile(path, new WorkFolder(files).read(path)).text).length;
  const at = offset === undefined ? undefined : offset + hidden;
  const found = explain(analystOf(project, libraries), name, at);
  return found && { ...found, definition: found.definition && placeOf(found.definition) };
}
