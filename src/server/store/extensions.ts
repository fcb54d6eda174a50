/** The extensions that staff have granted on the server. */
import type { Deadlines } from "../../marker/intake/receipt.ts";
import type { Database } from "./database.ts";

export class Extensions {
  constructor(private readonly database: Database) {}

  /** By the student's key. */
  to(assignment: string): Map<string, Deadlines> {
    const sql = "select person, due, late from extensions where assignment = ?";
    const rows = this.database.all<Deadlines & { person: string }>(sql, assignment);
    return new Map(rows.map(({ person, ...deadlines }) => [person, deadlines]));
  }

  grant(assignment: string, person: string, { due, late }: Deadlines): void {
    this.database.run(
      "insert or replace into extensions values (?, ?, ?, ?)",
      assignment,
      person,
      due,
      late,
    );
  }

  withdraw(assignment: string, person: string): void {
    this.database.run(
      "delete from extensions where assignment = ? and person = ?",
      assignment,
      person,
    );
  }
}
