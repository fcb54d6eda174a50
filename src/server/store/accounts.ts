/** Passwords, sessions, access tokens and invitations. A person is their key in the roster. */
import { createHash, randomBytes } from "node:crypto";
import type { Member, Members } from "../../course/roster.ts";
import type { Database } from "./database.ts";

const DAY = 24 * 60 * 60 * 1000;
const LIFETIMES = { session: 14 * DAY, invitation: 14 * DAY, token: 365 * DAY };
/** Of one kind, for one person. The oldest give way. */
const MOST_CREDENTIALS = 50;

export type CredentialKind = keyof typeof LIFETIMES;

interface Owner {
  readonly person: string;
  readonly email: string;
  readonly isRemoved: number;
}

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

  /**
   * Ends the sessions, tokens and invitations of anyone who is not among `members`. Their password
   * is set aside, so that a slip in the roster does not lock a class out. It works again only if
   * the ID comes back with the same address, since otherwise the ID may now be someone else's.
   */
  follow(members: Members): void {
    const { database } = this;
    database.transaction(() => {
      for (const person of database.column<string>("select distinct person from credentials"))
        if (!members.has(person)) database.run("delete from credentials where person = ?", person);
      const sql = "select person, email, is_removed as isRemoved from passwords";
      for (const { person, email, isRemoved } of database.all<Owner>(sql)) {
        const present = members.get(person)?.email.toLowerCase();
        if (present === undefined) {
          database.run("update passwords set is_removed = 1 where person = ?", person);
        } else if (isRemoved && (present === "" || present !== email)) {
          database.run("delete from passwords where person = ?", person);
        } else if (isRemoved || present !== email) {
          const update = "update passwords set email = ?, is_removed = 0 where person = ?";
          database.run(update, present, person);
        }
      }
    });
  }

  passwordHash(person: string): string | undefined {
    return this.database.column<string>("select hash from passwords where person = ?", person)[0];
  }

  withPasswords(): Set<string> {
    return new Set(this.database.column<string>("select person from passwords"));
  }

  /** It ends all of their sessions, tokens and invitations. */
  setPassword({ key, email }: Member, hash: string): void {
    this.database.transaction(() => {
      const sql = "insert or replace into passwords (person, hash, email) values (?, ?, ?)";
      this.database.run(sql, key, hash, email.toLowerCase());
      this.database.run("delete from credentials where person = ?", key);
    });
  }
}

function digestOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
