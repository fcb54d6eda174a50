import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  assignmentOf,
  courseFolder,
  HALF_RIGHT,
  programOf,
  RIGHT,
  serve,
  within,
  zipOf,
} from "./serving.ts";

const A1 = "/api/assignments/a1";
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const marksIn = async (staff) =>
  Object.fromEntries(
    (await staff.get(`${A1}/class`)).standings.map((row) => [row.student.id, row.counting?.marks]),
  );
const revisionOf = async (staff) => (await staff.get("/api/overview")).assignments[0].revision;

test("a student sees public results, and their marks only once those are published", async () => {
  const { s1, s2, teacher, helper } = await serve(courseFolder());
  const first = await s1.handIn(HALF_RIGHT);
  expect(first).toMatchObject({
    student: "s1",
    state: "marked",
    publicTests: { passed: 1, outOf: 1 },
    warnings: [],
  });
  expect(first.files).toMatchObject([{ path: "sum.rkt", size: HALF_RIGHT.length }]);
  expect(JSON.stringify(first.problems)).not.toMatch(/700|900|hush|release [ABC]|marks/);
  expect(first.marks).toBeUndefined();
  expect(await helper.get(`/api/submissions/${first.id}`)).toMatchObject({ marks: 2, outOf: 10 });
  expect((await s2.ask("GET", `/api/submissions/${first.id}`)).status).toBe(404);

  await teacher.ask("PUT", `${A1}/published`, {});
  expect(await s1.get(`/api/submissions/${first.id}`)).toMatchObject({ marks: 2 });
  expect((await s1.handIn(RIGHT)).marks).toBeUndefined();
  expect((await s1.get(A1)).submissions.map(({ counts }) => counts)).toEqual([true, false]);
  expect((await helper.ask("GET", `${A1}/marks.csv`)).text).toMatch(/^s1,s1 \(2\),10,/m);
});

test("a missing file is named in the receipt, a bad upload is refused, and a retried one is one", async () => {
  const { s1 } = await serve(courseFolder());
  const send = (body) => s1.ask("POST", `${A1}/submissions`, body);
  const [one, again] = await Promise.all([1, 2].map(() => send(zipOf({ "My Sum.rkt": RIGHT }))));
  expect(one.body.warnings).toEqual([expect.stringMatching(/sum.rkt is missing. If My Sum.rkt/)]);
  expect(again.body).toMatchObject({ id: one.body.id, submitted: one.body.submitted });
  expect(await send(Buffer.from("no zip"))).toMatchObject({ status: 400 });
  expect(await send(zipOf({}))).toMatchObject({ status: 400 });
  expect((await s1.get(A1)).submissions).toHaveLength(1);
});

test("a file that does not load has failed its public tests", async () => {
  const { s1 } = await serve(courseFolder());
  expect((await s1.handIn("#lang racket (")).publicTests).toEqual({ passed: 0, outOf: 1 });
});

test("tokens are spent once each, need the public tests to pass, and show only names", async () => {
  const { s1 } = await serve(courseFolder("[course]\nrelease-tokens = 2"));
  const release = ({ id }) => s1.ask("POST", `/api/submissions/${id}/releases`, { problem: "p" });
  expect((await release(await s1.handIn(programOf("0")))).status).toBe(409);
  const first = await s1.handIn(HALF_RIGHT);
  for (const { body } of await Promise.all([release(first), release(first)])) {
    expect(body.problems[0].release).toMatchObject({ tokens: 1 });
    expect(body.problems[0].release.results).toEqual({
      passed: 0,
      outOf: 3,
      failed: ["release A", "release B"],
    });
  }
  const others = [await s1.handIn(`${RIGHT} 1`), await s1.handIn(`${RIGHT} 2`)];
  expect((await Promise.all(others.map(release))).map(({ status }) => status).sort()).toEqual([
    200, 409,
  ]);
});

