/**
 * Where each student stands with a version of an assignment. Working that out for a large class takes
 * seconds, so it is remembered, and is done again only for the students whose facts have changed.
 */
import { setImmediate } from "node:timers/promises";
import { idInLabel, type Position, positionOf, type Terms } from "../course/standings.ts";
import type { Course } from "./course.ts";
import type { Ends } from "./store/submissions.ts";
import type { Version } from "./version.ts";

/** Other requests are answered between one batch of students and the next. */
const BATCH = 25;

export class Positions {
  private readonly known = new Map<string, Position>();
  private readonly stale = new Set<string>();
  /** The facts as they were when they were last looked at. */
  private seen: { terms: Terms; ends: Ends; handMark: number } | undefined;

  constructor(
    private readonly course: Course,
    private readonly version: Version,
  ) {}

  /** Of each student on the roster, and then of any other who has handed in. */
  async all(): Promise<Position[]> {
    let terms = this.noteChanges();
    while (this.stale.size > BATCH) {
      this.updateBatch(terms);
      await setImmediate();
      terms = this.noteChanges();
    }
    this.updateBatch(terms);
    const enrolled = enrolledIn(terms);
    const others = [...this.known.values()].filter(
      ({ key, submissions }) => submissions > 0 && !enrolled.has(key),
    );
    return [...[...enrolled].map((key) => this.known.get(key) as Position), ...others];
  }

  private updateBatch(terms: Terms): void {
    let count = 0;
    for (const key of this.stale) {
      if (count++ === BATCH) return;
      this.known.set(key, positionOf(key, this.course.workOf(key, this.version), terms));
      this.stale.delete(key);
    }
  }

  /** It reads what has changed from the facts themselves, so that no route can forget to tell it. */
  private noteChanges(): Terms {
    const { course, version, seen } = this;
    const { submissions, handMarks } = course;
    const terms = course.termsOf(version);
    const { records, last } = handMarks.since(version.name, seen?.handMark ?? 0);
    this.seen = { terms, ends: submissions.ends(), handMark: last };
    if (seen?.terms.members !== terms.members || records.some(({ kind }) => kind === "item")) {
      for (const key of [...enrolledIn(terms), ...submissions.authorsOf(version.name)])
        this.stale.add(key);
      return terms;
    }
    const [before, after] = [seen.terms.extensions, terms.extensions];
    const changed = [
      ...submissions.authorsSince(seen.ends, version),
      ...records.flatMap((record) =>
        record.kind === "mark"
          ? (submissions.get(idInLabel(record.submission))?.authors ?? [])
          : [],
      ),
      ...[...before.keys(), ...after.keys()].filter(
        (key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)),
      ),
    ];
    // A student's extension and hand marks also affect their partners, so those are out of date too.
    for (const key of new Set(changed)) {
      const partners = course.workOf(key, version).flatMap(({ authors }) => authors);
      for (const each of [key, ...partners]) this.stale.add(each);
    }
    return terms;
  }
}

function enrolledIn({ members }: Terms): Set<string> {
  return new Set([...members.values()].flatMap(({ key, role }) => (role === "student" ? key : [])));
}
