/** The release tokens that have been spent. */
import type { Submitted } from "../../course/submitted.ts";
import type { Database } from "./database.ts";

export interface Spending {
  readonly submission: number;
  readonly problem: string;
  readonly time: number;
}

export class Releases {
  constructor(private readonly database: Database) {}

  /** Those spent on any work by any of `authors`, so that joining or leaving a pair gains none. */
  spentBy({ assignment, authors }: Pick<Submitted, "assignment" | "authors">): Spending[] {
    const sql = `select * from releases where submission in (select submission from authors
                 where assignment = ? and person in (select value from json_each(?)))`;
    return this.database.all(sql, assignment, JSON.stringify(authors));
  }

  spend({ submission, problem, time }: Spending): void {
    this.database.run("insert into releases values (?, ?, ?)", submission, problem, time);
  }
}
