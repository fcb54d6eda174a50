import { type FileDetails, FileError, type Files } from "./host.ts";

/** Files whose changes stay in memory, on top of `base`, which is only ever read. */
export class MemoryFiles implements Files {
  /** A removed file is `undefined`. */
  protected readonly changes = new Map<string, Uint8Array | undefined>();
  /** Where the files that are growing lie, with room to spare, so that adding seldom copies them. */
  private readonly stores = new Map<string, Uint8Array>();

  /** Out of a census's sight, since what a run was given is not memory that it uses. */
  readonly #base: Files;

  constructor(base: Files) {
    this.#base = base;
  }

  resolve(folder: string, path: string): string {
    return this.#base.resolve(folder, path);
  }

  folderOf(path: string): string {
    return this.#base.folderOf(path);
  }

  kind(path: string): "file" | "folder" | undefined {
    if (!this.changes.has(path)) return this.#base.kind(path);
    return this.changes.get(path) && "file";
  }

  read(path: string): Uint8Array {
    if (!this.changes.has(path)) return this.#base.read(path);
    return this.changes.get(path) ?? missing();
  }

  write(path: string, bytes: Uint8Array): void {
    if (this.kind(path) === "folder") throw new FileError("is a directory");
    if (this.kind(this.folderOf(path)) !== "folder") missing();
    this.changes.set(path, bytes);
    this.stores.delete(path);
  }

  append(path: string, bytes: Uint8Array): void {
    const old = this.read(path);
    const size = old.length + bytes.length;
    let store = this.stores.get(path);
    if (store === undefined || store.length < size) {
      store = new Uint8Array(2 * size);
      store.set(old);
    }
    store.set(bytes, old.length);
    this.write(path, store.subarray(0, size));
    this.stores.set(path, store);
  }

  remove(path: string): void {
    if (this.kind(path) !== "file") missing();
    this.changes.set(path, undefined);
  }

  list(folder: string): string[] {
    const changed = [...this.changes.keys()].filter((path) => this.folderOf(path) === folder);
    const names = new Set([
      ...this.#base.list(folder),
      ...changed.map((path) => path.split(/[/\\]/).at(-1) as string),
    ]);
    return [...names].filter((name) => this.kind(this.resolve(folder, name))).sort();
  }

  details(path: string): FileDetails | undefined {
    return this.changes.has(path) ? undefined : this.#base.details?.(path);
  }
}

function missing(): never {
  throw new FileError("no such file or directory");
}
