/** Asking for a regrade, and replying. */
import { momentOf, type RegradeAnswer } from "../../course/answers.ts";
import { found, Refusal } from "../../course/refusal.ts";
import { studentOf } from "../../course/roster.ts";
import { named } from "../../course/standings.ts";
import type { Course } from "../course.ts";
import { type Call, type Route, typed } from "../http/route.ts";
import type { Regrade } from "../store/regrades.ts";

const message = typed(5000);

export const regradeRoutes: readonly Route[] = [
  { method: "POST", url: "/api/submissions/:id/regrades", need: "member", handle: ask },
  {
    method: "GET",
    url: "/api/assignments/:name/regrades",
    need: "staff",
    handle: (call) =>
      call.course.regrades
        .of(call.assignment().name)
        .map((each) => regradeAnswer(call.course, each)),
  },
  { method: "PUT", url: "/api/regrades/:id", need: "staff", handle: reply },
];

export function regradeAnswer({ members }: Course, regrade: Regrade): RegradeAnswer {
  const { id, submission, person, request, asked, reply, replied } = regrade;
  const student = named(studentOf(members, person));
  return {
    id,
    submission,
    student,
    request,
    asked: momentOf(asked),
    reply,
    replied: momentOf(replied),
  };
}

function ask(call: Call): void {
  const { course, viewer } = call;
  const { submitted, sight } = call.submission();
  const { assignment, id } = submitted;
  const { request } = call.body({ request: message });
  if (sight !== "marks")
    throw new Refusal(403, "A student can ask for a regrade once their marks are published.");
  if (course.regrades.concerning(assignment, viewer.key).some(({ reply }) => reply === undefined))
    throw new Refusal(409, "Staff have yet to reply to your last request.");
  course.regrades.ask({ assignment, submission: id, person: viewer.key, request });
  void call.reply.code(201);
}

function reply(call: Call): void {
  const { regrades, log, members } = call.course;
  const regrade = found(regrades.get(Number(call.param("id")) || 0), "request");
  const { reply } = call.body({ reply: message });
  if (regrade.reply !== undefined)
    throw new Refusal(409, "Someone has already replied to this request.");
  const student = studentOf(members, regrade.person).key;
  const what = `their request about submission ${regrade.submission} was answered`;
  log.record({ ...call.because(reply), assignment: regrade.assignment, student, what }, () =>
    regrades.reply(regrade.id, reply),
  );
}
