/** Runs the tests that are chosen in the Test Explorer or the gutter. */
import * as vscode from "vscode";
import type { Cutoff } from "../../../../../src/web/workspace/activity.ts";
import type { Tested } from "../../../../../src/web/workspace/worker/testing.ts";
import type { Snapshot } from "../../messages.ts";
import { onProgramEdit } from "../documents.ts";
import type { Panel } from "../panel.ts";
import type { PictureStore } from "../pictures/store.ts";
import type { Running } from "../running.ts";
import { checkTrust } from "../trust.ts";
import { type Covered, Session } from "./session.ts";
import { TestTree } from "./tree.ts";

const { Run, Coverage } = vscode.TestRunProfileKind;

export class Explorer {
  private readonly controller = vscode.tests.createTestController("posn", "posn");
  private readonly tree: TestTree;
  /** The panel tests one file at a time, so runs take turns. */
  private queue: Promise<void> = Promise.resolve();
  private showsCoverage = false;

  constructor(
    private readonly panel: Panel,
    private readonly running: Running,
    store: PictureStore,
    private readonly pictureFolder: string,
  ) {
    this.tree = new TestTree(this.controller, store);
  }

  listen(): vscode.Disposable[] {
    const { controller, tree } = this;
    const start = (request: vscode.TestRunRequest): void => this.start(request);
    controller.resolveHandler = () => tree.findAll();
    controller.refreshHandler = () => tree.findAll();
    controller.createRunProfile("Run", Run, start, true);
    controller.createRunProfile("Coverage", Coverage, start, true).loadDetailedCoverage = async (
      _,
      file,
    ) => (file as Covered).details;
    return [controller, ...tree.listen(), onProgramEdit(() => this.retireResults())];
  }

  /** All results are out of date after an edit, since any file may require the edited one. */
  private retireResults(): void {
    this.controller.invalidateTestResults();
    // VS Code would go on shading the lines where the code used to be.
    if (this.showsCoverage) vscode.commands.executeCommand("testing.coverage.close");
    this.showsCoverage = false;
  }

  /** As in DrRacket, a file's tests all run together, whichever of them was chosen. */
  private start(request: vscode.TestRunRequest): void {
    const { include, exclude = [], profile } = request;
    if (!checkTrust()) return;
    const chosen = include ?? [...this.controller.items].map(([, item]) => item);
    const files = [...new Set(chosen.map((item) => item.parent ?? item))].filter(
      (file) => !exclude.includes(file),
    );
    const run = this.controller.createTestRun(request);
    const session = new Session(run, this.pictureFolder);
    for (const file of files) for (const [, item] of file.children) run.enqueued(item);
    this.queue = this.queue.then(() => this.testAll(files, session, profile?.kind === Coverage));
  }

  private async testAll(
    files: readonly vscode.TestItem[],
    session: Session,
    wantsCoverage: boolean,
  ): Promise<void> {
    const { run } = session;
    let wasClosed = false;
    let wasEdited = false;
    const listeners = vscode.Disposable.from(
      this.panel.onClose(() => {
        wasClosed = true;
      }),
      onProgramEdit(() => {
        wasEdited = true;
      }),
    );
    for (const file of files) {
      if (wasClosed || run.token.isCancellationRequested) break;
      await this.test(file, session).catch((error: Error) =>
        run.errored(file, new vscode.TestMessage(error.message)),
      );
    }
    listeners.dispose();
    if (wantsCoverage && !wasEdited) {
      session.addCoverage();
      this.showsCoverage = true;
    }
    run.end();
    if (wasEdited) this.retireResults();
  }

  private async test(file: vscode.TestItem, session: Session): Promise<void> {
    const { run } = session;
    const snapshot = this.running.snapshotOf(file.uri as vscode.Uri);
    const tests = this.tree.fill(file, session.turnTo(snapshot));
    for (const { item } of tests) run.started(item);
    const result = await this.ask(snapshot, run.token);
    if ("cutoff" in result) throw new Error(result.cutoff);
    session.report(file, tests, result);
  }

  private ask(snapshot: Snapshot, token: vscode.CancellationToken): Promise<Tested | Cutoff> {
    const { panel } = this;
    const listeners: vscode.Disposable[] = [];
    return new Promise<Tested | Cutoff>((resolve) => {
      listeners.push(
        panel.onMessage((message) => message.kind === "tested" && resolve(message.result)),
        panel.onClose(() => resolve({ cutoff: "Tests run in posn's panel, which was closed." })),
        token.onCancellationRequested(() => panel.tell({ kind: "stopTest" })),
      );
      panel.open();
      panel.tell({ kind: "test", snapshot });
    }).finally(() => vscode.Disposable.from(...listeners).dispose());
  }
}
