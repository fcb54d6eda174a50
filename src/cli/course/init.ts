/** `posn course init`: a new course, empty or ready to be tried. */
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { stringify } from "smol-toml";
import { memberOf, ROSTER_FILE, rosterCsv } from "../../course/roster.ts";
import { ASSIGNMENTS_FOLDER, COURSE_FILE } from "../../course/settings.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { UsageError } from "../exit.ts";

const ADVICE = `
# To serve other computers, put an HTTPS proxy in front of posn, and give its address.
# url = "https://course.example.edu"
`;

export async function init(folder: string, { demo }: { demo?: boolean }): Promise<void> {
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith(".")))
    throw new UsageError(`${folder} already has files in it; name a new folder`);
  const title = demo ? "A demo course" : basename(resolve(folder));
  const instructor = memberOf({
    id: "instructor",
    name: "Instructor",
    email: "",
    role: "instructor",
  });
  writeWhole(join(folder, COURSE_FILE), stringify({ format: 1, title }) + ADVICE);
  writeWhole(join(folder, ROSTER_FILE), rosterCsv([instructor]));
  mkdirSync(join(folder, ASSIGNMENTS_FOLDER));
  if (demo) await (await import("./demo.ts")).fillWithDemo(folder, instructor);
  else {
    console.log(`Started a course in ${folder}. List its people in ${join(folder, ROSTER_FILE)}.`);
    console.log(
      `To start an assignment:\n  posn mark --init ${join(folder, ASSIGNMENTS_FOLDER, "a1")}`,
    );
  }
  console.log(`To serve the course:\n  posn course serve ${folder}`);
}
