/** Files in the browser's database, one record each. Several tabs may use it at once. */
import { createStore, del, update, values } from "idb-keyval";
import { fieldsOf } from "../../shell/storage.ts";
import { isSameContent, pathProblem, type WorkFile } from "./file.ts";

const FORMAT_VERSION = 1;

export interface StoredFile extends WorkFile {
  readonly id: string;
  /** Counts its saves, so that a tab can tell whether another has saved it meanwhile. */
  readonly revision: number;
  readonly isDeleted: boolean;
}

/** Each method rejects if the browser will not keep data, or has no room. */
export interface Store {
  /** `unreadable` counts the records that are damaged or from a later posn. They stay untouched. */
  load(): Promise<{ readonly files: StoredFile[]; readonly unreadable: number }>;
  /** Saves the next revision of `file`, unless that would write over what this tab has not seen. */
  save(file: StoredFile): Promise<"saved" | "conflict">;
  erase(id: string): Promise<void>;
}

export function browserStore(): Store {
  const records = createStore("posn.workspace", "files");
  return {
    async load() {
      const all = await values(records);
      const files = all.filter(isStoredFile);
      return { files, unreadable: all.length - files.length };
    },
    async save(file) {
      let isFree = true;
      const next = { ...file, revision: file.revision + 1, version: FORMAT_VERSION };
      const choose = (old: unknown): unknown => {
        isFree = old === undefined || (isStoredFile(old) && mayReplace(old, file));
        return isFree ? next : old;
      };
      await update(file.id, choose, records);
      return isFree ? "saved" : "conflict";
    },
    erase: (id) => del(id, records),
  };
}

function mayReplace(old: StoredFile, file: StoredFile): boolean {
  if (old.revision === file.revision) return true;
  return old.revision === file.revision + 1 && isSameContent(old.content, file.content);
}

function isStoredFile(record: unknown): record is StoredFile {
  const { version, id, path, content, revision, isDeleted } = fieldsOf(record);
  return (
    version === FORMAT_VERSION &&
    typeof id === "string" &&
    typeof path === "string" &&
    pathProblem(path) === undefined &&
    (typeof content === "string" || content instanceof Uint8Array) &&
    Number.isInteger(revision) &&
    typeof isDeleted === "boolean"
  );
}
