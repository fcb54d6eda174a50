/** Handing in from the workspace. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SubmissionAnswer } from "../../../course/answers.ts";
import type { WorkFile } from "../../workspace/files/file.ts";
import type { Attempt } from "../../workspace/handouts/handout.ts";
import type { PanelProps, Workspace } from "../../workspace/workspace.ts";
import { api, path } from "../api.ts";
import { Trouble } from "../form.tsx";
import { Results } from "../results.tsx";
import { linkTo } from "../route.ts";
import { notHandedIn } from "../uploading.ts";

/** The work that the open file is part of, if that is for one of the course's assignments. */
function attemptIn({ handouts, desk }: Workspace): Attempt | undefined {
  const attempt = handouts.attemptAt(desk.project.path);
  return attempt?.handout.source?.startsWith(`${location.origin}/api/`) ? attempt : undefined;
}

export function HandInButton({ workspace }: PanelProps): JSX.Element | null {
  return attemptIn(workspace) ? (
    <button type="button" onClick={() => workspace.choose("Hand in")}>
      Hand in
    </button>
  ) : null;
}

/**
 * Hands in as soon as it is shown. The server ignores a repeated upload, so doing this twice is
 * harmless.
 */
export function HandInPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, handouts, workers } = workspace;
  const [{ handout, folder }] = useState(() => attemptIn(workspace) as Attempt);
  // If the work is in no folder, leave out the folders of other assignments.
  const reads = (file: string): boolean =>
    file.startsWith(folder) &&
    !handouts.all.value.some(
      (other) =>
        other.folder !== folder &&
        file.startsWith(other.folder) &&
        !folder.startsWith(other.folder),
    );
  const [origin] = useState(() => ({ ...desk.origin, reads, isAbout: () => true }));
  const [receipt, setReceipt] = useState<SubmissionAnswer | Error>();
  const isChanged = desk.staleness(origin) === "changed";

  useEffect(() => {
    const files = origin.files.flatMap((file): WorkFile | [] =>
      reads(file.path) ? { path: file.path.slice(folder.length), content: file.content } : [],
    );
    const address = path`/api/assignments/${handout.name}/submissions`;
    workers.helper
      .ask("zipOf", files)
      .then((zip) => api.send<SubmissionAnswer>("POST", address, new Blob([zip as BlobPart])))
      .catch(notHandedIn)
      .then(setReceipt, (error: Error) => {
        setReceipt(error);
        // The student may have turned to another tool, taking it for done.
        if (workspace.chosen.value.tool !== "Hand in") workspace.notices.show(error.message);
      });
  }, []);

  if (receipt === undefined) return <p role="status">Handing in {handout.title}…</p>;
  if (receipt instanceof Error) return <Trouble>{receipt.message}</Trouble>;
  return (
    <>
      {isChanged && (
        <p class="banner">You have changed your files since. Those changes are not handed in.</p>
      )}
      <Results receipt={receipt} isOwn />
      <a href={`/${linkTo("assignments", handout.name)}`}>
        All your submissions of {handout.title}
      </a>
    </>
  );
}
