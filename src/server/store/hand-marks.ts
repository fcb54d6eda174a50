/** The marks that staff have given by hand, and which answers they have in hand. */
import { Ledger } from "../../marker/hand/ledger.ts";
import { type HandRecord, readRecord } from "../../marker/hand/record.ts";
import type { Database } from "./database.ts";

/** A marker who has gone for lunch holds nothing up for longer than this. */
const CLAIM_MILLISECONDS = 10 * 60 * 1000;

interface Claim {
  /** The assignment, the submission and the problem. */
  readonly answer: string;
  readonly time: number;
}

export class HandMarks {
  private readonly ledgers = new Map<string, Ledger>();
  /** By marker, since each has one answer open at a time. */
  private readonly claims = new Map<string, Claim>();

  constructor(private readonly database: Database) {}

  ledgerOf(assignment: string): Ledger {
    const sql = "select record from hand_marks where assignment = ? order by rowid";
    const ledger =
      this.ledgers.get(assignment) ??
      new Ledger(this.database.column<string>(sql, assignment).map(readRecord));
    this.ledgers.set(assignment, ledger);
    return ledger;
  }

  append(assignment: string, records: readonly HandRecord[]): void {
    for (const record of records)
      this.database.run("insert into hand_marks values (?, ?)", assignment, JSON.stringify(record));
  }

  claim(answer: readonly string[], marker: string): void {
    this.claims.set(marker, { answer: answer.join("\n"), time: Date.now() });
  }

  holderOf(answer: readonly string[]): string | undefined {
    const [wanted, since] = [answer.join("\n"), Date.now() - CLAIM_MILLISECONDS];
    return [...this.claims].find(([, claim]) => claim.answer === wanted && claim.time > since)?.[0];
  }
}
