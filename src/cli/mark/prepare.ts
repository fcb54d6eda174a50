/** What staff do with an assignment before there is a class: `--init`, `--check` and `--gradescope`. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publicGaps } from "../../marker/assignment/reach.ts";
import { readSettings, SETTINGS_FILE } from "../../marker/assignment/settings.ts";
import { isZip } from "../../marker/file-names.ts";
import { joined } from "../../marker/folder.ts";
import { DESCRIPTION_FILE, STARTER_FOLDER } from "../../marker/handout/names.ts";
import { tryOut } from "../../node/try-out.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { counted } from "../../racket/engine/wording.ts";
import { UsageError } from "../exit.ts";
import { complain, inert } from "../terminal/terminal.ts";
import { folderOfAssignment, type OpenAssignment, withPool } from "./assignment.ts";

/** Copies the assignment `model` to a new `folder`. */
export function startAssignment(folder: string, model: string): void {
  const source = folderOfAssignment(model);
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new UsageError(`${folder} already has files in it; name a new folder for --init`);
  }
  copyAssignment(source, folder);
  const settings = join(folder, SETTINGS_FILE);
  console.log(`Started an assignment in ${folder}. Edit ${settings}, its tests,`);
  console.log(`its ${DESCRIPTION_FILE} and its ${STARTER_FOLDER} files, then:`);
  console.log(`  posn mark ${folder} --check`);
  console.log(`  posn mark ${folder} --handout handout.zip\n  posn mark ${folder} CLASS`);
}

/** Copies an assignment, and brings in any file of its solution that lies outside it. */
export function copyAssignment(source: string, folder: string): void {
  cpSync(source, folder, { recursive: true });
  const path = join(folder, SETTINGS_FILE);
  const written = readFileSync(path, "utf8");
  const { solution } = readSettings(written);
  let toml = written;
  for (const [name, place] of typeof solution === "object" ? Object.entries(solution) : []) {
    if (!place.startsWith("..")) continue;
    const inside = joined("solution", name);
    cpSync(join(source, place), join(folder, inside));
    toml = toml.replace(place, () => inside);
  }
  if (toml !== written) writeWhole(path, toml);
}

/** Tries the assignment, and then how well its tests do against bugs. */
export async function checkAssignment(open: OpenAssignment): Promise<void> {
  await tryAssignment(open);
  for (const gap of publicGaps(open.assignment)) console.log(inert(gap));
  await (await import("./bugs.ts")).reportBugs(open);
}

/** Tries the assignment's tests and solution, and says what it holds. */
export async function tryAssignment(open: OpenAssignment): Promise<void> {
  const { title, problems, outOf, solution } = open.assignment;
  await withPool(open, { frames: false }, (pool) => tryOut(open, pool));
  const tests = problems.flatMap((problem) => problem.tests);
  const counts = [
    counted(problems.length, "problem"),
    counted(outOf, "mark"),
    `${counted(tests.length, "test")} (${tests.filter((test) => test.secret).length} secret)`,
  ];
  const verdict = solution === undefined ? "" : "; the solution earns every mark";
  console.log(`${inert(title)}: ${counts.join(", ")}${verdict}`);
}

/** Checks the assignment, and writes its autograder to `zip`. */
export async function writeAutograder(open: OpenAssignment, zip: string): Promise<void> {
  if (!isZip(zip)) {
    throw new UsageError(`--gradescope takes the name of a .zip file to write, not ${zip}`);
  }
  const { autograderZip, isAutograder } = await import("../../node/autograder.ts");
  if (existsSync(zip) && !(await isAutograder(zip))) {
    const advice = "--gradescope names a file to write; to mark a class, leave that option out";
    throw new UsageError(`${zip} is not posn's autograder, so it will not be replaced. ${advice}`);
  }
  await tryAssignment(open);
  writeWhole(zip, await autograderZip(open.source.contents));
  console.log(`Wrote ${zip}. Upload it under Configure Autograder.`);
  const { deadlines } = open.assignment;
  const last = deadlines?.late ?? deadlines?.due;
  if (last !== undefined && last < Date.now()) {
    const when = new Date(last).toISOString();
    complain(`the last deadline, ${when}, has passed, so a new submission will score 0`);
  }
}
