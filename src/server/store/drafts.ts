/** Each person's workspace files. The work on an assignment is in the folder of its name. */
import { createHmac } from "node:crypto";
import { type DraftChange, type DraftRow, MOST_DRAFTS } from "../../course/drafts.ts";
import type { Database } from "./database.ts";

const COLUMNS = "id, revision, writer, edit, path, is_text as isText, state";

export class Drafts {
  constructor(private readonly database: Database) {}

  of(person: string): DraftRow[] {
    const sql = `select ${COLUMNS} from drafts where person = ?`;
    return this.database.all<DraftRow>(sql, person).map(withBoolean);
  }

  get(person: string, id: string): DraftRow | undefined {
    const sql = `select ${COLUMNS} from drafts where person = ? and id = ?`;
    return this.database.all<DraftRow>(sql, person, id).map(withBoolean)[0];
  }

  contentOf(person: string, { id }: DraftRow): Uint8Array {
    const sql = "select content from drafts where person = ? and id = ?";
    return this.database.column<Uint8Array>(sql, person, id)[0] as Uint8Array;
  }

  /** How much the person's files take up, apart from the file `id`. */
  usedBesides(person: string, id: string): { files: number; bytes: number } {
    const sql = `select count(*) as files, total(length(content)) as bytes from drafts
                 where person = ? and id != ? and state != 'erased'`;
    return this.database.first(sql, person, id) as { files: number; bytes: number };
  }

  /** When each person who has files for `assignment` last saved one, by their key. */
  holdersOf(assignment: string): Map<string, number> {
    const sql = `select person, max(revision) as time from drafts
                 where folder = ? and state = 'kept' group by person`;
    const rows = this.database.all<{ person: string; time: number }>(sql, assignment);
    return new Map(rows.map(({ person, time }) => [person, time]));
  }

  lastSaved(person: string, assignment: string): number | undefined {
    const sql = `select max(revision) from drafts
                 where folder = ? and state = 'kept' and person = ?`;
    return this.database.column<number>(sql, assignment, person)[0];
  }

  put(person: string, draft: DraftChange, revision: number, content: Uint8Array): void {
    const { id, writer, edit, path, isText, state } = draft;
    const folder = path.slice(0, Math.max(0, path.indexOf("/")));
    const row = [person, id, revision, writer, edit, path, folder, Number(isText), state, content];
    this.database.transaction(() => {
      this.database.run(`insert or replace into drafts values (${row.map(() => "?")})`, ...row);
      if (state !== "erased") return;
      this.database.run(
        `delete from drafts where rowid in (select rowid from drafts where person = ?
         and state = 'erased' order by revision desc limit -1 offset ${MOST_DRAFTS})`,
        person,
      );
    });
  }

  /** What the person's browsers encrypt their own copies with, in hexadecimal. */
  keyOf(person: string): string {
    const [secret] = this.database.column<Uint8Array>("select secret from draft_secret");
    return createHmac("sha256", secret as Uint8Array)
      .update(person)
      .digest("hex");
  }
}

function withBoolean(row: DraftRow): DraftRow {
  return { ...row, isText: Boolean(row.isText) };
}
