/** Marks submissions that are given as text, in this process. */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { loadAssignment } from "../../src/marker/assignment/index.ts";
import { Folder } from "../../src/marker/folder.ts";
import { markSubmission } from "../../src/marker/mark.ts";

export const FIXTURES = "test/marker/fixtures";

export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "utf8")]),
  );
}

export const folderOf = (files) => new Folder(new Map(Object.entries(files)));
export const assignmentOf = (files, options) => loadAssignment(folderOf(files), options);
export const builtIn = (name) => assignmentOf(filesIn(`assignments/${name}`));

const example = (path) => readFileSync(`examples/${path}`, "utf8");

/** Right answers to the handouts, under the names that the assignments give them. */
export const COURSEWORK = {
  "simon.rkt": example("racket/simon.rkt"),
  "full-simon.rkt": example("racket/full-simon.rkt"),
  "bonus/simon.rkt": example("racket/immutable/simon.rkt"),
  "a2p1test.txt": example("simon-tests.txt"),
  "invaders.rkt": example("racket/invaders.rkt"),
};

export function mark(assignment, files, options = {}) {
  return markSubmission(assignment, folderOf(files), {
    environment: { breathe: async () => {} },
    ...options,
  });
}

export async function markProblem(assignment, id, files, options = {}) {
  const problems = assignment.problems.filter((problem) => problem.id === id);
  return (await mark(assignment, files, { problems, ...options })).problems[0];
}

export function verdictOf({ marks, outOf }) {
  if (marks === outOf) return "full";
  return marks === 0 ? "zero" : "less";
}

/** `text` with each old piece replaced by the new one after it. */
export function edited(text, ...pieces) {
  let result = text;
  for (let at = 0; at < pieces.length; at += 2) {
    if (!result.includes(pieces[at])) throw new Error(`there is no ${pieces[at]} to replace`);
    result = result.replace(pieces[at], () => pieces[at + 1]);
  }
  return result;
}
