/** One submission: its results, its files and its release tests. */
import * as v from "valibot";
import { type Sight, sightOf } from "../../course/access.ts";
import type { SubmissionAnswer, SubmissionRow } from "../../course/answers.ts";
import { found, Refusal } from "../../course/refusal.ts";
import { obstacleTo, purseOf } from "../../course/release.ts";
import { problemAnswers, type Tokens } from "../../course/results-answer.ts";
import { resultFor } from "../../course/standings.ts";
import type { Submitted } from "../../course/submitted.ts";
import { flagsOf } from "../../marker/marks.ts";
import { feedbackPageOf } from "../../marker/results/feedback-page.ts";
import { type Call, type Route, typed } from "../http/route.ts";
import type { Live } from "../store/assignments.ts";
import { rowsOf } from "./assignments.ts";

/** Under the minute after which a proxy gives up on an answer. */
const LONGEST_WAIT_MILLISECONDS = 25_000;

export const submissionRoutes: readonly Route[] = [
  { method: "GET", url: "/api/submissions/:id", need: "member", handle: describe },
  { method: "GET", url: "/api/submissions/:id/files.zip", need: "member", handle: files },
  { method: "GET", url: "/api/submissions/:id/feedback.html", need: "member", handle: feedback },
  { method: "POST", url: "/api/submissions/:id/releases", need: "member", handle: spendToken },
];

export function submissionAnswer(call: Call, submitted: Submitted, live: Live): SubmissionAnswer {
  const { course, viewer, now } = call;
  const { id, authors } = submitted;
  const sight = sightOf(viewer, submitted, live, now) as Sight;
  const terms = course.termsOf(live);
  const rows = (sight === "everything" ? authors : [viewer.key]).map(
    (key) => rowsOf(call, live, key, terms).find((row) => row.id === id) as SubmissionRow,
  );
  const marks = course.submissions.marksOf(id, live);
  const result = marks && resultFor(submitted, marks, terms);
  return {
    ...(rows.find(({ counts }) => counts) ?? (rows[0] as SubmissionRow)),
    assignment: live.name,
    ...course.submissions.contentsOf(id),
    problems: result
      ? problemAnswers(live.assignment, result, sight, tokensOf(call, submitted, live))
      : [],
    flags: result && sight === "everything" ? flagsOf(result) : (marks?.flags ?? []),
  };
}

/** With `?wait`, the answer comes once the submission is marked, or else after a while. */
async function describe(call: Call): Promise<SubmissionAnswer> {
  const { wait } = call.query({ wait: v.optional(v.unknown()) });
  const first = call.submission();
  if (wait !== undefined)
    await call.course.queue.marked(first.submitted.id, first.live, LONGEST_WAIT_MILLISECONDS);
  const { submitted, live } = call.submission();
  return submissionAnswer(call, submitted, live);
}

function files(call: Call): unknown {
  const { id, assignment } = call.submission().submitted;
  return call.download(
    `${assignment}-${id}.zip`,
    "application/zip",
    call.course.submissions.zipOf(id),
  );
}

/** The page that `posn mark` gives a student, with their code and the marker's comments in it. */
function feedback(call: Call): string {
  const { course, reply } = call;
  const { submitted, live, sight } = call.submission();
  if (sight === "public tests") throw new Refusal(403, "The marks are not published yet.");
  const marks = found(course.submissions.marksOf(submitted.id, live), "feedback yet");
  const result = resultFor(submitted, marks, course.termsOf(live));
  const { counts } = submissionAnswer(call, submitted, live);
  void reply.type("text/html; charset=utf-8");
  return feedbackPageOf(live.assignment, counts ? result : { ...result, countsFor: [] });
}

/** Nothing is awaited between counting the tokens and spending one, so two requests cannot both spend it. */
function spendToken(call: Call): SubmissionAnswer {
  const { course, viewer, now } = call;
  const { submitted, live } = call.submission();
  const { problem } = call.body({ problem: typed(200) });
  if (!submitted.authors.includes(viewer.key))
    throw new Refusal(403, "Only a submission's own students can spend a token on it.");
  const marks = course.submissions.marksOf(submitted.id, live);
  if (marks === undefined) throw new Refusal(409, "The submission is still being marked.");
  const hasRelease = live.assignment.problems.some(
    ({ id, tests }) => id === problem && tests.some(({ release }) => release),
  );
  const own = found(
    marks.problems.find(({ id }) => hasRelease && id === problem),
    "problem with release tests",
  );
  const { purse, isSpentHere } = tokensOf(call, submitted, live)(problem);
  if (!isSpentHere) {
    const obstacle = obstacleTo(own, purse);
    if (obstacle) throw new Refusal(409, obstacle);
    course.releases.spend({ submission: submitted.id, problem, time: now });
  }
  return submissionAnswer(call, submitted, live);
}

function tokensOf({ course, now }: Call, submitted: Submitted, { assignment }: Live): Tokens {
  const all = course.releases.spentBy(submitted);
  return (problem) => {
    const spent = all.filter((each) => each.problem === problem);
    return {
      purse: purseOf(
        assignment.course,
        spent.map(({ time }) => time),
        now,
      ),
      isSpentHere: spent.some(({ submission }) => submission === submitted.id),
    };
  };
}
