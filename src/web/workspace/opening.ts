/** Where files that the student opens are put, among those that are there. */
import { isProgram } from "../../marker/file-names.ts";
import { counted } from "../../racket/engine/wording.ts";
import type { Desk } from "./desk.ts";
import { isSameContent, nameOf, type WorkFile } from "./files/file.ts";
import type { Shelf } from "./files/shelf.ts";
import type { StoredFile } from "./files/store.ts";
import { listed } from "./listed.ts";
import type { Notices } from "./notices.ts";
import { WELCOME } from "./welcome.ts";

const REPLACE = "Replace";

/** A file that is being opened, and the one that it may be a newer copy of. */
interface Arrival extends WorkFile {
  readonly old: StoredFile | undefined;
}

/** Adds `files` in `folder`, and opens a program among them. Gives what it did, unless cancelled. */
export async function place(
  desk: Desk,
  notices: Notices,
  files: readonly WorkFile[],
  folder: string,
): Promise<string | undefined> {
  const { shelf } = desk;
  const ordered = files.toSorted((a, b) => Number(isProgram(b.path)) - Number(isProgram(a.path)));
  const arrivals = ordered.map(({ path: within, content }): Arrival => {
    const path = folder + within;
    const other = files.length === 1 ? namesake(shelf, within) : undefined;
    // The same text in another folder is a copy that is wanted here too.
    return {
      path,
      content,
      old:
        shelf.like(path) ?? (other && !isSameContent(other.content, content) ? other : undefined),
    };
  });
  const rivals = arrivals.filter(isRival).map(({ old }) => old?.path as string);
  const choice =
    rivals.length === 0
      ? REPLACE
      : await notices.ask(
          `Replace ${rivals.length === 1 ? rivals[0] : counted(rivals.length, "file")}?`,
          `What you are opening differs from your ${listed(rivals)}. Anything that you replace is kept under Deleted.`,
          [REPLACE, "Keep both"],
        );
  if (choice === undefined) return undefined;
  const opened = `Opened ${counted(files.length, "file")}`;
  if (choice === REPLACE && arrivals.every(({ path, old }) => old || shelf.isFree(path))) {
    desk.open(arrivals.map((arrival) => replacing(shelf, arrival))[0]);
    return `${opened}${rivals.length > 0 ? `, in place of ${listed(rivals)}` : ""}.`;
  }
  if (files.length > 1) return `${opened} in ${desk.addTogether(ordered, "opened")}.`;
  desk.open(shelf.add(arrivals[0] as Arrival));
  return `${opened}, as ${desk.file?.path}.`;
}

/** The only file with the name that `path` had before a browser numbered its download. */
function namesake(shelf: Shelf, path: string): StoredFile | undefined {
  const name = path.replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  const [first, second] = shelf.files.filter((file) => nameOf(file.path) === name);
  return second ? undefined : first;
}

/** The file that a first visit starts with is nobody's work, and gives way unasked. */
function isRival({ content, old }: Arrival): boolean {
  if (!old || isSameContent(old.content, content)) return false;
  return old.content !== WELCOME.content;
}

function replacing(shelf: Shelf, arrival: Arrival): StoredFile {
  const { content, old } = arrival;
  if (!old) return shelf.add(arrival);
  if (isRival(arrival)) shelf.replace(old.id, content);
  else if (!isSameContent(old.content, content)) shelf.change(old.id, { content });
  return old;
}
