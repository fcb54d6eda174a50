/** Forming a pair, which takes both students' consent. What they hand in from then on is for both. */
import type { PairAnswer } from "../../course/answers.ts";
import { Refusal } from "../../course/refusal.ts";
import { studentOf } from "../../course/roster.ts";
import { extensionOf, named } from "../../course/standings.ts";
import { plainId } from "../../marker/people/person.ts";
import type { Course } from "../course.ts";
import { type Call, type Route, reason, typed } from "../http/route.ts";
import type { Live } from "../store/assignments.ts";

export const pairRoutes: readonly Route[] = [
  { method: "PUT", url: "/api/assignments/:name/partner", need: "member", handle: choose },
  {
    method: "DELETE",
    url: "/api/assignments/:name/partner/:student",
    need: "member",
    handle: leave,
  },
  {
    method: "DELETE",
    url: "/api/assignments/:name/students/:student/partner",
    need: "instructor",
    handle: split,
  },
];

/** The keys of those for whom the student with `key` hands in, in the same order for both. */
export function teamOf(
  { pairs, members }: Course,
  { name, assignment }: Live,
  key: string,
): string[] {
  const partner = assignment.course.pairs ? pairs.partnerOf(name, key) : undefined;
  return partner !== undefined && members.get(partner)?.role === "student"
    ? [key, partner].sort()
    : [key];
}

export function pairOf(course: Course, live: Live, key: string): PairAnswer {
  const { pairs, members } = course;
  const partner = teamOf(course, live, key).find((each) => each !== key);
  if (partner !== undefined) return { partner: named(studentOf(members, partner)), askedBy: [] };
  const askers = pairs.choosersOf(live.name, key).filter((each) => members.has(each));
  return {
    asked: members.get(pairs.chosenBy(live.name, key) ?? "")?.id,
    askedBy: askers.map((each) => named(studentOf(members, each))),
  };
}

/** Asks a student, or agrees to one who has asked. */
function choose(call: Call): PairAnswer {
  const { course, viewer } = call;
  const live = call.assignment();
  if (viewer.role !== "student" || !live.assignment.course.pairs)
    throw new Refusal(403, "You cannot do this assignment in a pair.");
  const other = call.student(call.body({ partner: typed(300) }).partner);
  if (other.key === viewer.key) throw new Refusal(400, "That is you. Give your partner's ID.");
  const team = teamOf(course, live, viewer.key);
  if (team.length > 1 && !team.includes(other.key))
    throw new Refusal(409, "You already have a partner.");
  // A pair gets either partner's extension, so a late student could otherwise pair up to escape
  // lateness.
  if (team.length === 1 && isOverdue(call, live, viewer.key))
    throw new Refusal(409, "Your deadline has passed, so you cannot form a pair.");
  const isAgreeing = course.pairs.chosenBy(live.name, other.key) === viewer.key;
  if (team.length === 1 && isAgreeing && isOverdue(call, live, other.key))
    throw new Refusal(409, "Their deadline has passed, so you cannot form a pair.");
  course.pairs.choose(live.name, viewer.key, other.key);
  return pairOf(course, live, viewer.key);
}

function isOverdue({ course, now }: Call, live: Live, key: string): boolean {
  const deadlines = extensionOf([key], course.termsOf(live)) ?? live.assignment.deadlines;
  return deadlines !== undefined && deadlines.due < now;
}

/** Takes back a request, declines one, or leaves a pair that has handed nothing in. */
function leave(call: Call): PairAnswer {
  const { course, viewer } = call;
  const live = call.assignment();
  const other = plainId(call.param("student"));
  // A pair that has handed in cannot split itself. Otherwise one student could hand in for many
  // partners.
  const isBound = course.submissions
    .of(viewer.key, live)
    .some(({ authors }) => authors.length > 1 && authors.includes(other));
  if (isBound && course.pairs.partnerOf(live.name, viewer.key) === other)
    throw new Refusal(
      409,
      "You have handed in together, so only an instructor can split your pair.",
    );
  course.pairs.part(live.name, viewer.key, other);
  return pairOf(course, live, viewer.key);
}

/** What they have already handed in together stays theirs. */
function split(call: Call): void {
  const { pairs, log, members } = call.course;
  const { name } = call.assignment();
  const { why } = call.body({ why: reason });
  const student = call.student(call.param("student"));
  const partner = pairs.partnerOf(name, student.key);
  if (partner === undefined) throw new Refusal(409, "They have no partner.");
  const what = `their pair with ${studentOf(members, partner).key} was split`;
  log.record({ ...call.because(why), assignment: name, student: student.id, what }, () =>
    pairs.part(name, student.key, partner),
  );
}
