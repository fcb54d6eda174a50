/** The roster, and invitations to those on it. */
import * as v from "valibot";
import type { PersonAnswer, RosterChange } from "../../course/answers.ts";
import { found } from "../../course/refusal.ts";
import {
  changeOf,
  csvOf,
  type Member,
  type Members,
  memberOf,
  ROLES,
  withStudents,
} from "../../course/roster.ts";
import { plainId } from "../../marker/people/person.ts";
import type { Call, Route } from "../http/route.ts";
import { personAnswer } from "./account.ts";

export const rosterRoutes: readonly Route[] = [
  { method: "GET", url: "/api/roster", need: "instructor", handle: list },
  { method: "POST", url: "/api/roster", need: "instructor", isLarge: true, handle: load },
  { method: "PUT", url: "/api/roster/:person", need: "instructor", handle: put },
  { method: "DELETE", url: "/api/roster/:person", need: "instructor", handle: remove },
  { method: "POST", url: "/api/roster/:person/invitation", need: "instructor", handle: invite },
  { method: "POST", url: "/api/invitations.csv", need: "instructor", handle: inviteAll },
];

/** The secret is in the fragment, which a browser sends to no server and so to no log. */
export function invitationLink(origin: string, secret: string): string {
  return `${origin}/#invitation=${secret}`;
}

function list({ course: { members, accounts } }: Call): PersonAnswer[] {
  const withPasswords = accounts.withPasswords();
  return [...members.values()].map((member) => personAnswer(member, withPasswords.has(member.key)));
}

/** `?whole` says that the file has every student, and `?preview` that nothing is to change yet. */
function load(call: Call): RosterChange {
  const { members } = call.course;
  const { whole, preview } = call.query({
    whole: v.optional(v.unknown()),
    preview: v.optional(v.unknown()),
  });
  const next = withStudents(members, { file: "The list", bytes: call.file() }, whole !== undefined);
  return preview === undefined
    ? save(call, next, "a list of students was loaded")
    : changeOf(members, next);
}

function put(call: Call): RosterChange {
  const { members } = call.course;
  const line = v.pipe(
    v.string("must be text"),
    v.trim(),
    v.maxLength(300, "is too long"),
    v.regex(/^\P{Cc}*$/u, "must be one line"),
  );
  const details = call.body({
    name: line,
    email: line,
    role: v.picklist(ROLES, `must be ${ROLES.join(" or ")}`),
  });
  const id = call.param("person").trim();
  const member = memberOf({ ...details, id }, members.get(plainId(id))?.others);
  return save(call, new Map(members).set(member.key, member), "the roster was edited");
}

function remove(call: Call): RosterChange {
  const next = new Map(call.course.members);
  next.delete(memberInPath(call).key);
  return save(call, next, "the roster was edited");
}

/** It also serves someone who has lost their password. */
function invite(call: Call): { link: string } {
  const member = memberInPath(call);
  const entry = {
    ...call.because("they asked for it"),
    student: member.id,
    what: "an invitation was made for them",
  };
  call.course.log.add(entry);
  return { link: linkFor(call, member) };
}

/** A link for each person who has no password yet, for a mail merge. */
function inviteAll(call: Call): unknown {
  const { members, accounts, database } = call.course;
  const withPasswords = accounts.withPasswords();
  const newcomers = [...members.values()].filter(({ key }) => !withPasswords.has(key));
  const rows = database.transaction(() =>
    newcomers.map((member) => [member.id, member.name, member.email, linkFor(call, member)]),
  );
  const csv = csvOf([["id", "name", "email", "link"], ...rows]);
  return call.download("invitations.csv", "text/csv; charset=utf-8", csv);
}

function linkFor({ course, caller }: Call, { key }: Member): string {
  return invitationLink(
    course.settings.url ?? caller.origin,
    course.accounts.issue("invitation", key),
  );
}

function memberInPath(call: Call): Member {
  return found(call.course.members.get(plainId(call.param("person"))), "person");
}

function save(call: Call, next: Members, why: string): RosterChange {
  const { roster, members } = call.course;
  roster.write(next, call.because(why));
  return changeOf(members, next);
}
