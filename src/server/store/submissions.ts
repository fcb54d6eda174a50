/** What was handed in, and what the tests made of it. */
import { gunzipSync, gzipSync } from "node:zlib";
import type { Contents } from "../../course/receipt.ts";
import type { Stored } from "../../course/standings.ts";
import { type Submitted, summaryOf } from "../../course/submitted.ts";
import type { Marks } from "../../marker/marks.ts";
import type { Database } from "./database.ts";

/** An assignment's name, and which of its markings is meant. */
export interface Marking {
  readonly name: string;
  readonly marking: string;
}

export interface Ends {
  readonly submission: number;
  readonly result: number;
}

interface Row extends Omit<Submitted, "authors" | "isTrial"> {
  readonly authors: string;
  readonly isTrial: number;
  readonly summary?: string;
}

const COLUMNS = "s.id, s.assignment, s.authors, s.time, s.received, s.is_trial as isTrial";
const WITH_RESULTS = "submissions s left join results r on r.marking = ? and r.submission = s.id";

export class Submissions {
  constructor(private readonly database: Database) {}

  /** Once this returns, the submission is on the disk. */
  add(submitted: Omit<Submitted, "id">, contents: Contents, zip: Uint8Array): Submitted {
    const { assignment, authors, time, received, isTrial } = submitted;
    const { database } = this;
    return database.transaction(() => {
      const row = [assignment, JSON.stringify(authors), time, received, Number(isTrial)];
      const id = database.run("insert into submissions values (null, ?, ?, ?, ?, ?)", ...row);
      for (const person of authors)
        database.run("insert into authors values (?, ?, ?)", person, assignment, id);
      database.run("insert into uploads values (?, ?, ?)", id, JSON.stringify(contents), zip);
      return { ...submitted, id };
    });
  }

  /**
   * Changes a submission's time. Its results get new row IDs, so that `authorsSince` reports the
   * change.
   */
  setTime(id: number, time: number): void {
    this.database.run("update submissions set time = ? where id = ?", time, id);
    const results = "select null, marking, submission, summary from results where submission = ?";
    this.database.run(`insert or replace into results ${results}`, id);
  }

  get(id: number): Submitted | undefined {
    return this.select(`select ${COLUMNS} from submissions s where id = ?`, id)[0];
  }

  /** The submission `id`, if it is one of the class's. */
  withSummary(id: number, { name, marking }: Marking): Stored | undefined {
    const where = "s.id = ? and s.assignment = ? and not s.is_trial";
    const sql = `select ${COLUMNS}, summary from ${WITH_RESULTS} where ${where}`;
    return this.select(sql, marking, id, name)[0];
  }

  /** Those of which `person` is an author, the oldest first. */
  of(person: string, { name, marking }: Marking): Stored[] {
    const own = "select submission from authors where person = ? and assignment = ?";
    const sql = `select ${COLUMNS}, summary from ${WITH_RESULTS} where s.id in (${own}) order by s.id`;
    return this.select(sql, marking, person, name);
  }

  /** Those with no result yet, the oldest first. */
  unmarked({ name, marking }: Marking): Submitted[] {
    const where = "s.assignment = ? and r.submission is null order by s.id";
    return this.select(`select ${COLUMNS} from ${WITH_RESULTS} where ${where}`, marking, name);
  }

  hasAny(assignment: string): boolean {
    return (
      this.database.first("select 1 from submissions where assignment = ?", assignment) !==
      undefined
    );
  }

  /** How many the class has made. */
  countFor(assignment: string): number {
    const sql = "select count(*) from submissions where assignment = ? and is_trial = 0";
    return this.database.column<number>(sql, assignment)[0] as number;
  }

  /** The keys of all who have handed in, with any staff who have tried it. */
  authorsOf(assignment: string): string[] {
    return this.database.column(
      "select distinct person from authors where assignment = ?",
      assignment,
    );
  }

  /** Where the tables now end. Rows are only ever added after that. */
  ends(): Ends {
    return this.database.first<Ends>(
      `select (select ifnull(max(id), 0) from submissions) as submission,
              (select ifnull(max(id), 0) from results) as result`,
    ) as Ends;
  }

  /** The keys of those who have a new submission, or a new result, since `ends`. */
  authorsSince({ submission, result }: Ends, { name }: Marking): string[] {
    const sql = `select authors from submissions where +assignment = ?1 and id in
                 (select id from submissions where id > ?2 union select submission from results where id > ?3)`;
    return this.database
      .column<string>(sql, name, submission, result)
      .flatMap((json) => JSON.parse(json));
  }

  /** When each of `person`'s came, to any assignment, of those since `time`. */
  timesSince(person: string, time: number): number[] {
    const sql = `select received from authors join submissions on id = submission
                 where person = ? and received > ? order by received`;
    return this.database.column(sql, person, time);
  }

  contentsOf(id: number): Contents {
    const [json] = this.database.column<string>(
      "select contents from uploads where submission = ?",
      id,
    );
    return JSON.parse(json as string);
  }

  zipOf(id: number): Uint8Array {
    const sql = "select zip from uploads where submission = ?";
    return (this.database.first(sql, id) as { zip: Uint8Array }).zip;
  }

  marksOf(id: number, { marking }: Marking): Marks | undefined {
    const sql = "select marks from details where marking = ? and submission = ?";
    const row = this.database.first<{ marks: Uint8Array }>(sql, marking, id);
    return row && JSON.parse(gunzipSync(row.marks).toString());
  }

  setMarks(id: number, { marking }: Marking, marks: Marks): void {
    const summary = JSON.stringify(summaryOf(marks));
    const whole = gzipSync(JSON.stringify(marks), { level: 1 });
    this.database.transaction(() => {
      this.database.run(
        "insert or replace into results values (null, ?, ?, ?)",
        marking,
        id,
        summary,
      );
      this.database.run("insert or replace into details values (?, ?, ?)", marking, id, whole);
    });
  }

  /** Forgets the results of a marking that is no longer used. */
  forget({ marking }: Marking): void {
    this.database.transaction(() => {
      this.database.run("delete from results where marking = ?", marking);
      this.database.run("delete from details where marking = ?", marking);
    });
  }

  private select(sql: string, ...parameters: (string | number)[]): Stored[] {
    return this.database.all<Row>(sql, ...parameters).map((row) => ({
      ...row,
      authors: JSON.parse(row.authors),
      isTrial: row.isTrial === 1,
      summary: row.summary && JSON.parse(row.summary),
    }));
  }
}
