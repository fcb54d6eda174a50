/** Run and Stop, and what can be done with the open file. */
import { toggleComment } from "@codemirror/commands";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shell/icon.tsx";
import { indentAll } from "../editor/editing.ts";
import { find } from "../editor/editor.ts";
import type { StoredFile } from "../files/store.ts";
import type { PanelProps } from "../workspace.ts";
import { FilePicker } from "./file-list.tsx";
import { Menu } from "./menu.tsx";
import { RenameDialog } from "./name-dialog.tsx";
import { ShortcutsDialog } from "./shortcuts.tsx";

interface ToolbarProps extends PanelProps {
  readonly showsFiles: boolean;
  readonly toggleFiles: () => void;
}

export function Toolbar({ workspace, showsFiles, toggleFiles }: ToolbarProps): JSX.Element {
  const { desk, activity, checking, transfers } = workspace;
  const isBusy = activity.isBusy.value || checking.isBusy.value;
  const { file } = desk;
  const { HandInButton } = workspace.home;
  const handout = workspace.handouts.attemptAt(desk.project.path)?.handout;
  return (
    <div class="toolbar row">
      <button type="button" aria-expanded={showsFiles} aria-controls="files" onClick={toggleFiles}>
        <Icon name="files" /> Files
      </button>
      <button
        type="button"
        class="primary"
        title="Ctrl-R"
        disabled={!workspace.canRun}
        onClick={() => workspace.run()}
      >
        <Icon name="run" /> Run
      </button>
      <button
        type="button"
        class="stop"
        title="Ctrl-B"
        aria-disabled={!isBusy}
        onClick={() => workspace.stop()}
      >
        <Icon name="stop" /> Stop
      </button>
      {handout?.isPractice && (
        <button type="button" onClick={() => workspace.begin(handout)}>
          Exercises
        </button>
      )}
      {workspace.canUse("Bugs") && (
        <button
          type="button"
          title="See which bugs your tests would miss"
          onClick={() => workspace.choose("Bugs")}
        >
          Plant bugs
        </button>
      )}
      {workspace.canUse("Public tests") && (
        <button type="button" onClick={() => workspace.choose("Public tests")}>
          Public tests
        </button>
      )}
      {HandInButton && <HandInButton workspace={workspace} />}
      {file && (
        <div class="row end">
          <button type="button" class="if-wide" onClick={() => transfers.share(file)}>
            Share
          </button>
          <button type="button" class="if-wide" onClick={() => transfers.download(file)}>
            Download
          </button>
          <More key={file.id} workspace={workspace} file={file} />
        </div>
      )}
    </div>
  );
}

function More({ workspace, file }: PanelProps & { readonly file: StoredFile }): JSX.Element {
  const { desk, transfers } = workspace;
  const [dialog, setDialog] = useState<"rename" | "shortcuts">();
  const close = (): void => setDialog(undefined);
  const item = (label: string, action: () => void): JSX.Element => (
    <button type="button" onClick={action}>
      {label}
    </button>
  );
  return (
    <>
      <Menu label="More">
        <div class="if-narrow">
          {item("Share", () => transfers.share(file))}
          {item("Download", () => transfers.download(file))}
        </div>
        {typeof file.content === "string" && item("Find and replace", () => find(desk.editor.view))}
        {workspace.canRun && (
          <>
            {item("Indent everything", () => desk.editor.perform(indentAll))}
            {item("Comment or uncomment", () => desk.editor.perform(toggleComment))}
            {item("Outline", () => desk.advisor.showOutline())}
            {item("Find a name’s uses", () => desk.advisor.showUses())}
            {item("Change a name everywhere…", () => desk.advisor.startRenaming())}
            <FilePicker
              label="Insert a picture…"
              accept="image/*"
              onChoose={(chosen) => transfers.insertPictures(chosen)}
            />
          </>
        )}
        {item("Rename…", () => setDialog("rename"))}
        {item("Delete", () => desk.remove([file], file.path))}
        {item("Shortcuts", () => setDialog("shortcuts"))}
      </Menu>
      {dialog === "rename" && <RenameDialog desk={desk} path={file.path} onClose={close} />}
      {dialog === "shortcuts" && <ShortcutsDialog onClose={close} />}
    </>
  );
}
