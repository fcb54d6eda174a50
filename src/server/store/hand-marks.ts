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
    const ledger = this.ledgers.get(assignment) ?? new Ledger(this.since(assignment, 0).records);
    this.ledgers.set(assignment, ledger);
    return ledger;
  }

  /** The records after the one with the ID `last`, and the ID of the last one now. */
  since(assignment: string, last: number): { records: HandRecord[]; last: number } {
    const sql = "select id, record from hand_marks where assignment = ? and id > ? order by id";
    const rows = this.database.all<{ id: number; record: string }>(sql, assignment, last);
    return { records: rows.map(({ record }) => readRecord(record)), last: rows.at(-1)?.id ?? last };
  }

  append(assignment: string, records: readonly HandRecord[]): void {
    for (const record of records)
      this.database.run(
        "insert into hand_marks values (null, ?, ?)",
        assignment,
        JSON.stringify(record),
      );
  }

  claim(answer: readonly string[], marker: string): void {
    this.claims.set(marker, { answer: answer.join("\n"), time: Date.now() });
  }

  holderOf(answer: readonly string[]): string | undefined {
    const [wanted, since] = [answer.join("\n"), Date.now() - CLAIM_MILLISECONDS];
    return [...this.claims].find(([, claim]) => claim.answer === wanted && claim.time > since)?.[0];
  }
}
