/** `roster.csv`, read again whenever it has changed. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../course/refusal.ts";
import { type Members, ROSTER_FILE, readRoster, rosterCsv } from "../course/roster.ts";
import { writeWhole } from "../node/whole-file.ts";
import type { Cause } from "./store/log.ts";

const EDITED: Cause = { why: `${ROSTER_FILE} was edited` };

export class RosterFile {
  /** Why the file is not being followed, if it is not. Its last good version stands meanwhile. */
  trouble: string | undefined;
  private readonly path: string;
  private stamp: string;
  private current: Members;

  /** Throws if the file is not good to begin with. `onRead` is told of each good version, and why it differs from the last. */
  constructor(
    folder: string,
    private readonly onRead: (members: Members, before: Members, cause: Cause) => void,
  ) {
    this.path = join(folder, ROSTER_FILE);
    this.stamp = this.stampNow();
    this.current = this.read();
    onRead(this.current, this.current, EDITED);
  }

  get members(): Members {
    const stamp = this.stampNow();
    if (stamp === this.stamp) return this.current;
    this.stamp = stamp;
    try {
      this.adopt(this.read(), EDITED);
      this.trouble = undefined;
    } catch (error) {
      this.trouble = (error as Error).message;
    }
    return this.current;
  }

  write(members: Members, cause: Cause): void {
    if (this.trouble) throw new Refusal(409, `Put ${ROSTER_FILE} right first. ${this.trouble}`);
    if (![...members.values()].some(({ role }) => role === "instructor"))
      throw new Refusal(409, "That would leave the course with no instructor.");
    const csv = rosterCsv(members.values());
    // Read the text back before writing it, so that an unreadable ID never reaches the file.
    const written = readRoster({ file: ROSTER_FILE, bytes: Buffer.from(csv) });
    this.stamp = "";
    writeWhole(this.path, csv);
    this.adopt(written, cause);
  }

  private adopt(members: Members, cause: Cause): void {
    const before = this.current;
    this.current = members;
    this.onRead(members, before, cause);
  }

  private read(): Members {
    return readRoster({ file: ROSTER_FILE, bytes: readFileSync(this.path) });
  }

  private stampNow(): string {
    const status = statSync(this.path, { throwIfNoEntry: false });
    return [status?.ino, status?.size, status?.mtimeMs, status?.ctimeMs].join();
  }
}
