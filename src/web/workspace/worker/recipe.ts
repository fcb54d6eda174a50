/** The design recipe's templates and review. */
import { type Libraries, Loader, type Run } from "../../../racket/engine/index.ts";
import { decodeFile } from "../../../racket/engine/saved.ts";
import { review, templatesFor } from "../../../recipe/index.ts";
import { LIMITS, quietHost, WorkFolder } from "./host.ts";
import type { Note, Place, Project } from "./protocol.ts";
import { noteOf, placeOf } from "./showing.ts";

export interface ShownTemplates {
  readonly templates: readonly {
    readonly type: string;
    readonly code: string;
    readonly place: Place;
    readonly name: string;
    readonly definition: string;
    readonly calls: readonly string[];
    readonly existing?: { readonly place: Place; readonly isSame: boolean };
  }[];
  readonly problems: readonly Note[];
}

export interface ShownReview {
  readonly remarks: readonly Note[];
  /** Why the tests could not all run. */
  readonly error?: Note;
}

export function templatesOf({ path, files }: Project): ShownTemplates {
  const { templates, problems } = templatesFor(decodeFile(path, new WorkFolder(files).read(path)));
  return {
    templates: templates.map(({ span, existing, ...template }) => ({
      ...template,
      place: placeOf(span),
      existing: existing && { place: placeOf(existing.span), isSame: existing.isSame },
    })),
    problems: problems.map(noteOf),
  };
}

export async function reviewOf(
  { path, files }: Project,
  libraries: Libraries,
  onStart: (run: Run) => void,
): Promise<ShownReview> {
  const host = quietHost(files);
  const loader = new Loader(host.files, { libraries, coverage: true });
  const file = { name: path, content: host.files.read(path), folder: host.files.folderOf(path) };
  const { remarks, error } = await review(file, loader, { host, limits: LIMITS, onStart });
  return { remarks: remarks.map(noteOf), error: error && noteOf(error) };
}
