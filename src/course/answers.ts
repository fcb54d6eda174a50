/** What the course server answers, for its pages and for scripts. Moments are in ISO 8601. */
import type { HandResult } from "../marker/hand/result.ts";
import type { Notice } from "../marker/intake/receipt.ts";
import type { Lateness } from "../marker/late/deadlines.ts";
import type { Finding } from "../marker/marks.ts";
import type { Contents } from "./receipt.ts";
import type { Released } from "./release.ts";
import type { Role } from "./roster.ts";
import type { FailedTest, Tally } from "./submitted.ts";

export type Moment = string;

export function momentOf(time: number): Moment;
export function momentOf(time: number | undefined): Moment | undefined;
export function momentOf(time: number | undefined): Moment | undefined {
  return time === undefined ? undefined : new Date(time).toISOString();
}

/** The answer to any request that is refused. */
export interface ErrorAnswer {
  readonly error: string;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface PersonAnswer extends Named {
  readonly email: string;
  readonly role: Role;
  readonly hasPassword: boolean;
}

export interface CourseAnswer {
  readonly title: string;
  readonly hasOpenId: boolean;
  readonly uploadMegabytes: number;
  /** Absent for someone who has not signed in. */
  readonly me?: PersonAnswer;
  /** What their browser encrypts its copies of their files with. Only a session is given it. */
  readonly draftKey?: string;
}

export interface Dates {
  readonly due?: Moment;
  readonly late?: Moment;
}

export interface SubmissionRow {
  readonly id: number;
  /** The IDs of its students, with an & between them. */
  readonly student: string;
  readonly submitted: Moment;
  readonly lateness?: Lateness;
  /** The part of its marks that it keeps. */
  readonly share: number;
  readonly state: "queued" | "marked";
  readonly publicTests?: Tally;
  /** Whether it is the best of the student who is asked about, or else of any of its students. */
  readonly counts: boolean;
  /** For staff, and for its students once marks are published. */
  readonly marks?: number;
  readonly outOf?: number;
  readonly isProvisional?: boolean;
  /** The marks that a person has still to give. `outOf` leaves them out. */
  readonly awaiting?: number;
}

export interface TestAnswer {
  readonly name: string;
  readonly passed: boolean;
  readonly failure?: Finding;
  /** Only staff are given any test but a public one. */
  readonly kind: "public" | "release" | "secret";
}

export interface ReleaseAnswer {
  readonly tokens: number;
  /** How long a spent one stays away. */
  readonly hours: number;
  readonly returning: readonly Moment[];
  /** Set once a token is spent on this submission. */
  readonly results?: Released;
  /** Why no token can be spent on this submission, if none can. */
  readonly obstacle?: string;
}

export interface ProblemAnswer {
  readonly id: string;
  readonly title?: string;
  readonly isBonus: boolean;
  readonly findings: readonly Finding[];
  readonly tests: readonly TestAnswer[];
  /** Set if the problem has release tests. */
  readonly release?: ReleaseAnswer;
  /** These three go with the submission's marks. */
  readonly marks?: number;
  readonly outOf?: number;
  readonly hiddenTests?: Tally;
  /** The marks that a person has still to give, and otherwise what they made of it. */
  readonly awaiting?: number;
  readonly hand?: Omit<HandResult, "marker">;
}

export interface SubmissionAnswer extends SubmissionRow, Contents {
  readonly assignment: string;
  /** Empty while it is queued. */
  readonly problems: readonly ProblemAnswer[];
  /** For a student, those about their files. For staff, every reason to look. */
  readonly flags: readonly string[];
  /** Set in the receipt for an upload that is the same as the last. */
  readonly isRepeat?: boolean;
}

export const REPEATED = "These are the files that you last handed in, so that submission stands.";

/** Did a public test fail, or could a problem not be tried? Nobody has to try a bonus. */
export function hasFailed({ problems }: SubmissionAnswer): boolean {
  return problems.some(({ tests, findings, isBonus }) =>
    tests.length > 0
      ? tests.some(({ passed, kind }) => !passed && kind === "public")
      : findings.length > 0 && !isBonus,
  );
}

export interface AssignmentRow extends Dates {
  readonly name: string;
  readonly title: string;
  readonly opens?: Moment;
  readonly outOf: number;
  readonly lateShare?: number;
  readonly dailyPenalty?: number;
  readonly allowsPairs: boolean;
  readonly published?: Moment;
  /** The student's own deadlines, if they are later than the class's. */
  readonly extension?: Dates;
  /** When they last saved a file for it in the workspace. */
  readonly drafted?: Moment;
  /** The student's own, the newest first. */
  readonly submissions: readonly SubmissionRow[];
}

export interface PairAnswer {
  readonly partner?: Named;
  /** The ID of the student whom they have asked, and who has not agreed yet. */
  readonly asked?: string;
  readonly askedBy: readonly Named[];
}

export interface RegradeAnswer {
  readonly id: number;
  readonly submission: number;
  readonly student: Named;
  readonly request: string;
  readonly asked: Moment;
  readonly reply?: string;
  readonly replied?: Moment;
}

export interface AssignmentAnswer extends AssignmentRow {
  /** The names of the files that it asks for, in which a * is anything. */
  readonly files: readonly string[];
  readonly pair: PairAnswer;
  readonly regrades: readonly RegradeAnswer[];
}

export interface MarkChange {
  readonly student: Named;
  readonly before?: number;
  readonly after?: number;
  /** Why the new mark would be provisional, if the old one is not. */
  readonly flags: readonly string[];
}

/** How an assignment's folder differs from what students have. */
export type RevisionAnswer =
  | { readonly state: "checking" }
  | { readonly state: "refused"; readonly mistake: string }
  | { readonly state: "marking"; readonly waiting: number }
  | { readonly state: "ready"; readonly digest: string; readonly changes: readonly MarkChange[] };

export interface StaffAssignmentRow {
  readonly name: string;
  /** Absent until it has passed its check. */
  readonly live?: Omit<AssignmentRow, "submissions">;
  readonly revision?: RevisionAnswer;
  readonly submissions: number;
  readonly students: number;
  readonly queued: number;
}

export interface OverviewAnswer {
  readonly assignments: readonly StaffAssignmentRow[];
  readonly enrolled: number;
  /** What is wrong with the course's files or its disk. */
  readonly troubles: readonly string[];
}

export interface StandingRow {
  readonly student: Named;
  readonly isEnrolled: boolean;
  readonly submissions: number;
  readonly extension?: Dates;
  /** When they last saved a file for it in the workspace. */
  readonly drafted?: Moment;
  readonly counting?: SubmissionRow;
  readonly flags: readonly string[];
  /** The problems that a person has still to mark before they have a total. */
  readonly awaiting: readonly string[];
}

export interface ClassAnswer {
  readonly standings: readonly StandingRow[];
  /** Among the submissions that count. */
  readonly mostFailed: readonly (FailedTest & { readonly count: number })[];
}

/** Two sets of submissions that are alike. Those within a set have the same code. */
export interface LeadAnswer {
  readonly sides: readonly { readonly submissions: readonly string[]; readonly share: number }[];
  /** The page that shows them side by side. */
  readonly address: string;
}

export interface GradebookAnswer {
  readonly count: number;
  readonly notices: readonly Notice[];
  /** In base 64. */
  readonly file: string;
}

export interface RosterChange {
  readonly added: readonly Named[];
  readonly changed: readonly Named[];
  readonly removed: readonly Named[];
}

/** How many entries of the log are given at a time. */
export const LOG_PAGE = 100;

export interface LogEntry {
  readonly id: number;
  readonly time: Moment;
  /** The ID of the person who did it. It is absent if a file of the course was edited. */
  readonly by?: string;
  readonly assignment?: string;
  readonly student?: string;
  readonly what: string;
  readonly why: string;
}
