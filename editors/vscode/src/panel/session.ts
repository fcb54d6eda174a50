/** What the panel does when the extension asks. */
import { signal } from "@preact/signals";
import { Activity, type Cutoff } from "../../../../src/web/workspace/activity.ts";
import type { Origin } from "../../../../src/web/workspace/origin.ts";
import { Workbench } from "../../../../src/web/workspace/workbench.ts";
import type { TriedProblem } from "../../../../src/web/workspace/worker/public-tests.ts";
import { Workers } from "../../../../src/web/workspace/workers.ts";
import type { Snapshot, ToPanel, Work } from "../messages.ts";
import { Desk } from "./desk.ts";
import { tell } from "./link.ts";

export interface PublicTests {
  readonly work: Work;
  readonly origin: Origin;
  /** Absent while they run. */
  readonly result?: readonly TriedProblem[] | Cutoff;
}

export class Session extends Workbench<Desk> {
  readonly publicTests = signal<PublicTests | undefined>(undefined);
  /** For the Test Explorer. It has its own worker, so that it and the tools never stop each other. */
  readonly testing = new Activity(new Workers(() => {}), "checker");

  constructor() {
    super((workers) => new Desk(workers));
  }

  get isBusy(): boolean {
    return [this.activity, this.checking, this.testing].some(({ isBusy }) => isBusy.value);
  }

  override stop(): Promise<void> {
    return this.testing.isBusy.value ? this.testing.stop() : super.stop();
  }

  obey(message: ToPanel): unknown {
    switch (message.kind) {
      case "run":
        this.desk.turnTo(message.snapshot);
        return this.run();
      case "step":
        this.desk.turnTo(message.snapshot);
        return this.choose("Steps");
      case "test":
        return this.test(message.snapshot);
      case "publicTests":
        return this.tryPublicTests(message.work);
      case "stop":
        return this.stop();
      case "stopTest":
        return this.testing.stop();
      case "edited":
        return this.desk.take(message.files);
      case "cursor":
        return this.desk.cursors.set(message.path, message.line);
    }
  }

  private async test(snapshot: Snapshot): Promise<void> {
    // Until something is run, the prompt speaks this file's language.
    if (!this.desk.file) this.desk.turnTo(snapshot);
    const result = await this.testing.perform((worker) => worker.ask("test", snapshot));
    tell({ kind: "tested", result });
  }

  private async tryPublicTests(work: Work): Promise<void> {
    const { handout, folder, files } = work;
    const origin = { id: folder, path: folder, files, reads: () => true, isAbout: () => true };
    const own = files.map(({ path, content }) => ({ path: path.slice(folder.length), content }));
    this.desk.take(files);
    this.publicTests.value = { work, origin };
    this.choose("Public tests");
    const result = await this.checking.perform((worker) => worker.ask("publicTests", handout, own));
    if (this.publicTests.value.work === work) this.publicTests.value = { work, origin, result };
  }
}
