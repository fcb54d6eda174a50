/** Students' requests that their marks be looked at again, and staff's replies. */
import type { Database } from "./database.ts";

export interface Regrade {
  readonly id: number;
  readonly assignment: string;
  readonly submission: number;
  readonly person: string;
  readonly request: string;
  readonly asked: number;
  readonly reply?: string;
  readonly replied?: number;
}

export class Regrades {
  constructor(private readonly database: Database) {}

  get(id: number): Regrade | undefined {
    return this.database.first("select * from regrades where id = ?", id);
  }

  of(assignment: string): Regrade[] {
    return this.database.all("select * from regrades where assignment = ? order by id", assignment);
  }

  /** Those about work of which `person` is an author. */
  concerning(assignment: string, person: string): Regrade[] {
    const own = "select submission from authors where person = ? and assignment = ?";
    return this.database.all(
      `select * from regrades where submission in (${own}) order by id`,
      person,
      assignment,
    );
  }

  ask({ assignment, submission, person, request }: Omit<Regrade, "id" | "asked">): void {
    const sql = "insert into regrades values (null, ?, ?, ?, ?, ?, null, null)";
    this.database.run(sql, assignment, submission, person, request, Date.now());
  }

  reply(id: number, reply: string): void {
    this.database.run(
      "update regrades set reply = ?, replied = ? where id = ?",
      reply,
      Date.now(),
      id,
    );
  }
}
