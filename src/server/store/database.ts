/** The course's SQLite database. This is the only file that knows the driver. */
import Driver from "libsql";
import { Mistake } from "../../marker/mistake.ts";
import { MIGRATIONS } from "./migrations.ts";

type Parameter = string | number | Uint8Array | undefined;

/** How long to wait for another command, such as `posn course token`, to finish writing. */
const BUSY_MILLISECONDS = 10_000;

export class Database {
  private readonly connection: Driver.Database;
  private readonly statements = new Map<string, Driver.Statement>();

  /** Opens or makes the one at `path`. Throws a `Mistake`, and changes nothing, if a later posn made it. */
  constructor(path: string) {
    this.connection = new Driver(path);
    this.connection.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}`);
    if (this.version() > MIGRATIONS.length) {
      this.close();
      throw new Mistake(`${path} was written by a later posn, so this one will not open it`);
    }
    // A commit returns only once the disk has it, so whatever is acknowledged survives a crash.
    this.connection.exec("pragma journal_mode = wal; pragma synchronous = full");
    this.connection.exec("pragma foreign_keys = on");
    if (this.version() < MIGRATIONS.length) this.transaction(() => this.migrate());
  }

  /** The rows that `sql` gives, in which a null is undefined and a blob is bytes. */
  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    const rows = this.prepared(sql).all(withNulls(parameters)) as Record<string, unknown>[];
    for (const row of rows) {
      for (const column in row) {
        const cell = row[column];
        row[column] = cell instanceof ArrayBuffer ? new Uint8Array(cell) : (cell ?? undefined);
      }
    }
    return rows as Row[];
  }

  first<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.all<Row>(sql, ...parameters)[0];
  }

  /** The one column of the rows that `sql` gives. */
  column<Cell>(sql: string, ...parameters: Parameter[]): Cell[] {
    return this.all<Record<string, Cell>>(sql, ...parameters).flatMap(Object.values);
  }

  /** Gives the ID of the row that `sql` inserted, if it did. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.prepared(sql).run(withNulls(parameters)).lastInsertRowid);
  }

  /** Does all of `work`'s writes or none. Within another transaction, it is part of that. */
  transaction<Result>(work: () => Result): Result {
    if (this.connection.inTransaction) return work();
    this.connection.exec("begin immediate");
    try {
      const result = work();
      this.connection.exec("commit");
      return result;
    } finally {
      // SQLite rolls back by itself when the disk is full.
      if (this.connection.inTransaction) this.connection.exec("rollback");
    }
  }

  close(): void {
    this.connection.close();
  }

  private version(): number {
    return this.column<number>("pragma user_version")[0] as number;
  }

  private migrate(): void {
    for (const migration of MIGRATIONS.slice(this.version())) this.connection.exec(migration);
    this.connection.exec(`pragma user_version = ${MIGRATIONS.length}`);
  }

  private prepared(sql: string): Driver.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/**
 * Takes the lock at `path` and gives a function that lets go of it, unless another process has it.
 * The system lets go of it too, however this process ends.
 */
export function lock(path: string): (() => void) | undefined {
  const connection = new Driver(path);
  try {
    connection.exec("begin exclusive");
    return () => void connection.close();
  } catch (error) {
    connection.close();
    if (codeOf(error) === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

/** Is this the error of a disk that is full, or that fails? */
export function isDiskTrouble(error: unknown): boolean {
  return /^(SQLITE_(FULL|IOERR|CANTOPEN|READONLY)|ENOSPC|EDQUOT|EFBIG)/.test(codeOf(error));
}

function codeOf(error: unknown): string {
  return String(Object(error).code);
}

function withNulls(parameters: readonly Parameter[]): unknown[] {
  return parameters.map((parameter) => parameter ?? null);
}