test("late work keeps half until it is given an extension, which is logged", async () => {
  const { s1, teacher } = await serve(
    courseFolder(`[deadlines]\ndue = ${inHours(-2)}\nlate = ${inHours(2)}`),
  );
  expect(await s1.handIn(RIGHT)).toMatchObject({ lateness: "late", share: 0.5 });
  await teacher.handIn(RIGHT, `${A1}/students/s2/submissions?why=by+mail&time=${inHours(-3)}`);
  await teacher.handIn(RIGHT);
  expect(await marksIn(teacher)).toEqual({ s1: 5, s2: 10, s3: undefined });
  const due = inHours(1);
  expect((await teacher.ask("PUT", `${A1}/students/s1/extension`, { due })).status).toBe(400);
  await teacher.ask("PUT", `${A1}/students/s1/extension`, { due, why: "ill" });
  expect((await marksIn(teacher)).s1).toBe(10);
  expect((await s1.get(A1)).extension.due).toBe(due);
  expect((await teacher.get("/api/log?student=s1"))[0]).toMatchObject({
    by: "teacher",
    why: "ill",
  });
});

test("a pair takes both students' consent, and cannot be left once it has handed in", async () => {
  const { s1, s2, s3, teacher } = await serve(courseFolder("[course]\npairs = true"));
  await s1.ask("PUT", `${A1}/partner`, { partner: "s2" });
  expect((await s1.handIn(HALF_RIGHT)).student).toBe("s1");
  await s2.ask("PUT", `${A1}/partner`, { partner: "S1@example.edu" });
  expect((await s2.handIn(RIGHT)).student).toBe("s1 & s2");
  expect(await marksIn(teacher)).toEqual({ s1: 10, s2: 10, s3: undefined });
  expect((await s2.get(A1)).submissions).toHaveLength(1);
  expect((await s1.ask("DELETE", `${A1}/partner/s2`)).status).toBe(409);
  await s3.ask("PUT", `${A1}/partner`, { partner: "s1" });
  expect((await s1.ask("PUT", `${A1}/partner`, { partner: "s3" })).status).toBe(409);
});

test("a fixed test changes no mark until an instructor has seen whose it would", async () => {
  const { s1, s2, teacher, folder } = await serve(courseFolder());
  await s1.handIn(HALF_RIGHT);
  await s2.handIn(RIGHT);
  const file = join(folder, "assignments/a1/secret.rkt");
  const written = readFileSync(file, "utf8");
  writeFileSync(file, written.replace("9003", "9004"));
  await expect
    .poll(() => revisionOf(teacher), { timeout: 30_000 })
    .toMatchObject({ state: "refused" });
  writeFileSync(file, written.replace("9001 1 1", "9001 2"));
  await expect
    .poll(() => revisionOf(teacher), { timeout: 30_000 })
    .toMatchObject({ state: "ready" });
  const { changes, digest } = await revisionOf(teacher);
  expect(changes).toMatchObject([{ student: { id: "s1" }, before: 2, after: 4 }]);
  expect((await marksIn(teacher)).s1).toBe(2);
  expect((await teacher.ask("PUT", `${A1}/revision`, { digest: "old", why: "x" })).status).toBe(
    409,
  );
  await teacher.ask("PUT", `${A1}/revision`, { digest, why: "too hard" });
  expect((await marksIn(teacher)).s1).toBe(4);
  expect((await teacher.get("/api/log"))[0]).toMatchObject({
    student: "s1",
    what: "the mark went from 2 to 4",
    why: "too hard",
  });
});

test("an uploaded assignment must pass its check, and is hidden until it opens", async () => {
  const { s1, teacher, folder } = await serve(courseFolder());
  const upload = (files) => teacher.ask("PUT", "/api/assignments/a2", zipOf(within("a2", files)));
  const files = assignmentOf(`# Kept.\n[course]\nopens = ${inHours(1)}`);
  expect((await upload({ ...files, "solution/sum.rkt": HALF_RIGHT })).body.error).toMatch(
    /does not earn every mark/,
  );
  expect((await upload(files)).body.live.title).toBe("Sums");
  expect((await s1.get("/api/assignments")).map(({ name }) => name)).toEqual(["a1"]);
  expect((await s1.ask("GET", "/api/assignments/a2/handout.zip")).status).toBe(404);
  const due = inHours(5);
  const dated = await teacher.ask("PUT", "/api/assignments/a2/dates", { due, why: "ready" });
  expect(dated.body.revision).toBeUndefined();
  expect((await s1.get("/api/assignments/a2")).due).toBe(due);
  expect(readFileSync(join(folder, "assignments/a2/assignment.toml"), "utf8")).toContain("# Kept.");
});

