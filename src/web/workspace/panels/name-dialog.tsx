/** The dialogs that name a new file, and rename a file or a folder. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isProgram } from "../../../marker/file-names.ts";
import type { Desk } from "../desk.ts";
import { clashes, extensionOf, folderOf, freePath, nameOf, pathProblem } from "../files/file.ts";
import { langLine, languageLineOf } from "../files/language.ts";
import { mendedFor, movesOf } from "../files/moves.ts";
import { listed } from "../listed.ts";
import { Dialog } from "./dialog.tsx";

interface Props {
  readonly desk: Desk;
  readonly onClose: () => void;
}

const TAKEN = "That name is taken.";
const DELETE = "Delete the folder";

export function NewFileDialog({ desk, onClose }: Props): JSX.Element {
  const taken = desk.shelf.files.map(({ path }) => path);
  const [typed, setTyped] = useState(() =>
    freePath(`${folderOf(desk.project.path)}untitled.rkt`, taken),
  );
  const [problem, setProblem] = useState<string>();
  const path = withExtension(typed.trim(), ".rkt");

  function submit(): boolean {
    const why = pathProblem(path) ?? (desk.shelf.isFree(path) ? undefined : TAKEN);
    setProblem(why);
    if (!why) create(desk, path);
    return !why;
  }

  return (
    <Dialog title="New file" actions={["Create"]} onSubmit={submit} onClose={onClose}>
      <NameField
        typed={typed}
        path={path}
        problem={problem}
        onInput={(text) => {
          setTyped(text);
          setProblem(undefined);
        }}
      />
    </Dialog>
  );
}

/** `path` is a file's, or a folder's with its final slash. */
export function RenameDialog({
  desk,
  path: old,
  onClose,
}: Props & { readonly path: string }): JSX.Element {
  const { shelf } = desk;
  const isFolder = old.endsWith("/");
  const from = old.replace(/\/$/, "");
  const [typed, setTyped] = useState(from);
  const [problem, setProblem] = useState<string>();
  const [isMending, setMending] = useState(true);
  const usual = extensionOf(old) || (typeof shelf.at(old)?.content === "string" ? ".rkt" : "");
  const to = isFolder ? typed.trim().replace(/\/$/, "") : withExtension(typed.trim(), usual);
  const moves = movesOf(shelf.files, from, to);
  const moving = shelf.files.filter(({ path }) => moves.has(path));
  const mended = to === from || pathProblem(to) ? [] : mendedFor(shelf.files, moves);

  function submit(action: string): boolean {
    if (action === DELETE) {
      desk.remove(moving, old);
      return true;
    }
    const paths = [...moves.values()];
    const isTaken = shelf.files.some(
      (file) => !moves.has(file.path) && paths.some((path) => clashes(path, file.path)),
    );
    const why = [to, ...paths].map(pathProblem).find(Boolean) ?? (isTaken ? TAKEN : undefined);
    setProblem(why);
    if (why) return false;
    for (const { id, content } of isMending ? mended : []) shelf.change(id, { content });
    for (const { id, path } of moving) shelf.change(id, { path: moves.get(path) });
    return true;
  }

  return (
    <Dialog
      title={`Rename ${old}`}
      actions={isFolder ? ["Rename", DELETE] : ["Rename"]}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField
        typed={typed}
        path={to}
        problem={problem}
        onInput={(text) => {
          setTyped(text);
          setProblem(undefined);
        }}
      />
      {mended.length > 0 && (
        <label class="check">
          <input
            type="checkbox"
            checked={isMending}
            onChange={(event) => setMending(event.currentTarget.checked)}
          />
          Mend the requires and other paths in {listed(mended.map(({ path }) => path))}
        </label>
      )}
    </Dialog>
  );
}

interface NameFieldProps {
  readonly typed: string;
  /** What that will be taken for. */
  readonly path: string;
  readonly problem: string | undefined;
  readonly onInput: (typed: string) => void;
}

function NameField({ typed, path, problem, onInput }: NameFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(
    () =>
      field.current?.setSelectionRange(
        folderOf(typed).length,
        typed.length - extensionOf(typed).length,
      ),
    [],
  );
  const hint = path === typed ? "A slash makes a folder: lab2/shapes.rkt." : `It will be ${path}.`;
  return (
    <>
      <label class="field">
        <span class="label">Name</span>
        <input
          ref={field}
          value={typed}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={problem !== undefined}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class={problem ? "problem" : "hint"} role="status">
        {problem ?? hint}
      </p>
    </>
  );
}

function withExtension(path: string, extension: string): string {
  return extensionOf(path) || /^\.|^$/.test(nameOf(path)) ? path : path + extension;
}

/** A new program is in the language of the open one. */
function create(desk: Desk, path: string): void {
  const open = desk.file?.content;
  const language = (typeof open === "string" && languageLineOf(open)?.language) || "bsl";
  const content = isProgram(path) ? `${langLine(language)}\n\n` : "";
  desk.open(desk.shelf.add({ path, content }));
  // The dialog gives the focus back as it closes, so the editor must take it after that.
  setTimeout(() => desk.editor.select({ start: content.length, end: content.length }));
}
