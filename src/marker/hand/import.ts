/** Turns the notes in a marker's copy of the class into hand marks. */
import * as v from "valibot";
import { counted } from "../../racket/engine/wording.ts";
import { isBackup } from "../file-names.ts";
import { type Contents, Folder } from "../folder.ts";
import { groupedBy } from "../grouping.ts";
import type { Notice } from "../intake/receipt.ts";
import { Inventory } from "../search/inventory.ts";
import { NOTE, type Note, notesAdded } from "./notes.ts";
import { type HandMark, judgment as judgmentSchema, type Sitting } from "./record.ts";
import { type HasRubric, rubricOf } from "./rubric.ts";
import { BLANK, doubtsOf, judgmentOn } from "./score.ts";
import { Desk, type HandStore } from "./service.ts";

export interface Copy {
  readonly submission: string;
  readonly contents: Contents;
}

type Placed = Note & { readonly file: string; readonly problem: string };

/** Saves what `copies` say. Importing again replaces what the same marker imported before. */
export async function importNotes(
  store: HandStore,
  sitting: Sitting,
  copies: AsyncIterable<Copy> | Iterable<Copy>,
): Promise<{ summary: string; notices: Notice[] }> {
  const importer = new Importer(store, sitting);
  for await (const copy of copies) await importer.take(copy);
  const { desk, marks, count, refused } = importer;
  desk.keep(marks);
  return {
    summary: `Read ${counted(count, `${NOTE} comment`)}, which changed ${counted(marks.length, "hand mark")}.`,
    notices: refused.length > 0 ? [{ message: "These were not imported", names: refused }] : [],
  };
}

class Importer {
  readonly desk: Desk;
  readonly marks: HandMark[] = [];
  readonly refused: string[] = [];
  count = 0;
  private readonly known: ReadonlySet<string>;

  constructor(
    private readonly store: HandStore,
    private readonly sitting: Sitting,
  ) {
    this.desk = new Desk(store, sitting);
    this.known = new Set(store.papers().map(({ submission }) => submission));
  }

  /** A submission is imported whole or not at all, so that half of its notes never pass for a mark. */
  async take({ submission, contents }: Copy): Promise<void> {
    const copy = new Inventory(new Folder(contents));
    const isKnown = this.known.has(submission);
    const original = new Inventory(
      new Folder(isKnown ? await this.store.filesOf(submission) : new Map()),
    );
    const { problems } = this.store.assignment;
    const faults: string[] = [];
    const files = copy.paths.filter((path) => !isBackup(path));
    const notes = files.flatMap((file) => this.notesIn(submission, file, original, copy, faults));
    const byProblem = groupedBy(notes, ({ problem }) => [problem]);
    const marks = (isKnown ? problems : []).flatMap((problem) =>
      this.markOf(submission, problem, files, byProblem.get(problem.id) ?? [], faults),
    );
    this.refused.push(...faults.map((fault) => `${submission}: ${fault}`));
    if (faults.length > 0) return;
    this.marks.push(...marks);
    this.count += notes.length;
  }

  private notesIn(
    submission: string,
    file: string,
    original: Inventory,
    copy: Inventory,
    faults: string[],
  ): Placed[] {
    const text = copy.text(file);
    if (!text.includes(NOTE)) return [];
    const { problems } = this.store.assignment;
    if (!original.paths.includes(file)) {
      faults.push(`${file} is not in the class`);
      return [];
    }
    const ids = problems.map(({ id }) => id);
    const notes = notesAdded(original.text(file), text, ids);
    if (typeof notes === "number") {
      faults.push(`${file} differs from the student's in more than added notes, by line ${notes}`);
      return [];
    }
    const users = problems.filter(({ id }) =>
      this.desk.answerOf(submission, id).work.files.includes(file),
    );
    const withRubric = users.filter((problem: HasRubric) => problem.rubric);
    const likely = withRubric.length > 0 ? withRubric : users;
    return notes.flatMap((note) => {
      // A note that is worth nothing changes no mark, so it need not say which problem it is for.
      const problem =
        note.problem ?? (likely.length === 1 || !note.worth ? likely[0]?.id : undefined);
      if (problem !== undefined) return { ...note, file, problem };
      const example = `${NOTE} ${(likely[0] ?? problems[0])?.id} -2 reason`;
      faults.push(`the note at ${file}:${note.line} must name its problem, as in "${example}"`);
      return [];
    });
  }

  private markOf(
    submission: string,
    problem: HasRubric,
    files: readonly string[],
    notes: readonly Placed[],
    faults: string[],
  ): HandMark[] {
    const { marker } = this.sitting;
    const answer = this.desk.answerOf(submission, problem.id);
    const [mark] = answer.standing;
    const old = mark ? judgmentOn(answer.work, mark) : BLANK;
    const isReplaced = ({ imported, file = "" }: (typeof old.comments)[number]): boolean =>
      imported === marker && files.includes(file);
    const added = notes.map(({ text, worth = 0, file, line }) => {
      return { text: text || "No reason was given.", worth, file, line, imported: marker };
    });
    if (JSON.stringify(old.comments.filter(isReplaced)) === JSON.stringify(added)) return [];
    const [doubt] = doubtsOf(answer.standing, rubricOf(problem, this.store.ledger), answer);
    const comments = [...old.comments.filter((comment) => !isReplaced(comment)), ...added];
    const done = old.done || notes.some(({ worth }) => worth !== undefined);
    const judgment = { ...old, comments, done };
    if (doubt) faults.push(`${problem.id} needs a look first, since ${doubt}`);
    if (!v.is(judgmentSchema, judgment)) faults.push("a note is too long, or is worth too much");
    return [this.desk.markOf(answer, problem.id, judgment)];
  }
}
