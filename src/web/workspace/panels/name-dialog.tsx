import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isProgram } from "../../../marker/file-names.ts";
import type { Desk } from "../desk.ts";
import { folderOf, freePath, nameOf, pathProblem } from "../files/file.ts";
import { langLine, languageLineOf } from "../files/language.ts";
import type { StoredFile } from "../files/store.ts";
import { Dialog } from "./dialog.tsx";

interface NameDialogProps {
  readonly desk: Desk;
  /** The file to rename. Without it, a new one is made. */
  readonly file?: StoredFile;
  readonly onClose: () => void;
}

/** Asks for a file's name. */
export function NameDialog({ desk, file, onClose }: NameDialogProps): JSX.Element {
  const { shelf, project } = desk;
  const [start] = useState(
    () =>
      file?.path ??
      freePath(
        `${folderOf(project.path)}untitled.rkt`,
        project.files.map(({ path }) => path),
      ),
  );
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(
    () => field.current?.setSelectionRange(folderOf(start).length, start.lastIndexOf(".")),
    [],
  );

  function submit(): boolean {
    const typed = field.current?.value.trim() ?? "";
    const path = nameOf(typed).includes(".") || nameOf(typed) === "" ? typed : `${typed}.rkt`;
    const why =
      pathProblem(path) ?? (shelf.isFree(path, file?.id) ? undefined : "That name is taken.");
    setProblem(why);
    if (why) return false;
    if (file) shelf.change(file.id, { path });
    else create(desk, path);
    return true;
  }

  return (
    <Dialog
      title={file ? "Rename the file" : "New file"}
      action={file ? "Rename" : "Create"}
      onSubmit={submit}
      onClose={onClose}
    >
      <label class="field">
        <span class="label">Name</span>
        <input
          ref={field}
          defaultValue={start}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={problem !== undefined}
        />
      </label>
      <p class={problem ? "problem" : "hint"} role="status">
        {problem ?? "A slash makes a folder: lab2/shapes.rkt."}
      </p>
    </Dialog>
  );
}

/** A new program is in the language of the open one. */
function create(desk: Desk, path: string): void {
  const language = languageLineOf(desk.editor.text)?.language ?? "bsl";
  const content = isProgram(path) ? `${langLine(language)}\n\n` : "";
  desk.open(desk.shelf.add({ path, content }));
  // The dialog gives the focus back as it closes, so the editor must take it after that.
  setTimeout(() => desk.editor.select({ start: content.length, end: content.length }));
}
