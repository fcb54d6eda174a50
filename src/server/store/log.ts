/** Who changed a mark, a deadline or the roster, and why. Entries are only ever added. */
import { LOG_PAGE, type LogEntry, momentOf, type Named } from "../../course/answers.ts";
import { changeOf, type Members } from "../../course/roster.ts";
import { plainId } from "../../marker/people/person.ts";
import type { Database } from "./database.ts";

/** Who does something, and why. Nobody is named for an edit of the course's files. */
export type Cause = Pick<LogEntry, "by" | "why">;

export interface LogFilter {
  readonly assignment?: string;
  readonly student?: string;
  /** The ID of the last entry that has been seen. */
  readonly before?: number;
}

export class Log {
  constructor(private readonly database: Database) {}

  add({ by, assignment, student, what, why }: Omit<LogEntry, "id" | "time">): void {
    const sql = "insert into log values (null, ?, ?, ?, ?, ?, ?)";
    this.database.run(sql, Date.now(), by, assignment, student, what, why);
  }

  /** Does `change` and logs it, or does neither. */
  record(entry: Omit<LogEntry, "id" | "time">, change: () => void): void {
    this.database.transaction(() => {
      change();
      this.add(entry);
    });
  }

  addRosterChange(before: Members, after: Members, cause: Cause): void {
    const { added, changed, removed } = changeOf(before, after);
    const add = ({ id }: Named, what: string): void => this.add({ ...cause, student: id, what });
    const roleOf = ({ id }: Named): string | undefined => after.get(plainId(id))?.role;
    this.database.transaction(() => {
      for (const each of added) add(each, `they were added, with the role ${roleOf(each)}`);
      for (const each of changed)
        add(each, `their details were changed, with the role ${roleOf(each)}`);
      for (const each of removed) add(each, "they were removed");
    });
  }

  /** A page of entries, the newest first. */
  page({ assignment, student, before = Number.MAX_SAFE_INTEGER }: LogFilter): LogEntry[] {
    const sql = `select id, time, actor as "by", assignment, student, what, why from log
                 where id < ?1 and (?2 is null or assignment = ?2)
                 and (?3 is null or student = ?3 collate nocase) order by id desc limit ${LOG_PAGE}`;
    return this.database
      .all<Omit<LogEntry, "time"> & { time: number }>(sql, before, assignment, student)
      .map((entry) => ({ ...entry, time: momentOf(entry.time) }));
  }
}
