import { Loader } from "../../racket/engine/index.ts";
import { Folder } from "../folder.ts";
import { Mistake } from "../mistake.ts";
import { NO_BIG_BANG } from "../problems/start-world.ts";
import { findingText } from "../results/feedback.ts";
import { type Environment, Subject } from "../subject.ts";
import { type Assignment, isTranscript } from "./index.ts";
import { lacks } from "./stand-in.ts";

/**
 * Runs each Racket test on an empty submission, where it should stop at the first name that students
 * define. Throws a `Mistake` for one that goes wrong before that, since every student would fail it.
 */
export async function rehearse(
  { problems, libraries, seed }: Assignment,
  environment: Environment,
): Promise<void> {
  const files = new Folder(new Map());
  const loader = new Loader(files, { libraries });
  const program = loader.blank();
  for (const problem of problems) {
    if (problem.kind !== "tests") continue;
    const conditions = {
      files,
      environment,
      seed,
      limits: problem.limits,
      flags: new Set<string>(),
    };
    const subject = new Subject(program, loader, conditions);
    const expected = [NO_BIG_BANG, ...problem.provides.map((name) => lacks(program.module, name))];
    const tests = [...problem.tests, ...(problem.clues?.examples.values() ?? [])].flat();
    for (const { file, name, run } of tests.filter(({ file }) => !isTranscript(file))) {
      const failure = await run(subject);
      if (failure === undefined || expected.includes(failure.message)) continue;
      throw new Mistake(
        `${file}: "${name}" fails before it uses a submission: ${findingText(failure)}`,
      );
    }
  }
}
