/** What a run writes stays in memory. An editor that has a disk may ask for it. */
import { type Files, MemoryFiles } from "../../../racket/engine/host.ts";
import { fromTop } from "./host.ts";

/** A file's bytes are absent where there is no such file. */
export interface Written {
  readonly path: string;
  readonly before?: Uint8Array;
  readonly after?: Uint8Array;
}

export class WrittenFiles extends MemoryFiles {
  /** Like the base, these are out of a census's sight. */
  readonly #taken = new Map<string, Uint8Array | undefined>();
  readonly #given: Files;

  constructor(base: Files) {
    super(base);
    this.#given = base;
  }

  /** The files that have changed since this was last asked. */
  take(): Written[] {
    return [...this.changes].flatMap(([path, after]) => {
      const before = this.#taken.has(path) ? this.#taken.get(path) : this.given(path);
      this.#taken.set(path, after);
      return before === after ? [] : { path: fromTop(path), before, after };
    });
  }

  private given(path: string): Uint8Array | undefined {
    return this.#given.kind(path) === "file" ? this.#given.read(path) : undefined;
  }
}
