import { describe, expect, test } from "vitest";
import { answersOf, HANDOUTS, starterOf, WELCOME } from "../../../src/web/workspace/handouts.ts";
import { Outbox } from "../../../src/web/workspace/worker/outbox.ts";
import { tryPublicTests } from "../../../src/web/workspace/worker/public-tests.ts";
import { Runner } from "../../../src/web/workspace/worker/runner.ts";
import { libraries, runRacket } from "../../racket/racket.ts";

test("the first file that a student sees passes its tests", async () => {
  expect(await runRacket(WELCOME.content)).toMatchObject({ status: "passed", tests: 3 });
});

describe.each(HANDOUTS)("$title", async (handout) => {
  const starter = (await starterOf(handout)).map(({ path, content }) => ({
    path: path.slice(handout.name.length + 1),
    content,
  }));

  test("its starter runs, and has a heading for each problem", async () => {
    for (const { title, file } of handout.problems) {
      const { content } = starter.find(({ path }) => path === file);
      expect(content).toContain(title.replace(/:.*/, ":"));
      if (file.endsWith(".rkt")) expect((await runRacket(content)).error).toBeUndefined();
    }
  });

  test("its starter has every name that the public tests need, and does not yet pass them", async () => {
    const problems = await tryPublicTests(handout.name, starter);
    expect(problems.filter(({ tests }) => tests.length === 0)).toEqual([]);
    expect(
      problems
        .flatMap(({ findings }) => findings)
        .filter(({ message }) => /provide|define/.test(message)),
    ).toEqual([]);
    expect(problems.some(({ isPassed }) => !isPassed)).toBe(true);
  });

  test("each program of its worked answer runs, and passes its own tests", async () => {
    const files = await answersOf(handout);
    for (const { path } of files.filter(({ path }) => path.endsWith(".rkt"))) {
      const runner = new Runner(libraries, new Outbox(() => {}));
      expect(await runner.run({ path, files }, 80), path).toMatchObject({ status: "passed" });
    }
  });

  test("its worked answer passes the public tests", async () => {
    const problems = await tryPublicTests(handout.name, await answersOf(handout));
    expect(problems.filter(({ isPassed }) => !isPassed)).toEqual([]);
  });
});
