/** Files in the browser's database, one record each. Several tabs may use it at once. */
import { createStore, del, promisifyRequest, values } from "idb-keyval";
import { fieldsOf } from "../../shell/storage.ts";
import { isSameContent, type WorkFile } from "./file.ts";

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

export function browserStore(database = "posn.workspace"): Store {
  const records = createStore(database, "files");
  return {
    async load() {
      const all = await values(records);
      const files = all.filter(isStoredFile);
      return { files, unreadable: all.length - files.length };
    },
    save: (file) =>
      records("readwrite", async (store) => {
        // Firefox gives the reason for a failure only at the abort, which idb-keyval does not await.
        const { transaction } = store;
        const old = await promisifyRequest<unknown>(store.get(file.id));
        if (old !== undefined && !(isStoredFile(old) && mayReplace(old, file))) return "conflict";
        store.put({ ...file, revision: file.revision + 1, version: FORMAT_VERSION }, file.id);
        return new Promise<"saved">((resolve, reject) => {
          transaction.oncomplete = () => resolve("saved");
          transaction.onabort = () => reject(transaction.error);
        });
      }),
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
    (typeof content === "string" || content instanceof Uint8Array) &&
    Number.isInteger(revision) &&
    typeof isDeleted === "boolean"
  );
}
