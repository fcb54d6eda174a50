import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handoutOf } from "../../../src/marker/handout/index.ts";
import { siteFolder } from "../../../src/node/server.ts";
import { filesIn } from "../../../src/web/workspace/files/chosen.ts";
import { attemptAt } from "../../../src/web/workspace/handouts/handout.ts";
import { WELCOME } from "../../../src/web/workspace/welcome.ts";
import { descriptionOf, outlineOf } from "../../../src/web/workspace/worker/handout.ts";
import { Outbox } from "../../../src/web/workspace/worker/outbox.ts";
import { tryPublicTests } from "../../../src/web/workspace/worker/public-tests.ts";
import { Runner } from "../../../src/web/workspace/worker/runner.ts";
import { filesIn as filesOnDisk, folderOf } from "../../marker/marking.ts";
import { libraries, runRacket } from "../../racket/racket.ts";

const published = (name) => readFileSync(join(siteFolder(), "handouts", `${name}.zip`));
const answersOf = async (name) =>
  (await filesIn([new File([published(`${name}-answers`)], "a.zip")])).files;

test("the first file that a student sees passes its tests", async () => {
  expect(await runRacket(WELCOME.content)).toMatchObject({ status: "passed", tests: 3 });
});

test("a file is matched to a handout by its folder, or else by its name", () => {
  const own = (name) => ({
    folder: `${name}/`,
    starter: [{ path: "hw.rkt" }, { path: `${name}.rkt` }],
  });
  const handouts = [
    own("a1"),
    own("a2"),
    ...["simon", "trees"].map((name) => ({
      ...outlineOf(published(name)),
      folder: `${name}/`,
      isBuiltIn: true,
    })),
  ];
  const found = (path) => {
    const attempt = attemptAt(path, handouts);
    return attempt && `${attempt.handout.folder} in ${attempt.folder}`;
  };
  expect(found("a2/hw.rkt")).toBe("a2/ in a2/");
  expect(found("a2/a1.rkt")).toBe("a2/ in a2/");
  expect(found("old/a1.rkt")).toBe("a1/ in old/");
  expect(found("hw.rkt")).toBeUndefined();
  expect(found("mine/bonus/simon.rkt")).toBe("simon/ in mine/");
  expect(found("simon/trees.rkt")).toBe("trees/ in simon/");
  expect(found("simon/notes.txt")).toBe("simon/ in simon/");
});

test("a problem with only secret tests, or only a rubric, is not among the public tests", async () => {
  const files = filesOnDisk("assignments/starter");
  const problem = (id) => `[[problem]]\nid = "${id}"\nfile = "lists.rkt"\n`;
  files["assignment.toml"] +=
    `${problem("unseen")}marks = 1\nprovides = "sum"\nsecret = "secret/sum.rkt"
${problem("style")}kind = "hand"\n[problem.rubric]\nmarks = 2\n`;
  const work = [{ path: "lists.rkt", content: files["solution/lists.rkt"] }];
  const problems = await tryPublicTests(handoutOf("a1", folderOf(files)), work);
  expect(problems.map(({ isPassed }) => isPassed)).toEqual([true, true]);
});

describe.each(["simon", "trees", "invaders"])("%s", (name) => {
  const handout = published(name);
  const { starter } = outlineOf(handout);

  test("its starter runs, and has each heading that its description links to", async () => {
    const links = [...descriptionOf(handout).matchAll(/data-file="(.*?)" data-find="(.*?)"/g)];
    expect(links).not.toEqual([]);
    for (const [, file, words] of links) {
      const { content } = starter.find(({ path }) => path === file);
      expect(content).toContain(words);
      if (file.endsWith(".rkt")) expect((await runRacket(content)).error).toBeUndefined();
    }
  });

  test("its starter has every name that the public tests need, and does not yet pass them", async () => {
    const problems = await tryPublicTests(handout, starter);
    expect(problems.filter(({ tests }) => tests.length === 0)).toEqual([]);
    expect(
      problems
        .flatMap(({ findings }) => findings)
        .filter(({ message }) => /provide|define/.test(message)),
    ).toEqual([]);
    expect(problems.some(({ isPassed }) => !isPassed)).toBe(true);
  });

  test("each program of its worked answer runs, and passes its own tests", async () => {
    const files = await answersOf(name);
    for (const { path } of files.filter(({ path }) => path.endsWith(".rkt"))) {
      const runner = new Runner(libraries, new Outbox(() => {}));
      expect(await runner.run({ path, files }, 80), path).toMatchObject({ status: "passed" });
    }
  });

  test("its worked answer passes the public tests", async () => {
    const problems = await tryPublicTests(handout, await answersOf(name));
    expect(problems.filter(({ isPassed }) => !isPassed)).toEqual([]);
  });
});
