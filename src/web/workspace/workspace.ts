/** The parts of the workspace, joined together. */

import type { ComponentChild, FunctionComponent } from "preact";
import { Desk } from "./desk.ts";
import type { Store } from "./files/store.ts";
import type { Handout } from "./handouts/handout.ts";
import { Handouts } from "./handouts/index.ts";
import { addMissing } from "./handouts/starting.ts";
import type { HandoutStore } from "./handouts/store.ts";
import { Transfers } from "./transfers.ts";
import { type Tool, Workbench } from "./workbench.ts";

/** Where a workspace keeps its things. On a course's server it has more to show, too. */
export interface Home {
  readonly files: Store;
  readonly handouts: HandoutStore;
  readonly links?: ComponentChild;
  readonly HandInButton?: FunctionComponent<PanelProps>;
  readonly HandInPanel?: FunctionComponent<PanelProps>;
  /** Says where the files are saved. */
  readonly Saved?: FunctionComponent;
}

export interface PanelProps {
  readonly workspace: Workspace;
}

export class Workspace extends Workbench<Desk> {
  readonly handouts: Handouts;
  readonly transfers: Transfers;
  /** The folder of the handout whose exercises were last asked for. */
  practiced: string | undefined;

  constructor(readonly home: Home) {
    super((workers, notices) => new Desk(home.files, workers, notices));
    const { desk, workers, notices } = this;
    this.handouts = new Handouts(home.handouts, desk, workers, notices);
    this.transfers = new Transfers(desk, workers, notices, (...handout) =>
      this.openHandout(...handout),
    );
  }

  /** Opens the student's work, and then any that the page's address holds. */
  async start(): Promise<void> {
    await this.desk.start();
    await this.transfers.openLink();
  }

  canUse(tool: Tool): boolean {
    if (tool === "Public tests")
      return this.handouts.attemptAt(this.desk.project.path)?.handout.isPractice === false;
    return ["Interactions", "Handouts", "Exercises"].includes(tool) || this.canRun;
  }

  /** Shows a handout beside the student's work on it, which starts as its starter. */
  begin({ folder, starter, isPractice }: Handout): void {
    const { desk } = this;
    if (isPractice) {
      this.practiced = folder;
    } else {
      addMissing(desk.shelf, folder, starter);
      const first = desk.shelf.like(folder + starter[0]?.path);
      if (!desk.project.path.startsWith(folder) && first) desk.open(first);
    }
    this.choose(isPractice ? "Exercises" : "Handouts");
  }

  private async openHandout(bytes: Uint8Array, name: string, source?: string): Promise<void> {
    const handout = await this.handouts.add(bytes, name, source);
    if (handout) this.begin(handout);
  }
}
