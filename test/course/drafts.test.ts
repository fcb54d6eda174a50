import { expect, test } from "vitest";
import { courseFolder, serve } from "./serving.ts";

function save(person, id, text, changes = {}) {
  const draft = { base: 0, writer: "laptop", edit: 1, path: "a1/sum.rkt", isText: true };
  const query = new URLSearchParams({ ...draft, state: "kept", ...changes });
  return person.ask("PUT", `/api/drafts/${id}?${query}`, Buffer.from(text));
}

async function textsOf(person) {
  const read = ({ id, revision }) => person.ask("GET", `/api/drafts/${id}?revision=${revision}`);
  const answers = await Promise.all((await person.get("/api/drafts")).map(read));
  return answers.map(({ status, text }) => (status === 200 ? text : status));
}

test("a draft is saved over only by a browser that has seen it, and is its owner's alone", async () => {
  const { s1, s2, teacher } = await serve(courseFolder());
  const first = (await save(s1, "f", "one λ")).body.revision;
  expect((await save(s1, "f", "blind", { writer: "lab" })).status).toBe(409);
  expect(await textsOf(s1)).toEqual(["one λ"]);
  // The first answer was lost, and then an older request turns up late.
  const second = (await save(s1, "f", "two", { edit: 2 })).body.revision;
  expect((await save(s1, "f", "one λ")).status).toBe(409);
  expect((await save(s1, "f", "stale", { writer: "lab", base: first })).status).toBe(409);
  expect((await s1.ask("GET", `/api/drafts/f?revision=${first}`)).status).toBe(409);
  await save(s1, "f", "", { writer: "lab", base: second });
  expect(await textsOf(s1)).toEqual([""]);

  expect(await s2.get("/api/drafts")).toEqual([]);
  expect((await s2.ask("GET", `/api/drafts/f?revision=${second}`)).status).toBe(404);
  expect((await teacher.ask("GET", "/api/drafts?as=s1")).status).toBe(403);
  expect((await s1.get("/api/course")).draftKey).toBeUndefined();
  expect((await teacher.get("/api/assignments/a1/students/s1")).drafted).toBeDefined();
  expect((await teacher.get("/api/assignments/a1/students/s2")).drafted).toBeUndefined();
});

test("past their limit drafts are refused, until one is erased", async () => {
  const settings = 'format = 1\ntitle = "Course"\n[limits]\ndraft-megabytes = 0.01\n';
  const { s1 } = await serve(courseFolder("", { "course.toml": settings }));
  const large = "x".repeat(6000);
  await save(s1, "a", large, { state: "deleted" });
  expect((await s1.get("/api/assignments/a1")).drafted).toBeUndefined();
  expect((await save(s1, "b", large)).body.error).toMatch(/up to 0.01 MB/);
  await save(s1, "a", large, { state: "erased" });
  expect((await save(s1, "b", large)).status).toBe(200);
  expect(await textsOf(s1)).toEqual(["", large]);
  expect((await save(s1, "c", "", { path: "a\0b" })).status).toBe(400);
});
