/** Taking a submission in. */
import * as v from "valibot";
import { meets } from "../../course/access.ts";
import { momentOf, type SubmissionAnswer } from "../../course/answers.ts";
import type { Contents } from "../../course/receipt.ts";
import { Refusal } from "../../course/refusal.ts";
import type { Submitted } from "../../course/submitted.ts";
import type { Course } from "../course.ts";
import { type Call, moment, type Route, reason } from "../http/route.ts";
import type { Live } from "../store/assignments.ts";
import { contentsOf } from "../upload.ts";
import { teamOf } from "./pairs.ts";
import { submissionAnswer } from "./submissions.ts";

const HOUR = 60 * 60 * 1000;

export const handInRoutes: readonly Route[] = [
  {
    method: "POST",
    url: "/api/assignments/:name/submissions",
    need: "member",
    isLarge: true,
    handle: handIn,
  },
  {
    method: "POST",
    url: "/api/assignments/:name/students/:student/submissions",
    need: "instructor",
    isLarge: true,
    handle: handInForStudent,
  },
];

async function handIn(call: Call): Promise<SubmissionAnswer> {
  const { course, viewer, now } = call;
  const isTrial = meets(viewer, "staff");
  const contents = await contentsOf(call.file(), call.assignment().assignment);
  const live = call.assignment();
  const authors = isTrial ? [viewer.key] : teamOf(course, live, viewer.key);
  const submitted = { assignment: live.name, authors, time: now, received: now, isTrial };
  const retried = sameAsLatest(course, live, submitted, contents);
  if (retried) return { ...receipt(call, retried), isRepeat: true };
  refuseTooMany(call);
  return receipt(call, enqueue(course, course.submissions.add(submitted, contents, call.file())));
}

/** For work that reached staff some other way. They say when it came, and may correct that. */
async function handInForStudent(call: Call): Promise<SubmissionAnswer> {
  const { course, now } = call;
  const { time: given, why } = call.query({ time: v.optional(moment), why: reason });
  const time = given ?? now;
  if (time > now) throw new Refusal(400, "The time must not be in the future.");
  const contents = await contentsOf(call.file(), call.assignment().assignment);
  const live = call.assignment();
  const student = call.student(call.param("student"));
  const authors = teamOf(course, live, student.key);
  const submitted = { assignment: live.name, authors, time, received: now, isTrial: false };
  const entry = { ...call.because(why), assignment: live.name, student: student.id };
  const store = (): Submitted => {
    const added = course.submissions.add(submitted, contents, call.file());
    const what = `submission ${added.id} was handed in for them, as of ${momentOf(time)}`;
    course.log.add({ ...entry, what });
    return added;
  };
  const retried = sameAsLatest(course, live, submitted, contents);
  if (retried === undefined)
    return receipt(call, enqueue(course, course.database.transaction(store)));
  const isCorrection =
    given !== undefined && given > retried.time && retried.time < retried.received;
  if (!isCorrection) return { ...receipt(call, retried), isRepeat: true };
  const what = `the time of submission ${retried.id} went from ${momentOf(retried.time)} to ${momentOf(time)}`;
  course.log.record({ ...entry, what }, () => course.submissions.setTime(retried.id, time));
  return receipt(call, { ...retried, time });
}

/**
 * The latest submission, if this upload repeats it. A retry then gets the first receipt, and adds
 * nothing.
 */
function sameAsLatest(
  { submissions }: Course,
  live: Live,
  { authors, time }: Omit<Submitted, "id">,
  { files }: Contents,
): Submitted | undefined {
  const latest = submissions.of(authors[0] as string, live).at(-1);
  if (latest === undefined || latest.time > time) return undefined;
  const earlier = [latest.authors, submissions.contentsOf(latest.id).files];
  return JSON.stringify(earlier) === JSON.stringify([authors, files]) ? latest : undefined;
}

function refuseTooMany({ course, viewer, now }: Call): void {
  const most = course.settings.limits["submissions-per-hour"];
  const oldest = course.submissions.timesSince(viewer.key, now - HOUR).at(-most);
  if (oldest === undefined) return;
  const minutes = Math.ceil((oldest + HOUR - now) / 60_000);
  throw new Refusal(
    429,
    `The limit is ${most} submissions an hour, so this was not handed in. Try again in ${minutes} min.`,
  );
}

function enqueue({ queue, assignments, revisions }: Course, submitted: Submitted): Submitted {
  queue.add(submitted, assignments.get(submitted.assignment) as Live, true);
  const onTrial = revisions.onTrial(submitted.assignment);
  if (onTrial) queue.add(submitted, onTrial, false);
  return submitted;
}

function receipt(call: Call, submitted: Submitted): SubmissionAnswer {
  void call.reply.code(201).header("Location", `/api/submissions/${submitted.id}`);
  return submissionAnswer(call, submitted, call.assignment());
}
