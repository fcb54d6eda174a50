/** The student's files. Every change shows at once, and is saved as soon as the store allows. */
import { signal } from "@preact/signals";
import { clashes, freePath, isSameContent, mendedPath, type WorkFile } from "./file.ts";
import type { Store, StoredFile } from "./store.ts";

export interface ShelfListener {
  /** Something that the student must be told. */
  notify(message: string): void;
  /** Other tabs should now `refresh`. */
  saved(): void;
  /** This tab's edits of the file `id` go on in the new file `copy`. */
  forked(id: string, copy: string): void;
}

export class Shelf {
  /** Deleted files too, in order of path. */
  readonly all = signal<readonly StoredFile[]>([]);
  readonly status = signal<"saved" | "saving" | "blocked" | "full">("saved");
  private readonly unsaved = new Set<string>();
  /** The store is used for one thing at a time, so that a load never meets half a save. */
  private queue: Promise<void> = Promise.resolve();
  private hasToldOfUnreadable = false;

  constructor(
    private readonly store: Store,
    private readonly listener: ShelfListener,
  ) {}

  get files(): StoredFile[] {
    return this.all.value.filter((file) => !file.isDeleted);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  find(id: string | undefined): StoredFile | undefined {
    return this.all.value.find((file) => file.id === id);
  }

  at(path: string): StoredFile | undefined {
    return this.files.find((file) => file.path === path);
  }

  /** The file that a disk which ignores case would have at `path`. */
  like(path: string): StoredFile | undefined {
    return this.files.find((file) => file.path.toLowerCase() === path.toLowerCase());
  }

  /** Is `path` free for the file `id`, or for a new one? */
  isFree(path: string, id?: string): boolean {
    return !this.files.some((file) => file.id !== id && clashes(path, file.path));
  }

  /** Adds `file`, under a numbered name if its own is taken. */
  add({ path, content }: WorkFile, id: string = newId()): StoredFile {
    const file = {
      id,
      path: this.freePath(mendedPath(path)),
      content,
      revision: 0,
      isDeleted: false,
    };
    this.show([...this.all.value, file]);
    this.save(id);
    return file;
  }

  change(id: string, changes: Partial<WorkFile & Pick<StoredFile, "isDeleted">>): void {
    this.patch(id, changes);
    this.save(id);
  }

  /** Gives a file new content. What it had is kept, as a deleted file. */
  replace(id: string, content: WorkFile["content"]): void {
    const old = { ...(this.find(id) as StoredFile), id: newId(), revision: 0, isDeleted: true };
    this.show([...this.all.value, old]);
    this.save(old.id);
    this.change(id, { content });
  }

  restore(id: string): void {
    const file = this.find(id);
    if (file?.isDeleted) this.change(id, { isDeleted: false, path: this.freePath(file.path) });
  }

  /** Destroys the deleted files for good. */
  emptyBin(): Promise<void> {
    return this.enqueue(async () => {
      await this.load();
      for (const { id } of this.all.value.filter((file) => file.isDeleted)) {
        await this.store.erase(id);
        this.unsaved.delete(id);
        this.show(this.all.value.filter((file) => file.id !== id));
      }
      this.listener.saved();
      // The file that found no room may be among those that are gone.
      if (!this.hasUnsaved) this.status.value = "saved";
      await this.saveAll();
    });
  }

  /** Takes in what the store holds, apart from the files that have changes still to be saved. */
  refresh(): Promise<void> {
    return this.enqueue(() => this.load());
  }

  /** Resolves once every change so far is saved, or has failed to be. */
  flush(): Promise<void> {
    return this.enqueue(() => this.saveAll());
  }

  private save(id: string): void {
    if (this.status.value === "saved") this.status.value = "saving";
    this.unsaved.add(id);
    this.flush();
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((error: Error | null) => {
      this.status.value = error?.name === "QuotaExceededError" ? "full" : "blocked";
    });
    return this.queue;
  }

  private async load(): Promise<void> {
    const { files, unreadable } = await this.store.load();
    const kept = this.all.value.filter(({ id }) => this.unsaved.has(id));
    this.show([...kept, ...files.filter(({ id }) => !this.unsaved.has(id))]);
    // Two tabs may each have made a file of one name.
    for (const { id, path } of this.files.reverse()) {
      if (!this.isFree(path, id)) this.change(id, { path: this.freePath(path) });
    }
    if (unreadable === 0 || this.hasToldOfUnreadable) return;
    this.hasToldOfUnreadable = true;
    this.listener.notify(
      "Some files were saved by a newer posn, or are damaged. They are left as they are: reload the page while online to see them.",
    );
  }

  private async saveAll(): Promise<void> {
    if (!this.hasUnsaved) return;
    // A large file that finds no room must not keep the others from being saved.
    const results = await Promise.allSettled([...this.unsaved].map((id) => this.saveOne(id)));
    this.listener.saved();
    for (const result of results) if (result.status === "rejected") throw result.reason;
    this.status.value = this.hasUnsaved ? "saving" : "saved";
  }

  private async saveOne(id: string): Promise<void> {
    const file = this.find(id) as StoredFile;
    if ((await this.store.save(file)) === "conflict") return this.keepBoth(id);
    if (this.find(id) === file) this.unsaved.delete(id);
    this.patch(id, { revision: file.revision + 1 });
  }

  /** Another tab changed the file first. Its text keeps the name, and this tab's gets a new one. */
  private async keepBoth(id: string): Promise<void> {
    const theirs = (await this.store.load()).files.find((file) => file.id === id);
    const ours = this.find(id) as StoredFile;
    if (theirs && isSameContent(theirs.content, ours.content)) {
      this.change(id, {});
      this.patch(id, { revision: theirs.revision });
      return;
    }
    const others = this.all.value.filter((file) => file.id !== id);
    const paths = [...others, ...(theirs ? [theirs] : [])].map(({ path }) => path);
    const copy = { ...ours, id: newId(), path: freePath(ours.path, paths), revision: 0 };
    this.unsaved.delete(id);
    this.listener.forked(id, copy.id);
    this.show([...others, copy, ...(theirs ? [theirs] : [])]);
    this.save(copy.id);
    this.listener.notify(
      `Another tab changed ${ours.path} too. Both are kept: this tab's text is now ${copy.path}.`,
    );
  }

  private patch(id: string, changes: Partial<StoredFile>): void {
    this.show(this.all.value.map((file) => (file.id === id ? { ...file, ...changes } : file)));
  }

  private show(files: readonly StoredFile[]): void {
    const byPath = (a: StoredFile, b: StoredFile): number =>
      a.path.localeCompare(b.path) || a.id.localeCompare(b.id);
    this.all.value = files.toSorted(byPath);
  }

  private freePath(path: string): string {
    return freePath(
      path,
      this.files.map((file) => file.path),
    );
  }
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
