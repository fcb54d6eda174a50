/** Passwords, sessions, access tokens and invitations. A person is their key in the roster. */
import { createHash, randomBytes } from "node:crypto";
import type { Database } from "./database.ts";

const DAY = 24 * 60 * 60 * 1000;
const LIFETIMES = { session: 14 * DAY, invitation: 14 * DAY, token: 365 * DAY };
/** Of one kind, for one person. The oldest give way. */
const MOST_CREDENTIALS = 50;

export type CredentialKind = keyof typeof LIFETIMES;

export class Accounts {
  constructor(private readonly database: Database) {}

  /** A new secret, by which its holder is `person`. */
  issue(kind: CredentialKind, person: string): string {
    // In hexadecimal, a double click selects it whole and no shell or spreadsheet misreads it.
    const secret = `posn_${randomBytes(24).toString("hex")}`;
    const { database } = this;
    database.transaction(() => {
      const expires = Date.now() + LIFETIMES[kind];
      database.run(
        "insert into credentials values (?, ?, ?, ?)",
        digestOf(secret),
        kind,
        person,
        expires,
      );
      database.run(
        `delete from credentials where rowid in (select rowid from credentials
         where person = ? and kind = ? order by rowid desc limit -1 offset ${MOST_CREDENTIALS})`,
        person,
        kind,
      );
    });
    return secret;
  }

  holderOf(kind: CredentialKind, secret: string): string | undefined {
    const sql = "select person from credentials where digest = ? and kind = ? and expires > ?";
    return this.database.column<string>(sql, digestOf(secret), kind, Date.now())[0];
  }

  revoke(secret: string): void {
    this.database.run("delete from credentials where digest = ?", digestOf(secret));
  }

  revokeTokens(person: string): void {
    this.database.run("delete from credentials where person = ? and kind = 'token'", person);
  }

  /** Ends whatever lets in anyone but `people`. Passwords stay, in case the roster is put right. */
  keepOnly(people: ReadonlyMap<string, unknown>): void {
    const holders = this.database.column<string>("select distinct person from credentials");
    const gone = holders.filter((person) => !people.has(person));
    if (gone.length === 0) return;
    const sql = "delete from credentials where person in (select value from json_each(?))";
    this.database.run(sql, JSON.stringify(gone));
  }

  passwordHash(person: string): string | undefined {
    return this.database.column<string>("select hash from passwords where person = ?", person)[0];
  }

  withPasswords(): Set<string> {
    return new Set(this.database.column<string>("select person from passwords"));
  }

  /** It ends all of their sessions, tokens and invitations. */
  setPassword(person: string, hash: string): void {
    this.database.transaction(() => {
      this.database.run("insert or replace into passwords values (?, ?)", person, hash);
      this.database.run("delete from credentials where person = ?", person);
    });
  }
}

function digestOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
