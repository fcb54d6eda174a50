/** The version of each assignment that students have, and whether its marks are published. */
import { unzipSync, zipSync } from "fflate";
import type { Offered } from "../../course/access.ts";
import { Mistake } from "../../marker/mistake.ts";
import { type Version, versionOf } from "../version.ts";
import type { Database } from "./database.ts";

export type Live = Version & Offered;

interface Row {
  readonly name: string;
  readonly round: number;
  readonly published?: number;
  readonly zip: Uint8Array;
}

export class Assignments {
  private readonly live = new Map<string, Live>();

  /** `onUnreadable` is told of a stored version that this posn finds a mistake in. */
  constructor(
    private readonly database: Database,
    onUnreadable: (name: string, mistake: string) => void,
  ) {
    for (const { name, round, published, zip } of database.all<Row>("select * from assignments")) {
      try {
        const contents = new Map(Object.entries(unzipSync(zip)));
        this.live.set(name, { ...versionOf(name, contents, round), published });
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        onUnreadable(name, error.message);
      }
    }
  }

  get(name: string): Live | undefined {
    return this.live.get(name);
  }

  all(): Live[] {
    return [...this.live.values()];
  }

  /** Makes `version` the one that students have. `alongside` is done in the same transaction. */
  put(version: Version, alongside: () => void): void {
    const { name, round, contents } = version;
    const zip = zipSync(
      Object.fromEntries([...contents].map(([path, each]) => [path, Buffer.from(each)])),
    );
    const [published] = this.database.transaction(() => {
      alongside();
      const sql = `insert into assignments values (?1, ?2, ?2, null, ?3)
                   on conflict do update set round = ?2, zip = ?3 returning published`;
      return this.database.column<number | undefined>(sql, name, round, zip);
    });
    this.live.set(name, { ...version, published });
  }

  /** With no time, it takes the marks back. `alongside` is done in the same transaction. */
  publish(live: Live, published: number | undefined, alongside: () => void): void {
    this.database.transaction(() => {
      alongside();
      this.database.run(
        "update assignments set published = ? where name = ?",
        published,
        live.name,
      );
    });
    this.live.set(live.name, { ...live, published });
  }

  /** Only one that has no submission can be removed. */
  remove(name: string): void {
    this.database.run("delete from assignments where name = ?", name);
    this.live.delete(name);
  }

  /** The round that the assignment's next version is to have. */
  nextRound(name: string): number {
    return (
      this.database.column<number>("select next_round from assignments where name = ?", name)[0] ??
      0
    );
  }

  setNextRound(name: string, round: number): void {
    this.database.run("update assignments set next_round = ? where name = ?", round, name);
  }
}
