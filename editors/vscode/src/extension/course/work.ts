/** Which folder and which handout a command is meant for. */
import { basename, dirname } from "node:path";
import * as vscode from "vscode";
import { diskFiles } from "../../../../../src/node/files.ts";
import { fileFrom } from "../../../../../src/web/workspace/files/disk.ts";
import type { Work } from "../../messages.ts";
import { attempt } from "../attempt.ts";
import { diskPathOf } from "../documents.ts";
import { workPathOf } from "../paths.ts";
import type { Unsaved } from "../snapshot.ts";
import { type FoundHandout, handoutIn, handoutsAround, workFolderOf, workIn } from "./handouts.ts";

/** The folder that `uri` is, or that it is in. */
export function folderAt(uri = vscode.workspace.workspaceFolders?.[0]?.uri): string {
  if (!uri || uri.scheme === "untitled")
    throw new Error("Save your work in a folder, and open it.");
  const path = diskPathOf(uri).replace(/(?<=[^:/])[/\\]$/, "");
  return diskFiles.kind(path) === "folder" ? path : dirname(path);
}

/** The work around `start`, as it is in the editor. Absent if the student chooses no handout. */
export async function workAround(
  start: string,
  unsaved: Unsaved,
  memory: vscode.Memento,
): Promise<Work | undefined> {
  const handout = await handoutFor(start, memory);
  if (!handout) return undefined;
  const folder = workFolderOf(handout, start) ?? start;
  await memory.update(keyOf(folder), handout.file);
  const top = `${workPathOf(folder)}/`;
  const edited = new Map([...unsaved].map(([file, text]) => [workPathOf(file), text]));
  const files = [...(await workIn(folder))].map(([name, bytes]) => {
    const path = top + name;
    const stored = attempt(() => fileFrom(path, bytes as Uint8Array).content) ?? bytes;
    return { path, content: edited.get(path) ?? stored };
  });
  return { handout: handout.bytes, title: handout.title, folder: top, files };
}

function keyOf(folder: string): string {
  return `handout of ${folder}`;
}

async function handoutFor(
  start: string,
  memory: vscode.Memento,
): Promise<FoundHandout | undefined> {
  const found = handoutsAround(start);
  const fitting = found.filter((each) => workFolderOf(each, start));
  if (fitting.length === 1) return fitting[0];
  // The marker may find the work under another name.
  if (found.length === 1 && found.every(({ file }) => dirname(file) === start)) return found[0];
  const earlier = attempt(() => handoutIn(memory.get(keyOf(start), "")));
  if (earlier && workFolderOf(earlier, start)) return earlier;
  const items = found.map((handout) => ({
    label: handout.title,
    description: handout.file,
    handout,
  }));
  const other = { label: "Choose the handout’s zip file…", handout: undefined };
  const title = `Which handout is ${basename(start)} for?`;
  const choice = await vscode.window.showQuickPick([...items, other], { title });
  if (choice !== other) return choice?.handout;
  const [zip] =
    (await vscode.window.showOpenDialog({ title, filters: { Handouts: ["zip"] } })) ?? [];
  return zip && handoutIn(zip.fsPath);
}
