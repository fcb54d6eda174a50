/** Where a course keeps what happens in it, apart from the files that staff write. */
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COURSE_FILE, type CourseSettings, readCourseSettings } from "../course/settings.ts";
import { Mistake } from "../marker/mistake.ts";
import { Database } from "./store/database.ts";

export const DATA_FOLDER = "data";
export const DATABASE_FILE = "course.db";

/** The settings and the database of the course in `folder`. Throws a `Mistake` if it is none. */
export function openData(folder: string): { settings: CourseSettings; database: Database } {
  const file = join(folder, COURSE_FILE);
  if (!existsSync(file))
    throw new Mistake(`${folder} has no ${COURSE_FILE}; "posn course init" makes a course`);
  const settings = readCourseSettings(new TextDecoder().decode(readFileSync(file)));
  const data = join(folder, DATA_FOLDER);
  // It holds students' work and marks, so neither other users nor git are to see it.
  mkdirSync(data, { recursive: true });
  chmodSync(data, 0o700);
  const ignoring = join(data, ".gitignore");
  if (!existsSync(ignoring)) writeFileSync(ignoring, "*\n");
  return { settings, database: new Database(join(data, DATABASE_FILE)) };
}
