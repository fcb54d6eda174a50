/** Marking by hand, and finding copies, on the server. */
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assignmentOf, courseFolder, HALF_RIGHT, programOf, RIGHT, serve } from "./serving.ts";

const HAND = "/api/assignments/a1/hand";
const RUBRIC = `[problem.rubric]
marks = 10
items = [{ id = "style", worth = -9, text = "Unreadable" }]`;

async function courseWithRubric() {
  const settings = assignmentOf()["assignment.toml"] + RUBRIC;
  return serve(courseFolder("", { "assignments/a1/assignment.toml": settings }));
}

const pileOf = async (marker) => (await marker.ask("POST", `${HAND}/pile`, {})).body.answers;

function give(marker, { submission, work, standing }, items) {
  const judgment = { items, comments: [], settled: [], done: true };
  const basedOn = standing.map(({ revision }) => revision);
  const answers = [{ submission, fingerprint: work.fingerprint, basedOn, judgment }];
  return marker.ask("POST", `${HAND}/save`, { problem: "p", answers });
}

test("two markers see who has an answer, and neither saves over the other", async () => {
  const course = await courseWithRubric();
  const { s1, helper, teacher } = course;
  await s1.handIn(RIGHT);
  const [answer] = await pileOf(helper);
  const claim = { problem: "p", submission: answer.submission };
  await helper.ask("POST", `${HAND}/claim`, claim);
  expect((await teacher.ask("POST", `${HAND}/claim`, claim)).body.holder).toBe("helper");
  expect((await give(helper, answer, [{ id: "style", count: 1 }])).status).toBe(200);
  expect((await give(teacher, answer, [])).body.error).toMatch(/helper has changed this/);

  course.server.child.kill("SIGKILL");
  await course.server.ended;
  const again = await serve(course.folder);
  expect((await again.teacher.get("/api/submissions/1")).marks).toBe(11);
  expect((await again.teacher.get("/api/log"))[0]).toMatchObject({
    by: "helper",
    what: "p of submission 1 went from unmarked to 11",
  });
});

test("another attempt is marked only if it could be the best, and hand marks stay unseen until published", async () => {
  const { s1, helper, teacher } = await courseWithRubric();
  await s1.handIn(HALF_RIGHT);
  await s1.handIn(RIGHT);
  const names = async () => (await pileOf(helper)).map(({ submission }) => submission);
  const counting = async () =>
    (await s1.get("/api/assignments/a1")).submissions.find(({ counts }) => counts);
  const total = async () =>
    (await teacher.ask("GET", "/api/assignments/a1/marks.csv")).text.split("\n")[1];
  expect(await names()).toEqual(["s1 (2)"]);
  await give(helper, (await pileOf(helper))[0], [{ id: "style", count: 1 }]);
  expect(await names()).toEqual(["s1 (1)", "s1 (2)"]);
  expect(await total()).toContain("on time,,20");
  await give(helper, (await pileOf(helper))[0], []);
  expect(await total()).toContain("on time,12,20");
  expect(await counting()).toMatchObject({ id: 2 });
  await teacher.ask("PUT", "/api/assignments/a1/published", {});
  expect(await counting()).toMatchObject({ id: 1, marks: 12, outOf: 20 });
  expect(JSON.stringify(await s1.get("/api/submissions/1"))).not.toContain("helper");
});

test("renaming a problem warns that its hand marks would be lost", async () => {
  const { s1, helper, teacher, folder } = await courseWithRubric();
  await s1.handIn(RIGHT);
  await give(helper, (await pileOf(helper))[0], []);
  const file = `${folder}/assignments/a1/assignment.toml`;
  writeFileSync(file, readFileSync(file, "utf8").replace('id = "p"', 'id = "q"'));
  await expect
    .poll(async () => (await teacher.get("/api/overview")).assignments[0].revision?.changes, {
      timeout: 30_000,
    })
    .toMatchObject([{ flags: ["p was marked by hand, and is no longer a problem"] }]);
});

test("a renamed copy is shown beside its original", async () => {
  const { s1, s2, s3, helper } = await serve(courseFolder());
  const work = readFileSync("examples/racket/lists-and-trees.rkt", "utf8");
  await s1.handIn(work);
  await s2.handIn(work.replaceAll("ibst", "shrub"));
  await s3.handIn(programOf("0"));
  const [[lead], ...others] = await helper.get("/api/assignments/a1/copies");
  expect([lead.sides.flatMap(({ submissions }) => submissions), others]).toEqual([
    ["s1 (1)", "s2 (2)"],
    [],
  ]);
  expect((await helper.ask("GET", lead.address)).text).toContain("shrub");
});
