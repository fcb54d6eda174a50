/** The hand marks of a class on disk: applying them, importing them, and the page that gives them. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { basename, relative, resolve } from "node:path";
import type { Assignment } from "../../marker/assignment/index.ts";
import type { Contents } from "../../marker/folder.ts";
import { strayMarks, withHandMarks } from "../../marker/hand/apply.ts";
import type { Ledger } from "../../marker/hand/ledger.ts";
import type { HandRecord, Sitting } from "../../marker/hand/record.ts";
import { answer, type HandStore, ownerOf, type Paper } from "../../marker/hand/service.ts";
import type { Handin } from "../../marker/intake/entry.ts";
import type { Intake } from "../../marker/intake/index.ts";
import type { Notice } from "../../marker/intake/receipt.ts";
import type { Marks } from "../../marker/marks.ts";
import { peopleCalled } from "../../marker/people/person.ts";
import { withKeys } from "../../marker/people/students.ts";
import { type Result, resultOf } from "../../marker/results/result.ts";
import { readEntries } from "../../node/entry-contents.ts";
import { HandFolder } from "../../node/hand-folder.ts";
import { installed } from "../../node/installation.ts";
import { ENDING_SIGNALS } from "../../node/signals.ts";
import { UsageError } from "../exit.ts";
import { inert } from "../terminal/terminal.ts";
import type { OpenAssignment } from "./assignment.ts";
import { takeInClass } from "./intake.ts";
import type { MarkOptions } from "./options.ts";

/**
 * The folder of hand marks is named after the assignment. So it is found again with a new download
 * of the class, or with another --out.
 */
export function handFolderOf({ folder = "." }: OpenAssignment, options: MarkOptions): HandFolder {
  const { handMarks, byHand, importComments, marker } = options;
  const isGiving = byHand || importComments !== undefined;
  if (marker !== undefined && !isGiving)
    throw new UsageError("--marker goes with --by-hand or --import-comments");
  if (handMarks !== undefined && !isGiving && !existsSync(handMarks))
    throw new UsageError(`cannot read ${handMarks}: no such file or directory`);
  const isBuiltIn = resolve(folder, "..") === installed("assignments");
  const beside = `${resolve(isBuiltIn ? basename(folder) : folder)}-hand-marks`;
  return new HandFolder(handMarks ?? relative(".", beside));
}

export class ClassStore implements HandStore {
  readonly ledger: Ledger;
  private readonly all: ReadonlyMap<string, Paper & { marks: Marks; handin: Handin }>;

  /** `marks` are those of the intake's handins, in order. */
  constructor(
    readonly assignment: Assignment,
    private readonly intake: Intake,
    marks: readonly Marks[],
    readonly folder: HandFolder,
  ) {
    const { handins, receipts } = intake;
    this.ledger = folder.ledger;
    this.all = new Map(
      handins.map((handin, index) => {
        const { name } = handin;
        const students = receipts.get(name)?.students ?? withKeys(peopleCalled(name));
        return [name, { submission: name, students, marks: marks[index] as Marks, handin }];
      }),
    );
  }

  readonly isPresent = (submission: string): boolean => this.all.has(submission);

  papers(): readonly Paper[] {
    return [...this.all.values()];
  }

  paperCalled(submission: string): Paper | undefined {
    return this.all.get(submission);
  }

  marksOf(submission: string): Marks {
    return this.all.get(submission)?.marks as Marks;
  }

  async filesOf(submission: string): Promise<Contents> {
    return (await readEntries(this.all.get(submission)?.handin.entries ?? [])).contents;
  }

  append(records: readonly HandRecord[]): void {
    this.folder.append(records);
  }

  results(): Result[] {
    const { assignment, ledger, isPresent, intake } = this;
    return [...this.all].map(([name, paper]) => {
      const marks = withHandMarks(paper.marks, ownerOf(paper), assignment, ledger, isPresent);
      return resultOf(name, marks, intake.receipts.get(name), assignment);
    });
  }

  notices(): Notice[] {
    const names = [...this.folder.cutShort];
    const message = "These end in half of a hand mark, which does not count";
    return [
      ...strayMarks(this.papers().map(ownerOf), this.assignment, this.ledger),
      ...(names.length > 0 ? [{ message, names }] : []),
    ];
  }
}

/** The submissions in the marker's copy of the class at `path`, if one was given. */
export async function takeInCopy(
  path: string,
  out: string,
  assignment: Assignment,
  options: MarkOptions,
): Promise<readonly Handin[] | undefined> {
  const { importComments: copy } = options;
  if (copy === undefined) return undefined;
  if (resolve(copy) === resolve(path))
    throw new UsageError(
      "--import-comments takes a copy of the class; the class itself must be as it was handed in",
    );
  return (await takeInClass(copy, out, assignment, options)).handins;
}

/** Imports the notes in `copies`, and gives what staff must be told of it. */
export async function importCopies(
  store: ClassStore,
  copies: readonly Handin[],
  options: MarkOptions,
): Promise<Notice[]> {
  async function* read(): AsyncIterable<{ submission: string; contents: Contents }> {
    for (const { name, entries } of copies)
      yield { submission: name, contents: (await readEntries(entries)).contents };
  }
  const { importNotes } = await import("../../marker/hand/import.ts");
  const { summary, notices } = await importNotes(store, sittingOf(options), read());
  if (!options.json) console.log(summary);
  return notices;
}

/** Serves the marking page until the marker ends the command. */
export async function markByHand(store: ClassStore, options: MarkOptions): Promise<void> {
  const { serveMarkingPage } = await import("../../node/marking-server.ts");
  const { openInBrowser, ServerError } = await import("../../node/server.ts");
  const site = await serveMarkingPage((action, body) => {
    store.folder.refresh();
    return answer(store, sittingOf(options), action, body);
  }).catch((error) => {
    throw error instanceof ServerError ? new UsageError(error.message) : error;
  });
  const ending = new AbortController();
  const ended = Promise.any(ENDING_SIGNALS.map((name) => once(process, name, ending)));
  console.log(
    inert(`Mark as ${sittingOf(options).marker} at ${site.url}
Each change is saved at once in ${store.folder.path}. Press Ctrl-C to stop and write the results.`),
  );
  await openInBrowser(site.url);
  await ended;
  ending.abort();
  await site.close();
  store.folder.refresh();
}

function sittingOf({ marker }: MarkOptions): Sitting {
  return { marker: marker?.trim() || userInfo().username, now: Date.now() };
}
