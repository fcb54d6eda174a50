/** The handouts that the browser keeps, by folder. They are apart from the student's files. */
import { createStore, del, type UseStore, update, values } from "idb-keyval";
import { fieldsOf } from "../../shell/storage.ts";
import type { Handout } from "./handout.ts";

const FORMAT_VERSION = 1;

export type StoredHandout = Pick<Handout, "folder" | "bytes" | "source">;

/** Each method rejects if the browser will not keep data. A newer posn's records stay untouched. */
export class HandoutStore {
  private readonly records: UseStore;

  constructor(database = "posn.handouts") {
    this.records = createStore(database, "handouts");
  }

  async load(): Promise<StoredHandout[]> {
    return (await values(this.records)).filter(isStored);
  }

  async save({ folder, bytes, source }: StoredHandout): Promise<void> {
    const record = { version: FORMAT_VERSION, folder, bytes, source };
    await update(
      folder,
      (old) => (old === undefined || isStored(old) ? record : old),
      this.records,
    );
  }

  async erase(folder: string): Promise<void> {
    await del(folder, this.records);
  }
}

function isStored(record: unknown): record is StoredHandout {
  const { version, folder, bytes } = fieldsOf(record);
  return version === FORMAT_VERSION && typeof folder === "string" && bytes instanceof Uint8Array;
}
