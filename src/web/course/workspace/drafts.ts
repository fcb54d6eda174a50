/** A store whose files follow their owner: each is saved in the browser, and soon after on the server. */

import { signal } from "@preact/signals";
import type { Store, StoredFile } from "../../workspace/files/store.ts";
import { ApiError } from "../api.ts";
import { type Seal, sealedFiles } from "./sealed.ts";
import { type Outcome, Syncing } from "./syncing.ts";

/** A class that types all at once then sends a few hundred requests a second at most. */
const PAUSE_MS = 3000;
const RETRY_MS = 10_000;

export type DraftStatus = "saved" | "sending" | "offline" | { readonly refusal: string };

export class Drafts implements Store {
  readonly status = signal<DraftStatus>("saved");
  /** Called when files have come from another computer. */
  onPull = (_: Outcome): void => {};
  readonly load: Store["load"];
  private readonly files: Store;
  private readonly syncing: Syncing;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(seal: Seal) {
    this.files = sealedFiles(seal);
    this.syncing = new Syncing(this.files, seal.name);
    this.load = this.files.load;
  }

  save(file: StoredFile): ReturnType<Store["save"]> {
    return this.files.save(file).finally(() => this.changed());
  }

  erase(id: string): Promise<void> {
    return this.files.erase(id).finally(() => this.changed());
  }

  /** Never rejects: `status` tells how it went, and a failure is tried again. */
  async sync({ pulls }: { pulls: boolean }): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      if (pulls) this.onPull(await this.syncing.pull());
      await this.syncing.push();
      this.status.value = this.timer ? "sending" : "saved";
    } catch (error) {
      const status = error instanceof ApiError ? error.status : 0;
      if (status === 409 && !pulls) return this.sync({ pulls: true });
      this.status.value = status === undefined ? "offline" : { refusal: (error as Error).message };
      this.timer ??= setTimeout(() => this.sync({ pulls: true }), RETRY_MS);
    }
  }

  private changed(): void {
    if (this.status.value === "saved") this.status.value = "sending";
    this.timer ??= setTimeout(() => this.sync({ pulls: false }), PAUSE_MS);
  }
}
