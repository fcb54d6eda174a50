/** Puts the results of one run of tests before VS Code. */
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as vscode from "vscode";
import type { Place } from "../../../../../src/web/workspace/worker/protocol.ts";
import type { Failure, Png, Tested } from "../../../../../src/web/workspace/worker/testing.ts";
import { Layout } from "../../layout.ts";
import { leftOutText, type Snapshot } from "../../messages.ts";
import { rangeOf, uriOf } from "../documents.ts";
import { Reach } from "./reach.ts";
import type { Test } from "./tree.ts";

const LONGEST_OUTPUT = 100_000;
/** In pixels. This fits an editor that shares the window with the panel. */
const PICTURE_WIDTH = 420;

/** A file's coverage, with its details at hand. */
export class Covered extends vscode.FileCoverage {
  details: vscode.StatementCoverage[] = [];
}

export class Session {
  private readonly layouts = new Map<string, Layout>();
  private readonly reaches = new Map<string, Reach>();
  private snapshot: Snapshot | undefined;

  constructor(
    readonly run: vscode.TestRun,
    /** Where the pictures of failures are kept. */
    private readonly folder: string,
  ) {}

  /** Makes `snapshot` the one that the next report is about, and gives the layout of its program. */
  turnTo(snapshot: Snapshot): Layout {
    this.snapshot = snapshot;
    this.layouts.delete(snapshot.path);
    return this.layoutOf(snapshot.path);
  }

  report(file: vscode.TestItem, tests: readonly Test[], tested: Tested): void {
    const { run } = this;
    const { error, violations, output, coverage } = tested;
    const testAt = (place: Place | undefined): Test | undefined => {
      if (place?.path !== file.id) return undefined;
      const at = this.layoutOf(place.path).extentOf(place).start;
      return tests.find(({ start, end }) => start <= at && at < end);
    };
    const passed = new Set(tested.passes.map(testAt));
    const failures = new Map<Test | undefined, vscode.TestMessage[]>();
    for (const failure of tested.failures) {
      const test = testAt(failure.test);
      failures.set(test, [...(failures.get(test) ?? []), this.messageOf(failure)]);
    }
    const ending = error && this.messageOf(error);
    const culprit = testAt(error?.place);
    for (const test of tests) {
      const messages = failures.get(test);
      if (ending && test === culprit) run.errored(test.item, [ending, ...(messages ?? [])]);
      else if (messages) run.failed(test.item, messages);
      else if (passed.has(test)) run.passed(test.item);
      else run.skipped(test.item);
    }
    // A failure may belong to no listed test, as when a macro or a required file has the check.
    const others = failures.get(undefined) ?? [];
    if (ending && !culprit) run.errored(file, [ending, ...others]);
    else if (others.length > 0) run.failed(file, others);
    this.print(`${file.label}\n${output.slice(-LONGEST_OUTPUT)}`);
    this.print(tested.summary);
    for (const { message, place } of violations) this.print(message, place);
    for (const [path, expressions] of coverage) {
      this.layoutOf(path);
      if (!this.reaches.has(path)) this.reaches.set(path, new Reach());
      this.reaches.get(path)?.add(expressions);
    }
  }

  addCoverage(): void {
    for (const [path, { counts, pieces }] of this.reaches) {
      const layout = this.layoutOf(path);
      const covered = new Covered(uriOf(path), new vscode.TestCoverageCount(...counts));
      covered.details = pieces.map(
        (piece) => new vscode.StatementCoverage(piece.isReached, rangeOf(layout.stretchOf(piece))),
      );
      this.run.addCoverage(covered);
    }
  }

  private print(text: string, place?: Place): void {
    const lines = stripVTControlCharacters(text).trimEnd().replaceAll("\n", "\r\n");
    if (lines) this.run.appendOutput(`${lines}\r\n`, this.locationOf(place));
  }

  private messageOf(failure: Failure): vscode.TestMessage {
    const { message, details = [], cause, hint, png, place } = failure;
    const isMissing = /cannot open|no such file/.test(`${message} ${cause?.message}`);
    const leftOut = isMissing && this.snapshot?.leftOut;
    const lines = [
      message,
      ...details,
      cause?.message,
      cause?.hint,
      hint,
      leftOut && leftOutText(leftOut),
    ];
    const text = lines.filter(Boolean).join("\n");
    const shown = new vscode.TestMessage(png ? this.withPicture(text, png) : text);
    // VS Code shows two values in place of the text, so there must be no more to say.
    const [, actual, expected] = /^.*\nactual: +(.*)\nexpected: +(.*)$/.exec(text) ?? [];
    if (!png && actual !== expected)
      Object.assign(shown, { actualOutput: actual, expectedOutput: expected });
    shown.location = this.locationOf(place);
    return shown;
  }

  private withPicture(text: string, { bytes, width, height }: Png): vscode.MarkdownString {
    const file = join(this.folder, `${createHash("sha256").update(bytes).digest("hex")}.png`);
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(file, bytes);
    // Given its size, VS Code leaves room for it before it has loaded.
    const size = `width=${PICTURE_WIDTH},height=${Math.round((height * PICTURE_WIDTH) / width)}`;
    const picture = `![The actual image, the expected one, and where they differ](<${vscode.Uri.file(file)}|${size}>)`;
    return new vscode.MarkdownString().appendText(text).appendMarkdown(`\n\n${picture}`);
  }

  private locationOf(place: Place | undefined): vscode.Location | undefined {
    if (!place) return undefined;
    const layout = this.layoutOf(place.path);
    return new vscode.Location(
      uriOf(place.path),
      rangeOf(layout.stretchOf(layout.extentOf(place))),
    );
  }

  private layoutOf(path: string): Layout {
    let layout = this.layouts.get(path);
    if (!layout) {
      const content = this.snapshot?.files.find((file) => file.path === path)?.content;
      layout = new Layout(typeof content === "string" ? content : "");
      this.layouts.set(path, layout);
    }
    return layout;
  }
}
