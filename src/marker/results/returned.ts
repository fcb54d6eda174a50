/** The feedback of a class as a zip, under the names by which its LMS gives each student theirs. */
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import type { Assignment } from "../assignment/index.ts";
import { isProgram, isZip } from "../file-names.ts";
import { feedbackPaths } from "../lms/feedback-paths.ts";
import { feedbackPageOf } from "./feedback-page.ts";
import { feedbackProgramOf } from "./feedback-program.ts";
import type { Result } from "./result.ts";

const PAGE = "feedback.html";

/** Canvas would give feedback the name of a student's PDF or picture, under which it would not open. */
export function isReturnable({ origin }: Result): boolean {
  const name = origin?.file ?? PAGE;
  return isZip(name) || isProgram(name) || /^[^.]*$|\.(html?|txt|md|bak)$|~$/i.test(name);
}

/** The zip, in pieces. */
export function* returnedZipOf(
  assignment: Assignment,
  results: readonly Result[],
): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const result of results.filter(isReturnable)) {
    const name = result.origin?.file ?? PAGE;
    for (const path of feedbackPaths(result, name)) {
      const file = new ZipDeflate(path, { level: 1 });
      zip.add(file);
      file.push(feedbackAs(name, assignment, result), true);
    }
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}

/** Canvas gives the feedback the name of the student's own file, so it must open as that kind of file. */
function feedbackAs(name: string, assignment: Assignment, result: Result): Uint8Array {
  if (!isZip(name) && !/\.html?$/i.test(name))
    return strToU8(feedbackProgramOf(assignment, result));
  const page = strToU8(feedbackPageOf(assignment, result));
  return isZip(name) ? zipSync({ [PAGE]: page }) : page;
}
