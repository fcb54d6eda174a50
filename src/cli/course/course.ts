/** `posn course`: making, serving and backing up a course, and letting people in. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Member, memberCalled, ROSTER_FILE, readRoster } from "../../course/roster.ts";
import type { CourseSettings } from "../../course/settings.ts";
import { openInBrowser } from "../../node/server.ts";
import { ENDING_SIGNALS } from "../../node/signals.ts";
import { openData } from "../../server/data-folder.ts";
import { invitationLink } from "../../server/routes/roster.ts";
import type { Served } from "../../server/serve.ts";
import { Accounts, type CredentialKind } from "../../server/store/accounts.ts";
import { UsageError } from "../exit.ts";
import { parsePort } from "../play/serve.ts";
import { complain, inert } from "../terminal/terminal.ts";

export { backUp as backup } from "../../server/backup.ts";
export { init } from "./init.ts";

export async function serve(
  folder: string,
  options: { port: string; host: string; open: boolean },
): Promise<void> {
  const { serveCourse } = await import("../../server/serve.ts");
  const served = await serveCourse(
    folder,
    { host: options.host, port: parsePort(options.port) },
    complain,
  );
  for (const signal of ENDING_SIGNALS)
    process.on(signal, () => void served.close().finally(() => process.exit()));
  const { title, url } = served.course.settings;
  console.log(
    inert(`${title} is at ${served.origin}/${url ? `, and for everyone at ${url}/` : ""}`),
  );
  for (const line of firstInvitations(served)) console.log(inert(line));
  console.log("Press Ctrl-C to stop.");
  if (options.open) await openInBrowser(`${served.origin}/`);
}

export function token(folder: string, ids: readonly string[]): void {
  console.log(issued(folder, "token", ids).secrets.join("\n"));
}

export function invite(folder: string, ids: readonly string[], { port }: { port: string }): void {
  const local = `http://127.0.0.1:${parsePort(port)}`;
  const { secrets, settings } = issued(folder, "invitation", ids);
  for (const secret of secrets) console.log(invitationLink(settings.url ?? local, secret));
}

function issued(
  folder: string,
  kind: CredentialKind,
  ids: readonly string[],
): { secrets: string[]; settings: CourseSettings } {
  const { settings, database } = openData(folder);
  try {
    const members = readRoster({
      file: ROSTER_FILE,
      bytes: readFileSync(join(folder, ROSTER_FILE)),
    });
    const people = ids.map((id) => memberCalled(members, id));
    const unknown = ids.filter((_, index) => people[index] === undefined);
    if (unknown.length > 0)
      throw new UsageError(`${ROSTER_FILE} has nobody called ${unknown.join(" or ")}`);
    const accounts = new Accounts(database);
    const secrets = database.transaction(() =>
      (people as Member[]).map(({ key }) => accounts.issue(kind, key)),
    );
    return { secrets, settings };
  } finally {
    database.close();
  }
}

/** Until an instructor can sign in, nobody can invite anyone. */
function firstInvitations({ course: { members, accounts, settings }, origin }: Served): string[] {
  const instructors = [...members.values()].filter(({ role }) => role === "instructor");
  if (settings.openid || instructors.some(({ key }) => accounts.passwordHash(key))) return [];
  if (instructors.length === 0) return [`${ROSTER_FILE} has no instructor yet.`];
  return instructors.map(({ id, key }) => {
    const link = invitationLink(settings.url ?? origin, accounts.issue("invitation", key));
    return `To sign in as ${id}, choose a password at ${link}`;
  });
}
