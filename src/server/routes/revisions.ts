/** The assignments as staff keep them: adding, scheduling and changing them, and the log of it all. */
import * as v from "valibot";
import { meets } from "../../course/access.ts";
import type { LogEntry, OverviewAnswer, StaffAssignmentRow } from "../../course/answers.ts";
import { Refusal } from "../../course/refusal.ts";
import { scheduled, uploadedContents } from "../assignment-folders.ts";
import { type Call, count, moment, type Route, reason, typed } from "../http/route.ts";
import { inOrder, outlineOf } from "./assignments.ts";

const REVISION = "/api/assignments/:name/revision";
const FOLDER_NAME = /^[\p{L}\d]([\p{L}\d ._-]{0,58}[\p{L}\d])?$/u;

export const revisionRoutes: readonly Route[] = [
  { method: "GET", url: "/api/overview", need: "staff", handle: overview },
  { method: "GET", url: "/api/log", need: "staff", handle: log },
  {
    method: "PUT",
    url: "/api/assignments/:name",
    need: "instructor",
    isLarge: true,
    handle: upload,
  },
  { method: "PUT", url: "/api/assignments/:name/dates", need: "instructor", handle: reschedule },
  { method: "POST", url: REVISION, need: "instructor", handle: markAgain },
  { method: "PUT", url: REVISION, need: "instructor", handle: apply },
  { method: "DELETE", url: REVISION, need: "instructor", handle: discard },
];

async function overview(call: Call): Promise<OverviewAnswer> {
  const { assignments, revisions, members } = call.course;
  const names = [...inOrder(assignments.all()).map(({ name }) => name), ...revisions.names()];
  return {
    assignments: await Promise.all([...new Set(names)].map((name) => staffRow(call, name))),
    enrolled: [...members.values()].filter((member) => !meets(member, "staff")).length,
    troubles: call.course.troubles(),
  };
}

async function staffRow({ course }: Call, name: string): Promise<StaffAssignmentRow> {
  const revision = await course.revisions.answerFor(name);
  const { members } = course;
  const live = course.assignments.get(name);
  return {
    name,
    live: live && outlineOf(live),
    revision,
    submissions: course.submissions.countFor(name),
    students: course.submissions
      .authorsOf(name)
      .filter((key) => members.get(key)?.role === "student").length,
    queued: live ? course.queue.lengthFor(live) : 0,
  };
}

function log(call: Call): LogEntry[] {
  const filter = v.optional(typed(500));
  const before = v.optional(count);
  return call.course.log.page(call.query({ assignment: filter, student: filter, before }));
}

async function upload(call: Call): Promise<StaffAssignmentRow> {
  const name = call.param("name");
  if (!FOLDER_NAME.test(name))
    throw new Refusal(
      400,
      "An assignment's name has up to 60 letters, digits, spaces, dots and dashes.",
    );
  const { why, opens } = call.query({
    why: v.optional(reason, "it was uploaded"),
    opens: v.optional(moment),
  });
  const given = await uploadedContents(call.file());
  const live = call.course.assignments.get(name)?.assignment;
  // The dates may have been changed here since staff took their copy, and a fix must not undo that.
  const schedule = live && {
    opens: live.course.opens,
    due: live.deadlines?.due,
    late: live.deadlines?.late,
  };
  const contents = schedule
    ? scheduled(given, schedule)
    : opens
      ? scheduled(given, { opens })
      : given;
  await call.course.revisions.upload(name, contents, call.because(why));
  return staffRow(call, name);
}

/** A date that is not given is removed. */
async function reschedule(call: Call): Promise<StaffAssignmentRow> {
  const { name } = call.assignment();
  const date = v.optional(moment);
  const { why, ...schedule } = call.body({ opens: date, due: date, late: date, why: reason });
  const { opens = Number.NEGATIVE_INFINITY, due, late } = schedule;
  if (late !== undefined && (due === undefined || late < due))
    throw new Refusal(400, "A late deadline needs a deadline before it.");
  if (due !== undefined && due < opens)
    throw new Refusal(400, "The deadline must not come before the opening.");
  await call.course.revisions.reschedule(name, { ...schedule, due }, call.because(why));
  return staffRow(call, name);
}

async function markAgain(call: Call): Promise<StaffAssignmentRow> {
  const live = call.assignment();
  await call.course.revisions.markAgain(live, call.because("they asked for it"));
  return staffRow(call, live.name);
}

async function apply(call: Call): Promise<StaffAssignmentRow> {
  const { name } = call.assignment();
  const { digest, why } = call.body({ digest: typed(100), why: reason });
  await call.course.revisions.apply(name, digest, call.because(why));
  return staffRow(call, name);
}

async function discard(call: Call): Promise<StaffAssignmentRow> {
  const live = call.assignment();
  await call.course.revisions.discard(live);
  return staffRow(call, live.name);
}
