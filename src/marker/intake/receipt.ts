/** Who handed in a submission, and when. It is plain data. */
import type { Person, Student } from "../people/person.ts";

/** Moments are in milliseconds since 1970. */
export interface Deadlines {
  readonly due: number;
  readonly late?: number;
}

export type Lms = "Canvas" | "Moodle" | "Blackboard" | "Brightspace";

/** Where a submission came from. A file named `prefix` and then its own name goes back there. */
export interface Origin {
  readonly lms: Lms;
  readonly prefix: string;
  /** Set if students get whatever goes back under this name, whatever it was called. */
  readonly file?: string;
}

/** Another submission by the same people, of which there is a record but no files. */
export interface Attempt {
  readonly time: number;
  /** Whether it scored more than this one, where they were handed in. */
  readonly scoredMore: boolean;
}

interface Circumstances {
  readonly time?: number;
  /** Whether the LMS calls it late, if it says. */
  readonly isLate?: boolean;
  /** One that was granted in the LMS. */
  readonly extension?: Deadlines;
  readonly history?: readonly Attempt[];
  readonly origin?: Origin;
  /** Reasons for staff to look. They may name other students. */
  readonly doubts?: readonly string[];
  /** Why it is not clear whose it is. Staff can settle that. */
  readonly question?: string;
}

/** What a download or a file of times says of a submission. */
export interface Claim extends Circumstances {
  readonly submission: string;
  readonly people: readonly Person[];
  /** A name on it that may be a group's. */
  readonly group?: string;
}

/** A claim whose people have been found among the class. */
export interface Receipt extends Circumstances {
  /** More than one for a pair, and none if staff have set it aside. */
  readonly students: readonly Student[];
  /** The enrolled students whose it may be, if that is not settled. */
  readonly candidates?: readonly Student[];
}

/** Something that staff should know, and that belongs to no marked submission. */
export interface Notice {
  /** Such as "These have a time, but no submission". */
  readonly message: string;
  readonly names: readonly string[];
}

export function withDoubts<Each extends Circumstances>(each: Each, ...doubts: string[]): Each {
  return doubts.length === 0 ? each : { ...each, doubts: [...(each.doubts ?? []), ...doubts] };
}
