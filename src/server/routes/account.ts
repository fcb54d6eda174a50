/** Signing in and out, invitations, passwords and access tokens. */
import * as v from "valibot";
import type { CourseAnswer, Named, PersonAnswer } from "../../course/answers.ts";
import { Refusal } from "../../course/refusal.ts";
import { type Member, memberCalled } from "../../course/roster.ts";
import { SHORTEST_PASSWORD } from "../../course/settings.ts";
import { plainId } from "../../marker/people/person.ts";
import { cookieOf, setCookie } from "../http/cookies.ts";
import { type Call, type Route, typed } from "../http/route.ts";
import { hashOf, isPassword } from "../passwords.ts";
import { isInPerson } from "./drafts.ts";

const password = v.pipe(v.string("must be text"), v.maxLength(1000, "is too long"));
const newPassword = v.pipe(
  password,
  v.minLength(SHORTEST_PASSWORD, `must have at least ${SHORTEST_PASSWORD} characters`),
);
const invitation = typed(200);

export const accountRoutes: readonly Route[] = [
  { method: "GET", url: "/api/course", need: "anyone", handle: describeCourse },
  { method: "POST", url: "/api/session", need: "anyone", handle: signIn },
  { method: "DELETE", url: "/api/session", need: "anyone", handle: signOut },
  { method: "POST", url: "/api/invitation", need: "anyone", handle: readInvitation },
  { method: "PUT", url: "/api/invitation", need: "anyone", handle: acceptInvitation },
  { method: "PUT", url: "/api/me/password", need: "member", handle: changePassword },
  { method: "POST", url: "/api/me/tokens", need: "member", handle: issueToken },
  {
    method: "DELETE",
    url: "/api/me/tokens",
    need: "member",
    handle: ({ course, viewer }) => course.accounts.revokeTokens(viewer.key),
  },
];

export function personAnswer(
  { id, name, email, role }: Member,
  hasPassword: boolean,
): PersonAnswer {
  return { id, name, email, role, hasPassword };
}

/** Ends the browser's session, if it has one, and gives it one as `member`. */
export function startSession(call: Call, member: Member): void {
  endSession(call);
  setCookie(
    call.reply,
    call.caller.origin,
    "session",
    call.course.accounts.issue("session", member.key),
  );
}

function endSession({ course, request, caller }: Call): void {
  const session = cookieOf(request, caller.origin, "session");
  if (session) course.accounts.revoke(session);
}

function describeCourse(call: Call): CourseAnswer {
  const { course } = call;
  const { member, hasSession } = call.caller;
  const { title, openid, limits } = course.settings;
  return {
    title,
    hasOpenId: openid !== undefined,
    uploadMegabytes: limits["upload-megabytes"],
    me: member && personAnswer(member, course.accounts.passwordHash(member.key) !== undefined),
    draftKey: hasSession && isInPerson(call) ? course.drafts.keyOf(call.viewer.key) : undefined,
  };
}

async function signIn(call: Call): Promise<void> {
  const given = call.body({ id: typed(300), password });
  const member = memberCalled(call.course.members, given.id);
  const isRight = await knowsPassword(call, member?.key ?? plainId(given.id), given.password);
  if (!isRight || member === undefined || !call.course.members.has(member.key))
    throw new Refusal(401, "That ID and password do not go together.");
  startSession(call, member);
}

function signOut(call: Call): void {
  setCookie(call.reply, call.caller.origin, "session");
  endSession(call);
}

function readInvitation(call: Call): Named {
  const { id, name } = invitedBy(call, call.body({ invitation }).invitation);
  return { id, name };
}

async function acceptInvitation(call: Call): Promise<void> {
  const given = call.body({ invitation, password: newPassword });
  invitedBy(call, given.invitation);
  const hash = await hashOf(given.password);
  // It may have been used while the hash was being made.
  const member = invitedBy(call, given.invitation);
  call.course.accounts.setPassword(member, hash);
  startSession(call, member);
}

async function changePassword(call: Call): Promise<void> {
  const given = call.body({ old: password, password: newPassword });
  const hash = await hashOf(given.password);
  if (!(await knowsPassword(call, call.viewer.key, given.old)))
    throw new Refusal(403, "That is not your current password.");
  call.course.accounts.setPassword(call.viewer, hash);
  startSession(call, call.viewer);
}

function issueToken({ course, caller, viewer, reply }: Call): { token: string } {
  // Otherwise whoever stole a token could make a new one before it expired.
  if (!caller.hasSession)
    throw new Refusal(403, "A token cannot make another. Sign in to make one.");
  void reply.code(201);
  return { token: course.accounts.issue("token", viewer.key) };
}

function invitedBy({ course: { members, accounts } }: Call, secret: string): Member {
  const member = members.get(accounts.holderOf("invitation", secret) ?? "");
  if (member) return member;
  throw new Refusal(404, "This invitation has been used or has run out. Ask staff for another.");
}

function knowsPassword(
  { course, request, throttle }: Call,
  key: string,
  guess: string,
): Promise<boolean> {
  return throttle.attempt(key, request.ip, async () => {
    const hash = course.accounts.passwordHash(key);
    // The password may have been changed while this one was being tried.
    return (await isPassword(guess, hash)) && hash === course.accounts.passwordHash(key);
  });
}
