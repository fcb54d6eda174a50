/** An assignment's whole class, for staff: its marks, its extensions, publishing and exports. */
import * as v from "valibot";
import {
  type ClassAnswer,
  type GradebookAnswer,
  momentOf,
  type StandingRow,
} from "../../course/answers.ts";
import { Refusal } from "../../course/refusal.ts";
import { ROSTER_FILE, rosterCsv } from "../../course/roster.ts";
import { extensionOf, named, rowOf } from "../../course/standings.ts";
import { gradebookOf } from "../../marker/gradebook/column.ts";
import { enrolmentsIn } from "../../marker/gradebook/enrolment.ts";
import { filledIn } from "../../marker/gradebook/filling.ts";
import { readClassList } from "../../marker/gradebook/layout.ts";
import { groupedBy } from "../../marker/grouping.ts";
import { marksCsv } from "../../marker/results/csv.ts";
import { type Call, moment, type Route, reason, typed } from "../http/route.ts";
import { datesOf } from "./assignments.ts";

const MOST_FAILED = 8;
const EXTENSION = "/api/assignments/:name/students/:student/extension";

export const classRoutes: readonly Route[] = [
  { method: "GET", url: "/api/assignments/:name/class", need: "staff", handle: describe },
  { method: "GET", url: "/api/assignments/:name/marks.csv", need: "staff", handle: spreadsheet },
  {
    method: "POST",
    url: "/api/assignments/:name/gradebook",
    need: "instructor",
    isLarge: true,
    handle: gradebook,
  },
  {
    method: "PUT",
    url: "/api/assignments/:name/published",
    need: "instructor",
    handle: (call) => publish(call, call.now),
  },
  {
    method: "DELETE",
    url: "/api/assignments/:name/published",
    need: "instructor",
    handle: (call) => publish(call, undefined),
  },
  { method: "PUT", url: EXTENSION, need: "instructor", handle: grantExtension },
  { method: "DELETE", url: EXTENSION, need: "instructor", handle: withdrawExtension },
];

async function describe(call: Call): Promise<ClassAnswer> {
  const { course } = call;
  const live = call.assignment();
  const positions = await course.positionsBy(live);
  const terms = course.termsOf(live);
  const drafted = course.drafts.holdersOf(live.name);
  const failures = positions.flatMap(({ best }) => best?.summary?.failed ?? []);
  const mostFailed = [
    ...groupedBy(failures, ({ problem, name }) => [`${problem} ${name}`]).values(),
  ]
    .flatMap((same) => same.slice(0, 1).map((test) => ({ ...test, count: same.length })))
    .sort((a, b) => b.count - a.count);
  const standings = positions.map(
    ({ key, student, submissions, best, flags, awaiting }): StandingRow => ({
      student: named(student),
      isEnrolled: terms.members.get(key)?.role === "student",
      submissions,
      extension: datesOf(extensionOf([key], terms)),
      drafted: momentOf(drafted.get(key)),
      counting: best && rowOf(best, terms, { sight: "everything", counts: true }),
      flags,
      awaiting,
    }),
  );
  return { standings, mostFailed: mostFailed.slice(0, MOST_FAILED) };
}

async function spreadsheet(call: Call): Promise<unknown> {
  const live = call.assignment();
  const csv = marksCsv(live.assignment, await call.course.positionsBy(live));
  return call.download(`${live.name}-marks.csv`, "text/csv; charset=utf-8", csv);
}

/** Takes an LMS's export, and gives it back in base 64 with a column filled in. */
async function gradebook(call: Call): Promise<GradebookAnswer> {
  const live = call.assignment();
  const { column, scale } = call.query({
    column: typed(500),
    scale: v.optional(v.picklist(["yes", "no"], 'must be "yes" or "no"')),
  });
  const standings = await call.course.positionsBy(live);
  const list = readClassList({ file: "The gradebook", bytes: call.file() });
  const book = gradebookOf(list, column, live.assignment.outOf, scale && scale === "yes");
  const roster = readClassList({
    file: ROSTER_FILE,
    bytes: Buffer.from(rosterCsv(call.course.members.values())),
  });
  const { bytes, count, notices } = filledIn(book, enrolmentsIn(roster, book), standings);
  return { count, notices, file: Buffer.from(bytes).toString("base64") };
}

function publish(call: Call, time: number | undefined): void {
  const { assignments, log } = call.course;
  const live = call.assignment();
  const { why } = call.body({
    why: time === undefined ? reason : v.optional(reason, "the marks are ready"),
  });
  const what = time === undefined ? "the marks were taken back" : "the marks were published";
  assignments.publish(live, time, () =>
    log.add({ ...call.because(why), assignment: live.name, what }),
  );
}

function grantExtension(call: Call): void {
  const { extensions, log } = call.course;
  const { name, assignment } = call.assignment();
  const student = call.student(call.param("student"));
  const { due, late, why } = call.body({ due: moment, late: v.optional(moment), why: reason });
  if (assignment.deadlines === undefined)
    throw new Refusal(409, "The assignment has no deadline to extend.");
  if (due < assignment.deadlines.due)
    throw new Refusal(400, "An extension must not come before the class's deadline.");
  if (late !== undefined && late < due)
    throw new Refusal(400, "The late deadline must not come before the deadline.");
  const what = `their deadline was extended to ${momentOf(due)}${late ? `, and late to ${momentOf(late)}` : ""}`;
  log.record({ ...call.because(why), assignment: name, student: student.id, what }, () =>
    extensions.grant(name, student.key, { due, late }),
  );
}

function withdrawExtension(call: Call): void {
  const { extensions, log } = call.course;
  const { name } = call.assignment();
  const student = call.student(call.param("student"));
  const { why } = call.body({ why: reason });
  if (!extensions.to(name).has(student.key))
    throw new Refusal(
      409,
      "They have no extension that was granted here. One in assignment.toml is removed there.",
    );
  const what = "their extension was withdrawn";
  log.record({ ...call.because(why), assignment: name, student: student.id, what }, () =>
    extensions.withdraw(name, student.key),
  );
}
