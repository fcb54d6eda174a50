/** Fills a new course with the handouts' assignments, placeholder people and some of their work. */
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, patch } from "@decimalturn/toml-patch";
import { zipSync } from "fflate";
import { type Member, memberOf, ROSTER_FILE, type Role, rosterCsv } from "../../course/roster.ts";
import { SETTINGS_FILE } from "../../marker/assignment/settings.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { Course } from "../../server/course.ts";
import { hashOf } from "../../server/passwords.ts";
import { contentsOf } from "../../server/upload.ts";
import { type Version, versionOf } from "../../server/version.ts";
import { folderOfAssignment } from "../mark/assignment.ts";
import { copyAssignment } from "../mark/prepare.ts";
import { complain } from "../terminal/terminal.ts";

const DAY = 24 * 60 * 60 * 1000;
const STUDENTS = 5;

/** Days from now until each is due. Late work is taken for a week more. */
const DUE = { trees: -2, simon: 7, invaders: 14 };

/** Which student handed in which folder of which assignment, how many days ago. */
const WORK = [
  ["student1", "trees", "starter", 5],
  ["student1", "trees", "solution", 3],
  ["student2", "trees", "solution", 1],
  ["student3", "trees", "starter", 4],
  ["student1", "simon", "starter", 1],
  ["student2", "simon", "solution", 2],
  ["student3", "simon", "solution", 1],
  ["student4", "simon", "starter", 1],
  ["student2", "invaders", "solution", 1],
] as const;

export async function fillWithDemo(folder: string, instructor: Member): Promise<void> {
  const students = Array.from({ length: STUDENTS }, (_, index) =>
    placeholder("student", String(index + 1)),
  );
  const people = [instructor, placeholder("marker", ""), ...students];
  writeWhole(join(folder, ROSTER_FILE), rosterCsv(people));
  const course = new Course(folder, complain);
  try {
    for (const [name, days] of Object.entries(DUE)) await addAssignment(course, name, days);
    for (const [student, name, source, days] of WORK)
      await handIn(course, student, course.assignments.get(name) as Version, source, days);
    console.log(`Made a demo course in ${folder}. Sign in with these IDs and passwords:`);
    for (const member of people) {
      const password = randomBytes(6).toString("hex");
      course.accounts.setPassword(member, await hashOf(password));
      console.log(`  ${member.id.padEnd(12)}${password}`);
    }
  } finally {
    await course.close();
  }
}

function placeholder(role: Role, number: string): Member {
  const id = role + number;
  const name = `${role.charAt(0).toUpperCase()}${role.slice(1)} ${number}`.trim();
  return memberOf({ id, name, email: `${id}@example.edu`, role });
}

/** The built-in assignment `name`, with dates, pairs, and release tests in place of secret ones. */
async function addAssignment(
  { folders, assignments }: Course,
  name: string,
  days: number,
): Promise<void> {
  copyAssignment(folderOfAssignment(name), join(folders.path, name));
  const file = join(folders.path, name, SETTINGS_FILE);
  const toml = readFileSync(file, "utf8").replaceAll(/^secret =/gm, "release =");
  const due = new Date(Date.now() + days * DAY).setHours(23, 59, 0, 0);
  const deadlines = { due: new Date(due), late: new Date(due + 7 * DAY) };
  writeWhole(file, patch(toml, { ...parse(toml), deadlines, course: { pairs: name !== "simon" } }));
  assignments.put(versionOf(name, await folders.read(name), 0), () => {});
}

async function handIn(
  course: Course,
  student: string,
  version: Version,
  source: string,
  days: number,
): Promise<void> {
  const files = [...version.contents].flatMap(([path, content]) =>
    path.startsWith(`${source}/`) ? [[path.slice(source.length + 1), Buffer.from(content)]] : [],
  );
  const zip = zipSync(Object.fromEntries(files));
  const time = Date.now() - days * DAY;
  const submitted = {
    assignment: version.name,
    authors: [student],
    time,
    received: time,
    isTrial: false,
  };
  course.submissions.add(submitted, await contentsOf(zip, version.assignment), zip);
}
