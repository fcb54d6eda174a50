/** The workspace's page: its layout, and the events that reach it from the window. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { showPage } from "../shell/page.tsx";
import { Definitions } from "./panels/definitions.tsx";
import { Divider } from "./panels/divider.tsx";
import { FileList } from "./panels/file-list.tsx";
import { InquiryDialog } from "./panels/inquiry-dialog.tsx";
import { NoticeBar } from "./panels/notice-bar.tsx";
import { QuestionDialog } from "./panels/question-dialog.tsx";
import { takeShortcut } from "./panels/shortcuts.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { Tools } from "./panels/tools.tsx";
import { useDrawer } from "./panels/use-drawer.ts";
import type { PanelProps, Workspace } from "./workspace.ts";
import "./styles/layout.css";
import "./styles/files.css";
import "./styles/overlays.css";
import "./styles/editor.css";
import "./styles/code.css";
import "./styles/tools.css";
import "./styles/dated.css";
import "./styles/results.css";
import "./styles/steps.css";
import "./styles/world.css";

/** The editor's part of the room, in percent. A large world wants more for itself. */
const SHARES = { usual: 57, playing: 34 };

function Page({ workspace }: PanelProps): JSX.Element {
  const [shares, setShares] = useState(SHARES);
  const world = workspace.world.shown.value;
  const { tool } = workspace.chosen.value;
  const { showsFiles, toggleFiles, uncoverEditor } = useDrawer(workspace.desk.openId.value);
  // Whether the student last turned to a world rather than to the editor.
  const [isPlaying, setPlaying] = useState(false);
  useLayoutEffect(() => {
    if (world?.status === "playing") setPlaying(true);
  }, [world]);
  useLayoutEffect(() => {
    workspace.desk.editor.view.dom.addEventListener("focusin", () => setPlaying(false));
  }, []);
  const mode = world?.isLarge && tool === "Interactions" ? "playing" : "usual";
  useLayoutEffect(() => workspace.desk.editor.view.focus(), []);
  return (
    <div class="workspace">
      <h1 class="visually-hidden">Workspace</h1>
      <Toolbar workspace={workspace} showsFiles={showsFiles} toggleFiles={toggleFiles} />
      <NoticeBar workspace={workspace} />
      <QuestionDialog notices={workspace.notices} />
      <InquiryDialog desk={workspace.desk} />
      <div class="desk">
        {showsFiles && <FileList workspace={workspace} onPick={uncoverEditor} />}
        <div class="panes" data-playing={isPlaying} style={{ "--share": shares[mode] }}>
          <Definitions workspace={workspace} />
          <Divider
            share={shares[mode]}
            onChange={(share) => setShares({ ...shares, [mode]: share })}
          />
          <Tools workspace={workspace} />
        </div>
      </div>
    </div>
  );
}

/** Pictures that are pasted or dropped on a program go into it. Any other file is opened. */
function takeFiles(event: Event, data: DataTransfer | null, workspace: Workspace): void {
  const files = [...(data?.files ?? [])];
  // Text that is copied from a word processor comes with a picture of itself.
  const isText =
    event.type === "paste" &&
    data?.types.includes("text/plain") &&
    data.types.includes("text/html");
  if (files.length === 0 || isText) return;
  event.preventDefault();
  event.stopPropagation();
  const { view } = workspace.desk.editor;
  const isOnProgram = workspace.canRun && view.dom.contains(event.target as Node);
  if (!isOnProgram || !files.every(({ type }) => type.startsWith("image/"))) {
    workspace.transfers.open(files);
    return;
  }
  if (event instanceof DragEvent)
    view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
  workspace.transfers.insertPictures(files);
}

function listen(workspace: Workspace): void {
  const { shelf } = workspace.desk;
  const first = { capture: true };
  addEventListener("keydown", (event) => takeShortcut(event, workspace), first);
  addEventListener("paste", (event) => takeFiles(event, event.clipboardData, workspace), first);
  addEventListener("drop", (event) => takeFiles(event, event.dataTransfer, workspace), first);
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("hashchange", () => workspace.transfers.openLink());
  addEventListener("hashchange", () => workspace.transfers.openHandoutLink());
  // A tab that the browser had put to sleep heard nothing from the others.
  document.addEventListener("visibilitychange", () => document.hidden || shelf.refresh());
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || workspace.handouts.refresh(),
  );
  addEventListener("beforeunload", (event) => shelf.hasUnsaved && event.preventDefault());
}

/** Fills the page with `workspace`. Resolves once the site's own handouts have come, or failed to. */
export async function showWorkspace(workspace: Workspace): Promise<void> {
  await workspace.start();
  showPage(<Page workspace={workspace} />, workspace.home.links);
  listen(workspace);
  workspace.workers.prepare();
  // The site's own come first, since a link may be to one of them.
  await workspace.handouts.refresh();
  await workspace.transfers.openHandoutLink();
}
