/** The assignments, as a student has them. */

import { seesAssignment, sightOf } from "../../course/access.ts";
import {
  type AssignmentAnswer,
  type AssignmentRow,
  type Dates,
  momentOf,
  type SubmissionRow,
} from "../../course/answers.ts";
import type { Member } from "../../course/roster.ts";
import {
  bestOnPublicTests,
  extensionOf,
  positionOf,
  rowOf,
  type Stored,
  type Terms,
} from "../../course/standings.ts";
import { Folder } from "../../marker/folder.ts";
import { describedIn } from "../../marker/handout/described.ts";
import { type HandoutFile, readHandout } from "../../marker/handout/file.ts";
import type { Deadlines } from "../../marker/intake/receipt.ts";
import { plainId } from "../../marker/people/person.ts";
import type { Call, Route } from "../http/route.ts";
import type { Live } from "../store/assignments.ts";
import { pairOf, teamOf } from "./pairs.ts";
import { regradeAnswer } from "./regrades.ts";

export const assignmentRoutes: readonly Route[] = [
  {
    method: "GET",
    url: "/api/assignments",
    need: "member",
    handle: (call) => visibleTo(call).map((live) => assignmentRow(call, live, call.viewer.key)),
  },
  {
    method: "GET",
    url: "/api/assignments/:name",
    need: "member",
    handle: (call) => assignmentAnswer(call, call.viewer.key),
  },
  {
    method: "GET",
    url: "/api/assignments/:name/students/:student",
    need: "staff",
    handle: (call) => assignmentAnswer(call, plainId(call.param("student"))),
  },
  { method: "GET", url: "/api/assignments/:name/handout.zip", need: "member", handle: handout },
  { method: "GET", url: "/api/assignments/:name/description", need: "member", handle: description },
  { method: "GET", url: "/handouts.json", need: "member", handle: handouts },
];

/** What is the same for every student. */
export function outlineOf({
  name,
  assignment,
  published,
}: Live): Omit<AssignmentRow, "submissions"> {
  const { title, outOf, course, deadlines } = assignment;
  return {
    name,
    title,
    outOf,
    opens: momentOf(course.opens),
    ...datesOf(deadlines),
    lateShare: deadlines?.["late-share"],
    dailyPenalty: deadlines?.["daily-penalty"],
    allowsPairs: course.pairs,
    published: momentOf(published),
  };
}

export function datesOf(deadlines: Deadlines | undefined): Dates | undefined {
  return deadlines && { due: momentOf(deadlines.due), late: momentOf(deadlines.late) };
}

/** The submissions of the person with `key`, the newest first, as the caller may see them. */
export function rowsOf(
  { course, viewer, now }: Call,
  live: Live,
  key: string,
  terms: Terms,
): SubmissionRow[] {
  const own = course.submissions.of(key, live);
  const isUnpublished = (stored: Stored): boolean =>
    sightOf(viewer, stored, live, now) === "public tests";
  const known = positionOf(
    key,
    own.filter((each) => !isUnpublished(each)),
    terms,
  ).best;
  // Rank by public tests only. The true best would reveal whether a change had gained hidden marks.
  const best = bestOnPublicTests(
    own.filter((each) => each === known || isUnpublished(each)),
    terms,
  );
  return own.reverse().flatMap((stored) => {
    const sight = sightOf(viewer, stored, live, now);
    return sight ? rowOf(stored, terms, { sight, counts: stored === best }) : [];
  });
}

/** By their deadlines, and those with none last. */
export function inOrder(all: readonly Live[]): Live[] {
  const dueOf = ({ assignment }: Live): number =>
    assignment.deadlines?.due ?? Number.MAX_SAFE_INTEGER;
  return all.toSorted(
    (a, b) => dueOf(a) - dueOf(b) || a.name.localeCompare(b.name, "en", { numeric: true }),
  );
}

function visibleTo({ course, viewer, now }: Call): Live[] {
  return inOrder(course.assignments.all().filter((live) => seesAssignment(viewer, live, now)));
}

function assignmentRow(call: Call, live: Live, key: Member["key"]): AssignmentRow {
  const terms = call.course.termsOf(live);
  return {
    ...outlineOf(live),
    extension: datesOf(extensionOf(teamOf(call.course, live, key), terms)),
    drafted: momentOf(call.course.drafts.lastSaved(key, live.name)),
    submissions: rowsOf(call, live, key, terms),
  };
}

function assignmentAnswer(call: Call, key: Member["key"]): AssignmentAnswer {
  const { course } = call;
  const live = call.assignment();
  return {
    ...assignmentRow(call, live, key),
    files: [...new Set(live.assignment.problems.flatMap(({ file }) => file ?? []))],
    pair: pairOf(course, live, key),
    regrades: course.regrades.concerning(live.name, key).map((each) => regradeAnswer(course, each)),
  };
}

function handout(call: Call): unknown {
  const { name, handout } = call.assignment();
  return call.download(`${name}.zip`, "application/zip", handout);
}

/** It is made from the handout, and so can show no file that students do not have. */
function description(call: Call): { html: string } {
  const { contents } = readHandout(call.assignment().handout) as HandoutFile;
  return { html: describedIn(new Folder(contents)) };
}

/** What the workspace lists under Handouts. */
function handouts(call: Call): object {
  const addressOf = ({ name }: Live): string =>
    `api/assignments/${encodeURIComponent(name)}/handout.zip`;
  return { version: 1, handouts: visibleTo(call).map((live) => ({ address: addressOf(live) })) };
}
