/** Finds who makes a request, and refuses it unless they may. */
import type { FastifyRequest } from "fastify";
import { meets, type Need } from "../../course/access.ts";
import { found, Refusal } from "../../course/refusal.ts";
import { memberCalled } from "../../course/roster.ts";
import type { Course } from "../course.ts";
import { cookieOf } from "./cookies.ts";
import { isSafe, originOf, refuseOtherSites } from "./origin.ts";
import type { Caller } from "./route.ts";

export function callerOf(course: Course, request: FastifyRequest, need: Need): Caller {
  const origin = originOf(request, course.settings);
  refuseOtherSites(request, origin);
  const { members, accounts } = course;
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  const session = cookieOf(request, origin, "session");
  const key = token
    ? accounts.holderOf("token", token)
    : session && accounts.holderOf("session", session);
  let member = key ? members.get(key) : undefined;
  if (member === undefined && need !== "anyone")
    throw new Refusal(401, token ? "This token is not valid." : "You are not signed in.");

  const { as } = request.query as { as?: unknown };
  if (member && as !== undefined) {
    if (!meets(member, "instructor") || !isSafe(request.method))
      throw new Refusal(
        403,
        "Only an instructor can see the course as a student, and only to look.",
      );
    const student = memberCalled(members, String(as));
    member = found(student?.role === "student" ? student : undefined, "student");
  }
  // A page says whom it was opened for, since someone else may have signed in while its tab stayed
  // open.
  const expected = request.headers["posn-person"];
  if (expected !== undefined && expected !== encodeURIComponent(member?.id ?? ""))
    throw new Refusal(401, "Your session has ended.");
  if (member && !meets(member, need))
    throw new Refusal(403, `Only ${need === "staff" ? "staff" : "an instructor"} may do this.`);
  return { origin, member, hasSession: member !== undefined && !token };
}
