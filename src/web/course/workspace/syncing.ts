/** Keeps a browser's files and the course's drafts the same. Where both have changed, both are kept. */
import { createStore, del, entries, get, set, type UseStore } from "idb-keyval";
import type { DraftRow, DraftState } from "../../../course/drafts.ts";
import { freePath, isSameContent } from "../../workspace/files/file.ts";
import { newId } from "../../workspace/files/shelf.ts";
import type { Store, StoredFile } from "../../workspace/files/store.ts";
import { api, path } from "../api.ts";
import { bytesOf, contentOf } from "./sealed.ts";

/** The draft's revision and the file's own, when the two were last the same. */
interface Agreement {
  readonly base: number;
  readonly edit: number;
}

export interface Outcome {
  /** Whether the browser's files have changed. */
  readonly isChanged: boolean;
  /** What the student must be told. */
  readonly news: readonly string[];
}

/** The key, among the IDs of files, of this browser's own name. */
const WRITER = "";

export class Syncing {
  private readonly agreements: UseStore;

  constructor(
    private readonly files: Store,
    private readonly name: string,
  ) {
    this.agreements = createStore(`${name}.agreements`, "agreements");
  }

  /** Takes in what other computers have saved. Tabs share the files, so they take turns. */
  pull(): Promise<Outcome> {
    return navigator.locks.request(this.name, async () => {
      const rows = await api.get<DraftRow[]>("/api/drafts");
      const { files, agreed, writer } = await this.read();
      const news: string[] = [];
      let isChanged = false;
      // A course that was restored from a backup may have lost a draft.
      for (const id of agreed.keys()) if (!rows.some((row) => row.id === id)) await this.forget(id);
      for (const row of rows) {
        const [file, agreement] = [files.find(({ id }) => id === row.id), agreed.get(row.id)];
        if (row.revision === agreement?.base) continue;
        if (file && row.writer === writer && row.edit <= file.revision) {
          await this.agree(row.id, row.revision, row.edit);
        } else if (file && row.revision < (agreement?.base ?? 0)) {
          await this.agree(row.id, row.revision, 0);
        } else if (file && file.revision !== agreement?.edit) {
          news.push(...(await this.keepBoth(file, row, files)));
          isChanged = true;
        } else if (file || agreement || row.state !== "erased") {
          await this.take(row, file);
          isChanged = true;
        }
      }
      return { isChanged, news };
    });
  }

  /** Sends what has changed here. Throws the first refusal, once every file has been tried. */
  push(): Promise<void> {
    return navigator.locks.request(this.name, async () => {
      const { files, agreed, writer, unreadable } = await this.read();
      const send = async (file: StoredFile, state: DraftState): Promise<number> => {
        const { id, revision: edit, content } = file;
        const [base, isText] = [agreed.get(id)?.base ?? 0, String(typeof content === "string")];
        const address = path`/api/drafts/${id}?base=${base}&edit=${edit}&writer=${writer}&path=${file.path}&isText=${isText}&state=${state}`;
        const body = new Blob([bytesOf(content) as BlobPart]);
        return (await api.send<{ revision: number }>("PUT", address, body)).revision;
      };
      const refusals: unknown[] = [];
      const refused = (error: unknown): void => void refusals.push(error);
      for (const [id, { edit }] of agreed) {
        if (unreadable > 0 || files.some((file) => file.id === id)) continue;
        const blank = { id, revision: edit + 1, path: "", content: "", isDeleted: true };
        await send(blank, "erased").then(() => this.forget(id), refused);
      }
      // Send new files first: one may be the only copy of a draft that a later write replaces.
      const inOrder = files.toSorted((a, b) => Number(agreed.has(a.id)) - Number(agreed.has(b.id)));
      for (const file of inOrder) {
        if (file.revision === agreed.get(file.id)?.edit) continue;
        await send(file, file.isDeleted ? "deleted" : "kept").then(
          (base) => this.agree(file.id, base, file.revision),
          refused,
        );
      }
      if (refusals.length > 0) throw refusals[0];
    });
  }

  private async take(row: DraftRow, file: StoredFile | undefined): Promise<void> {
    if (row.state === "erased") {
      await this.files.erase(row.id);
      return this.forget(row.id);
    }
    const revision = file?.revision ?? 0;
    // If the student has typed meanwhile, the next pull finds that both have changed.
    if ((await this.files.save({ ...(await fileOf(row)), revision })) === "saved")
      await this.agree(row.id, row.revision, revision + 1);
  }

  /** The student may be typing in `ours`, so it stays as it is and the other becomes a copy. */
  private async keepBoth(
    ours: StoredFile,
    row: DraftRow,
    files: readonly StoredFile[],
  ): Promise<string[]> {
    const theirs = await fileOf(row);
    const isNeeded = row.state !== "erased" && !isSameContent(ours.content, theirs.content);
    const taken = files.map((file) => file.path);
    const copy = { ...theirs, id: newId(), path: freePath(theirs.path, taken) };
    if (isNeeded) await this.files.save(copy);
    await this.agree(row.id, row.revision, 0);
    return isNeeded && !copy.isDeleted
      ? [`${theirs.path} was changed on another computer too. That version is now ${copy.path}.`]
      : [];
  }

  private async read(): Promise<
    Awaited<ReturnType<Store["load"]>> & { agreed: Map<string, Agreement>; writer: string }
  > {
    const writer = (await get<string>(WRITER, this.agreements)) ?? newId();
    await set(WRITER, writer, this.agreements);
    const agreed = new Map(await entries<string, Agreement>(this.agreements));
    agreed.delete(WRITER);
    return { ...(await this.files.load()), agreed, writer };
  }

  private agree(id: string, base: number, edit: number): Promise<void> {
    return set(id, { base, edit } satisfies Agreement, this.agreements);
  }

  private forget(id: string): Promise<void> {
    return del(id, this.agreements);
  }
}

async function fileOf({ id, revision, isText, state, ...row }: DraftRow): Promise<StoredFile> {
  const response = await api.request("GET", path`/api/drafts/${id}?revision=${revision}`);
  const content = contentOf(new Uint8Array(await response.arrayBuffer()), isText);
  return { id, path: row.path, content, revision: 0, isDeleted: state !== "kept" };
}
