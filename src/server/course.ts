/** A course that is being served: its files, its database and its queue. */
import { once } from "node:events";
import { join, relative, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import type { Members } from "../course/roster.ts";
import type { CourseSettings } from "../course/settings.ts";
import type { Position, Stored, Terms } from "../course/standings.ts";
import { isLitter } from "../marker/file-names.ts";
import { Mistake } from "../marker/mistake.ts";
import type { Copies } from "../marker/similar/index.ts";
import { AssignmentFolders } from "./assignment-folders.ts";
import { DATA_FOLDER, openData } from "./data-folder.ts";
import { Positions } from "./positions.ts";
import { Queue } from "./queue.ts";
import { Revisions } from "./revisions.ts";
import { RosterFile } from "./roster-file.ts";
import { Accounts } from "./store/accounts.ts";
import { Assignments } from "./store/assignments.ts";
import { type Database, lock } from "./store/database.ts";
import { Drafts } from "./store/drafts.ts";
import { Extensions } from "./store/extensions.ts";
import { HandMarks } from "./store/hand-marks.ts";
import { Log } from "./store/log.ts";
import { Pairs } from "./store/pairs.ts";
import { Regrades } from "./store/regrades.ts";
import { Releases } from "./store/releases.ts";
import { Submissions } from "./store/submissions.ts";
import type { Version } from "./version.ts";

/** An editor or git saves several files in a burst, which is over once it has been quiet this long. */
const QUIET_MILLISECONDS = 300;
/** A trouble that goes on is told again after this long, and staff's pages show it for as long. */
const TROUBLE_MILLISECONDS = 10 * 60 * 1000;
/** Staff look at only a few versions of assignments at a time. */
const MOST_REMEMBERED = 6;

export class Course {
  readonly settings: CourseSettings;
  readonly database: Database;
  readonly accounts: Accounts;
  readonly assignments: Assignments;
  readonly submissions: Submissions;
  readonly releases: Releases;
  readonly extensions: Extensions;
  readonly pairs: Pairs;
  readonly regrades: Regrades;
  readonly drafts: Drafts;
  readonly handMarks: HandMarks;
  readonly log: Log;
  readonly roster: RosterFile;
  readonly folders: AssignmentFolders;
  readonly queue: Queue;
  readonly revisions: Revisions;
  /** What staff last found of the copies in each assignment, for the pages that show them. */
  readonly copies = new Map<string, Copies>();
  private readonly unlock: () => void;
  /** The one that was last used is last. */
  private readonly remembered = new Map<string, Positions>();
  private readonly faults = new Map<string, number>();
  private watcher: FSWatcher | undefined;

  /** `tell` takes what whoever runs the server should know. Throws a `Mistake` if it cannot be served. */
  constructor(
    folder: string,
    readonly tell: (news: string) => void,
  ) {
    const { settings, database } = openData(folder);
    const unlock = lock(join(folder, DATA_FOLDER, "server.lock"));
    if (unlock === undefined) throw new Mistake(`another posn is already serving ${folder}`);
    this.unlock = unlock;
    this.settings = settings;
    this.database = database;
    this.accounts = new Accounts(database);
    this.assignments = new Assignments(database, (name, mistake) =>
      tell(`${name}, as students had it, no longer loads:\n${mistake}`),
    );
    this.submissions = new Submissions(database);
    this.releases = new Releases(database);
    this.extensions = new Extensions(database);
    this.pairs = new Pairs(database);
    this.regrades = new Regrades(database);
    this.drafts = new Drafts(database);
    this.handMarks = new HandMarks(database);
    this.log = new Log(database);
    this.roster = new RosterFile(folder, (members, before, cause) => {
      this.accounts.follow(members);
      this.log.addRosterChange(before, members, cause);
    });
    this.folders = new AssignmentFolders(folder);
    this.queue = new Queue(this.submissions).on("trouble", this.report);
    this.revisions = new Revisions(this);
  }

  get members(): Members {
    return this.roster.members;
  }

  /** Takes up the queue, reads every assignment's folder, and follows the folders from then on. */
  async start(): Promise<void> {
    for (const live of this.assignments.all()) this.queue.addUnmarked(live, true);
    await this.followFolders();
    const names = [...this.folders.names(), ...this.assignments.all().map(({ name }) => name)];
    for (const name of new Set(names)) await this.revisions.refresh(name).catch(this.report);
    const latest = this.assignments.all().at(-1);
    if (latest) this.queue.warmUp(latest).catch(this.report);
  }

  termsOf({ name, assignment }: Version): Terms {
    const [extensions, ledger] = [this.extensions.to(name), this.handMarks.ledgerOf(name)];
    return { assignment, members: this.members, extensions, ledger };
  }

  /** What the person with `key` has handed in as a student. */
  workOf(key: string, version: Version): Stored[] {
    return this.submissions.of(key, version).filter(({ isTrial }) => !isTrial);
  }

  positionsBy(version: Version): Promise<Position[]> {
    const { remembered } = this;
    const key = `${version.digest} ${version.name}`;
    const positions = remembered.get(key) ?? new Positions(this, version);
    remembered.delete(key);
    remembered.set(key, positions);
    if (remembered.size > MOST_REMEMBERED)
      remembered.delete(remembered.keys().next().value as string);
    return positions.all();
  }

  /** What staff should put right. */
  troubles(): string[] {
    const recent = [...this.faults].filter(([, time]) => Date.now() - time < TROUBLE_MILLISECONDS);
    return [
      ...(this.roster.trouble ? [this.roster.trouble] : []),
      ...recent.map(([fault]) => fault),
    ];
  }

  /** Makes known an error that nobody's request is to blame for. */
  readonly report = (error: unknown): void => {
    const fault = String(error);
    if (this.troubles().includes(fault)) return;
    this.faults.set(fault, Date.now());
    this.tell(error instanceof Error && !("code" in error) ? (error.stack ?? fault) : fault);
  };

  async close(): Promise<void> {
    await this.watcher?.close();
    this.queue.close();
    this.database.close();
    this.unlock();
  }

  private async followFolders(): Promise<void> {
    const timers = new Map<string, NodeJS.Timeout>();
    const { path } = this.folders;
    this.watcher = watch(path, { ignoreInitial: true }).on("error", this.report);
    this.watcher.on("all", (_, changed) => {
      const [name = ""] = relative(path, changed).split(sep);
      if (name === "" || isLitter(name)) return;
      clearTimeout(timers.get(name));
      const refresh = (): void => void this.revisions.refresh(name).catch(this.report);
      timers.set(name, setTimeout(refresh, QUIET_MILLISECONDS).unref());
    });
    await once(this.watcher, "ready");
  }
}