test("the class's marks follow each new fact, also a partner's", async () => {
  const settings = "[course]\npairs = true\n[deadlines]\ndue = 2089-01-01T00:00:00Z";
  const { s1, s2, teacher } = await serve(courseFolder(settings));
  const marks = async () =>
    (await teacher.get("/api/assignments/a1/class")).standings.map(
      ({ counting }) => counting?.marks,
    );
  await s1.ask("PUT", "/api/assignments/a1/partner", { partner: "s2" });
  await s2.ask("PUT", "/api/assignments/a1/partner", { partner: "s1" });
  const dates = { due: "2020-01-01T00:00:00Z", late: "2090-01-01T00:00:00Z", why: "a change" };
  await teacher.ask("PUT", `${A1}/dates`, dates);
  expect(await marks()).toEqual([undefined, undefined, undefined]);
  await s1.handIn(RIGHT);
  const csv = async () => (await teacher.ask("GET", "/api/assignments/a1/marks.csv")).text;
  expect(await csv()).toMatch(/\ns2,.*,late,5,/);
  const extension = "/api/assignments/a1/students/s1/extension";
  await teacher.ask("PUT", extension, { due: "2089-01-01T00:00:00Z", why: "illness" });
  expect(await csv()).toMatch(/\ns2,.*,on time,10,/);
  await teacher.ask("DELETE", extension, { why: "a mistake" });
  expect(await csv()).toMatch(/\ns2,.*,late,5,/);
  await teacher.ask("DELETE", "/api/roster/s3");
  await teacher.ask("DELETE", "/api/roster/s1");
  expect(await marks()).toEqual([5, 5]);
});

test("a late student cannot take on another's extension by pairing", async () => {
  const settings = `[course]\npairs = true\n[deadlines]\ndue = ${inHours(1)}`;
  const { s1, s2, teacher } = await serve(courseFolder(settings));
  await s1.ask("PUT", `${A1}/partner`, { partner: "s2" });
  await teacher.ask("PUT", `${A1}/students/s2/extension`, { due: inHours(5), why: "ill" });
  await teacher.ask("PUT", `${A1}/dates`, { due: inHours(-1), why: "time passes" });
  const refusal = async (student, partner) =>
    (await student.ask("PUT", `${A1}/partner`, { partner })).body.error;
  expect(await refusal(s2, "s1")).toMatch(/Their deadline has passed/);
  expect(await refusal(s1, "s2")).toMatch(/Your deadline has passed/);
  expect((await s1.handIn(RIGHT)).student).toBe("s1");
});

test("staff can correct the time that they gave, and not the time of a student's own upload", async () => {
  const deadlines = `[deadlines]\ndue = ${inHours(-2)}\nlate = ${inHours(2)}`;
  const { s2, teacher } = await serve(courseFolder(deadlines));
  const handInFor = (student, time) =>
    teacher.handIn(RIGHT, `${A1}/students/${student}/submissions?why=mail&time=${time}`);
  await handInFor("s1", inHours(-3));
  expect((await marksIn(teacher)).s1).toBe(10);
  await handInFor("s1", inHours(-1));
  expect((await teacher.ask("GET", `${A1}/marks.csv`)).text).toMatch(/\ns1,.*,late,5,/);
  expect((await teacher.get("/api/log"))[0].what).toMatch(/the time of submission 1 went from/);
  const { submitted } = await s2.handIn(RIGHT);
  expect((await handInFor("s2", inHours(0))).submitted).toBe(submitted);
});

test("which submission is ahead tells a student nothing of hidden tests until marks are published", async () => {
  const { s1, teacher } = await serve(courseFolder());
  const ahead = async () => (await s1.get(A1)).submissions.find(({ counts }) => counts).id;
  const [best, hiddenWrong] = [await s1.handIn(RIGHT), await s1.handIn(HALF_RIGHT)];
  await s1.handIn(programOf("0"));
  expect(await ahead()).toBe(hiddenWrong.id);
  await teacher.ask("PUT", `${A1}/published`, {});
  expect(await ahead()).toBe(best.id);
});

test("an edit of the roster's file is logged, and one on the page only once", async () => {
  const { teacher, folder } = await serve(courseFolder());
  const file = join(folder, "roster.csv");
  writeFileSync(file, readFileSync(file, "utf8").replace(/^s3,.*\n?/m, ""));
  await teacher.ask("DELETE", "/api/roster/s2");
  const removals = (await teacher.get("/api/log")).filter(({ what }) => what.includes("removed"));
  expect(removals).toMatchObject([
    { student: "s2", by: "teacher" },
    { student: "s3", why: "roster.csv was edited" },
  ]);
});
