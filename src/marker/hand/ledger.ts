/** All the records of marking one assignment by hand, and which of them stand. */
import type { HandMark, HandRecord, ItemEdit } from "./record.ts";

/** A submission, and the keys of its students. */
export interface Owner {
  readonly submission: string;
  readonly students: readonly string[];
}

/** Whether a submission is still in the class. */
export type Presence = (submission: string) => boolean;

/** The records that nothing has replaced. They may come in any order. */
class Standing<Each extends HandRecord> {
  private readonly records = new Map<string, Each>();
  private readonly replaced = new Set<string>();

  add(record: Each): void {
    if (!this.replaced.has(record.revision)) this.records.set(record.revision, record);
    for (const revision of record.replaces) {
      this.replaced.add(revision);
      this.records.delete(revision);
    }
  }

  all(): Each[] {
    return newestFirst([...this.records.values()]);
  }
}

export class Ledger {
  /** By problem, and then by submission. */
  private readonly marks = new Map<string, Map<string, Standing<HandMark>>>();
  /** By problem, and then by item, in the order in which they were first met. */
  private readonly edits = new Map<string, Map<string, Standing<ItemEdit>>>();
  private readonly submissionsOfStudent = new Map<string, Set<string>>();

  constructor(records: Iterable<HandRecord> = []) {
    this.add(records);
  }

  add(records: Iterable<HandRecord>): void {
    for (const record of records) {
      if (record.kind === "item") {
        standingIn(this.edits, record.problem, record.id).add(record);
        continue;
      }
      standingIn(this.marks, record.problem, record.submission).add(record);
      for (const student of record.students) {
        const submissions = this.submissionsOfStudent.get(student) ?? new Set();
        this.submissionsOfStudent.set(student, submissions.add(record.submission));
      }
    }
  }

  /**
   * The current hand marks of one answer, newest first. There are several if markers worked without
   * seeing each other's. A submission with none inherits those of the same student's other
   * submission, if that has the same work or is no longer in the class, as when a download renames
   * it.
   */
  marksOf(owner: Owner, problem: string, fingerprint: string, isPresent?: Presence): HandMark[] {
    const of = (submission: string): HandMark[] =>
      this.marks.get(problem)?.get(submission)?.all() ?? [];
    const own = of(owner.submission);
    if (own.length > 0) return own;
    const others = newestFirst(
      owner.students.flatMap((key) => [...(this.submissionsOfStudent.get(key) ?? [])]).flatMap(of),
    );
    const heir =
      others.find(({ work }) => work.fingerprint === fingerprint) ??
      others.find(({ submission }) => isPresent && !isPresent(submission));
    return heir ? of(heir.submission) : [];
  }

  /** The current edits of each item that was changed or added, newest first. */
  editsOf(problem: string): Map<string, ItemEdit[]> {
    return new Map([...(this.edits.get(problem) ?? [])].map(([id, edits]) => [id, edits.all()]));
  }

  /** Every mark that has not been replaced by a later one. */
  allMarks(): HandMark[] {
    return [...this.marks.values()].flatMap((each) => [...each.values()].flatMap((it) => it.all()));
  }
}

function standingIn<Each extends HandRecord>(
  table: Map<string, Map<string, Standing<Each>>>,
  problem: string,
  key: string,
): Standing<Each> {
  const row = table.get(problem) ?? new Map<string, Standing<Each>>();
  const standing = row.get(key) ?? new Standing();
  table.set(problem, row.set(key, standing));
  return standing;
}

function newestFirst<Each extends HandRecord>(records: Each[]): Each[] {
  return records.sort((a, b) => (a.time + a.revision < b.time + b.revision ? 1 : -1));
}
