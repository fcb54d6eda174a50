/** Hand In: shows what would be sent, sends it, and shows the receipt and the results. */
import { basename } from "node:path";
import { zipSync } from "fflate";
import * as vscode from "vscode";
import { type AssignmentRow, hasFailed } from "../../../../../src/course/answers.ts";
import type { CourseClient } from "../../../../../src/course/client.ts";
import { receiptText, resultsText } from "../../../../../src/course/submission-text.ts";
import type { Contents } from "../../../../../src/marker/folder.ts";
import { counted } from "../../../../../src/racket/engine/wording.ts";
import { diskPathOf, SCHEMES } from "../documents.ts";
import { isWithin } from "../paths.ts";
import { handoutsAround, workFolderOf, workIn } from "./handouts.ts";
import { serverFor, type Tokens } from "./tokens.ts";

const { window } = vscode;
const MOST_LISTED = 20;

export class HandIn {
  constructor(
    private readonly tokens: Tokens,
    private readonly output: vscode.OutputChannel,
  ) {}

  /** Hands in the work that the folder `start` is part of. */
  async from(start: string): Promise<void> {
    const server = await serverFor(start);
    const course = server && (await this.tokens.signIn(server, start));
    if (!course) return;
    const handouts = handoutsAround(start).filter((each) => workFolderOf(each, start));
    const likely = [...handouts.map(({ name }) => name), basename(start)];
    const assignment = await choose(course.assignments, likely);
    if (!assignment) return;
    const handout = handouts.find(({ name }) => name === assignment.name);
    const folder = (handout && workFolderOf(handout, start)) ?? start;
    await this.saveAllIn(folder);
    const work = await workIn(folder);
    if (work.size === 0) throw new Error(`Nothing was handed in, since ${folder} has no files.`);
    const question = `Hand in ${counted(work.size, "file")} for “${assignment.title}” to ${server}?`;
    const detail = `From ${folder}:\n${this.listOf(work)}`;
    if (await window.showInformationMessage(question, { modal: true, detail }, "Hand In"))
      await this.send(course.client, assignment.name, work);
  }

  /** A list that is too long for a dialog is shown whole behind it. */
  private listOf(work: Contents): string {
    const paths = [...work.keys()].sort();
    if (paths.length <= MOST_LISTED) return paths.join("\n");
    this.output.replace(`These would be handed in:\n${paths.join("\n")}\n`);
    this.output.show(true);
    const rest = `and ${paths.length - MOST_LISTED} more, which the Output view lists`;
    return [...paths.slice(0, MOST_LISTED), rest].join("\n");
  }

  private async saveAllIn(folder: string): Promise<void> {
    for (const document of vscode.workspace.textDocuments) {
      const file = diskPathOf(document.uri);
      const isDue =
        document.isDirty && SCHEMES.includes(document.uri.scheme) && isWithin(file, folder);
      if (isDue && !(await document.save()))
        throw new Error(`Nothing was handed in, since ${basename(file)} could not be saved.`);
    }
  }

  private async send(client: CourseClient, assignment: string, work: Contents): Promise<void> {
    const { output } = this;
    const zip = zipSync(
      Object.fromEntries([...work].map(([path, bytes]) => [path, Buffer.from(bytes)])),
    );
    // If this fails, an earlier receipt must not be taken for this one's.
    output.clear();
    const receipt = await waiting(
      "Handing in",
      "so there is no receipt",
      client.handIn(assignment, zip),
    );
    output.replace(`${receiptText(receipt)}\n\n`);
    output.show(true);
    const safe = `submission ${receipt.id} is safely in`;
    const answer = await waiting(
      "Waiting for the public tests",
      `but ${safe}`,
      client.whenMarked(receipt),
    );
    output.appendLine(resultsText(answer));
    const { id, lateness = "on time" } = receipt;
    const summary = `Submission ${id} is in${lateness === "on time" ? "" : `, ${lateness}`}.`;
    if (hasFailed(answer) || receipt.warnings.length > 0)
      window.showWarningMessage(`${summary} Not all is well with it: see the Output view.`);
    else window.showInformationMessage(`${summary} Its receipt is in the Output view.`);
  }
}

async function choose(
  assignments: readonly AssignmentRow[],
  likely: readonly string[],
): Promise<AssignmentRow | undefined> {
  if (assignments.length === 0) throw new Error("The course has no open assignment.");
  const items = assignments
    .toSorted((a, b) => +likely.includes(b.name) - +likely.includes(a.name))
    .map((row) => {
      const due = row.extension?.due ?? row.due;
      const description = due ? `${row.name}, due ${new Date(due).toLocaleString()}` : row.name;
      return { label: row.title, description, row };
    });
  const options = { title: "Which assignment is this for?", matchOnDescription: true };
  return (await window.showQuickPick(items, options))?.row;
}

/** Shows `title` during `step`. If that fails, the error also gives the `outcome` for the work. */
function waiting<T>(title: string, outcome: string, step: Promise<T>): Thenable<T> {
  return window.withProgress({ location: vscode.ProgressLocation.Notification, title }, () =>
    step.catch(({ message }: Error) => {
      throw new Error(`${message.replace(/\.$/, "")}, ${outcome}.`);
    }),
  );
}
