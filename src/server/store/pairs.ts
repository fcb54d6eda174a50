/** Whom each student has chosen as a partner. Two who have chosen each other are a pair. */
import type { Database } from "./database.ts";

export class Pairs {
  constructor(private readonly database: Database) {}

  chosenBy(assignment: string, person: string): string | undefined {
    const sql = "select partner from choices where assignment = ? and person = ?";
    return this.database.column<string>(sql, assignment, person)[0];
  }

  choosersOf(assignment: string, person: string): string[] {
    const sql = "select person from choices where assignment = ? and partner = ?";
    return this.database.column(sql, assignment, person);
  }

  partnerOf(assignment: string, person: string): string | undefined {
    const chosen = this.chosenBy(assignment, person);
    return chosen !== undefined && this.chosenBy(assignment, chosen) === person
      ? chosen
      : undefined;
  }

  choose(assignment: string, person: string, partner: string): void {
    this.database.run(
      "insert or replace into choices values (?, ?, ?)",
      assignment,
      person,
      partner,
    );
  }

  /** Withdraws what either has asked of the other. */
  part(assignment: string, person: string, other: string): void {
    const sql = `delete from choices where assignment = ?1
                 and (person = ?2 and partner = ?3 or person = ?3 and partner = ?2)`;
    this.database.run(sql, assignment, person, other);
  }
}
