/** The student's files, by folder, and the ones that they have deleted. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../../racket/engine/wording.ts";
import type { Desk } from "../desk.ts";
import { folderOf, nameOf } from "../files/file.ts";
import type { StoredFile } from "../files/store.ts";
import type { PanelProps } from "../workspace.ts";
import { Dialog } from "./dialog.tsx";
import { NewFileDialog, RenameDialog } from "./name-dialog.tsx";

export function FileList({
  workspace: { desk, transfers },
  onPick,
}: PanelProps & { readonly onPick: () => void }): JSX.Element {
  const all = desk.shelf.all.value;
  const openId = desk.openId.value;
  const [isNaming, setNaming] = useState(false);
  const [managed, setManaged] = useState<string>();
  const { files } = desk.shelf;
  const folders = [...new Set(files.flatMap(({ path }) => foldersAround(path)))].sort();
  // Another tab may delete or rename the folder while its dialog is open.
  if (managed && !folders.includes(managed)) setManaged(undefined);

  function pick(file: StoredFile): void {
    desk.open(file);
    onPick();
  }

  return (
    <nav id="files" class="files pane" aria-label="Files">
      <div class="row">
        <button type="button" onClick={() => setNaming(true)}>
          New
        </button>
        <FilePicker label="Open…" onChoose={(chosen) => transfers.open(chosen)} />
      </div>
      <div class="folders">
        {folders.map((folder) => (
          <div key={folder}>
            {folder && (
              <button
                type="button"
                class="folder"
                title="Rename or delete this folder"
                aria-label={`Rename or delete ${folder}`}
                onClick={() => setManaged(folder)}
              >
                <span>{folder}</span> ⋯
              </button>
            )}
            <ul aria-label={folder || undefined}>
              {files
                .filter(({ path }) => folderOf(path) === folder)
                .map((file) => (
                  <li key={file.id}>
                    <button
                      type="button"
                      aria-current={file.id === openId}
                      title={file.path}
                      onClick={() => pick(file)}
                    >
                      {nameOf(file.path)}
                    </button>
                  </li>
                ))}
            </ul>
          </div>
        ))}
        <Bin desk={desk} deleted={all.filter(({ isDeleted }) => isDeleted)} />
      </div>
      <button type="button" onClick={() => transfers.downloadAll()}>
        Download all
      </button>
      {isNaming && <NewFileDialog desk={desk} onClose={() => setNaming(false)} />}
      {managed && <RenameDialog desk={desk} path={managed} onClose={() => setManaged(undefined)} />}
    </nav>
  );
}

/** Every folder that holds `path`, however deep, so that one with no file of its own is listed too. */
function foldersAround(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAround(folder.slice(0, -1))];
}

function Bin({
  desk,
  deleted,
}: {
  readonly desk: Desk;
  readonly deleted: readonly StoredFile[];
}): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  if (deleted.length === 0) return null;
  const empty = (): boolean => {
    desk.shelf.emptyBin();
    return true;
  };
  return (
    <details class="bin">
      <summary>Deleted ({deleted.length})</summary>
      <ul>
        {deleted.map(({ id, path }) => (
          <li key={id}>
            <button type="button" title={path} onClick={() => desk.restore(id)}>
              Restore {nameOf(path)}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="link" onClick={() => setAsking(true)}>
        Erase for good…
      </button>
      {isAsking && (
        <Dialog
          title={`Erase ${counted(deleted.length, "deleted file")}?`}
          actions={["Erase"]}
          onSubmit={empty}
          onClose={() => setAsking(false)}
        >
          <p>This makes room in the browser, and cannot be undone.</p>
        </Dialog>
      )}
    </details>
  );
}

interface FilePickerProps {
  readonly label: string;
  readonly accept?: string;
  readonly onChoose: (files: File[]) => void;
}

/** A button that lets the student choose files of their own. */
export function FilePicker({ label, accept, onChoose }: FilePickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    onChoose([...(currentTarget.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} multiple hidden onChange={choose} />
    </>
  );
}
