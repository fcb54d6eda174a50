/** What `posn mark --check` says about planted bugs. */
import { describeWitness, locateChange } from "../../bugs/index.ts";
import { conditionsOf } from "../../marker/assignment/models.ts";
import { auditTests } from "../../marker/assignment/uncaught.ts";
import { Folder } from "../../marker/folder.ts";
import { Mistake } from "../../marker/mistake.ts";
import { readEntries } from "../../node/entry-contents.ts";
import { quietHost } from "../../node/host.ts";
import { type OpenAssignment, solutionOf } from "../../node/try-out.ts";
import { counted } from "../../racket/engine/wording.ts";
import { inert } from "../terminal/terminal.ts";

/** Lists the bugs that students will have to catch, and those in the solution that no test does. */
export async function reportBugs(open: OpenAssignment): Promise<void> {
  const { assignment, source } = open;
  const environment = quietHost();
  const files = new Folder(source.contents);
  for (const problem of assignment.problems) {
    if (problem.kind !== "bugs" || !problem.models) continue;
    if (problem.wrong.length + problem["public-wrong"].length > 0) continue;
    const wrongs = await problem.models.wrongs(
      conditionsOf(assignment, problem, files, environment),
    );
    if (wrongs.length === 0)
      throw new Mistake(`${problem.id}: no bug could be planted; list some programs in wrong`);
    say(`${problem.id}: students' tests must catch ${counted(wrongs.length, "planted bug")}`);
    for (const { name, witness } of wrongs) say(`  ${name}\n    ${witness}`);
  }
  const solution = solutionOf(open);
  if (solution === undefined) return;
  const { contents } = await readEntries(solution.entries);
  const { planted, uncaught } = await auditTests(assignment, contents, environment, showProgress);
  showProgress(planted, planted);
  if (planted === 0) return;
  const caught = `${planted - uncaught.length} of ${counted(planted, "bug")}`;
  say(`The tests catch ${caught} planted in the solution.`);
  for (const bug of uncaught)
    say(`  not caught: ${locateChange(bug)}\n    ${describeWitness(bug)}`);
}

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${done < total ? `Trying bug ${done + 1} of ${total}` : ""}`);
}

function say(text: string): void {
  console.log(inert(text));
}
