/** Nothing that was acknowledged is lost. */
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { unzipSync } from "fflate";
import Database from "libsql";
import { expect, test } from "vitest";
import { folderOf, posn } from "../cli/posn.ts";
import { assignmentOf, courseFolder, programOf, RIGHT, serve, zipOf } from "./serving.ts";

const PATH = "/api/assignments/a1/submissions";
const UNLIMITED = {
  "course.toml": 'format = 1\ntitle = "C"\n[limits]\nsubmissions-per-hour = 100000',
};
const STUDENTS = ["s1", "s2", "s3"];
const onLinux = test.runIf(process.platform === "linux");

/** The students hand in until `stop` settles. Each receipt goes into `acknowledged`, with its text. */
async function rush(course, acknowledged, stop) {
  let isOver = false;
  const handIn = async (id) => {
    while (!isOver) {
      const text = `${RIGHT} ; ${crypto.randomUUID()}`;
      const answer = await course[id]
        .ask("POST", PATH, zipOf({ "sum.rkt": text }))
        .catch(() => ({}));
      if (answer.status === 201) acknowledged.push({ ...answer.body, text });
      await pause(10);
    }
  };
  const students = STUDENTS.map(handIn);
  await stop();
  isOver = true;
  await Promise.all(students);
}

async function expectWhole({ teacher }, acknowledged) {
  expect(acknowledged.length).toBeGreaterThan(0);
  for (const { id, student, submitted, text } of acknowledged) {
    const kept = await teacher.get(`/api/submissions/${id}?wait`);
    expect(kept).toMatchObject({ student, submitted, state: "marked", marks: 10 });
    const { bytes } = await teacher.ask("GET", `/api/submissions/${id}/files.zip`);
    expect(String(Buffer.from(unzipSync(bytes)["sum.rkt"]))).toBe(text);
  }
}

function workersOf({ server }) {
  const { pid } = server.child;
  return readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
    .split(" ")
    .filter(Boolean)
    .map(Number);
}

test("a server that is killed at random moments of a rush keeps and marks all that it acknowledged", async () => {
  const folder = courseFolder("", UNLIMITED);
  const acknowledged = [];
  for (let round = 0; round < 4; round++) {
    const course = await serve(folder);
    await rush(course, acknowledged, async () => {
      await pause(100 + Math.random() * 400);
      course.server.child.kill("SIGKILL");
      await course.server.ended;
    });
  }
  await expectWhole(await serve(folder), acknowledged);
});

onLinux("workers that are killed in a rush cost nobody a mark", async () => {
  const course = await serve(courseFolder("", UNLIMITED));
  const acknowledged = [];
  await rush(course, acknowledged, async () => {
    await expect.poll(() => acknowledged.length, { timeout: 20_000 }).toBeGreaterThan(5);
    const workers = workersOf(course);
    expect(workers.length).toBeGreaterThan(0);
    for (const pid of workers) process.kill(pid, "SIGKILL");
    await pause(200);
  });
  await expectWhole(course, acknowledged);
});

onLinux(
  "with no room on the disk an upload is refused in plain words, and is taken once there is",
  async () => {
    const course = await serve(courseFolder());
    const { folder, server, s1, teacher } = course;
    const first = { ...(await s1.handIn(RIGHT)), text: RIGHT };
    const limit = (bytes) =>
      execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    limit(statSync(join(folder, "data/course.db-wal")).size);
    const text = `${RIGHT} ; again`;
    const refused = await s1.ask("POST", PATH, zipOf({ "sum.rkt": text }));
    expect([refused.status, refused.body.error]).toEqual([
      507,
      expect.stringMatching(/nothing was saved/),
    ]);
    expect((await s1.get("/api/assignments/a1")).submissions).toHaveLength(1);
    expect((await teacher.get("/api/overview")).troubles).toHaveLength(1);
    limit("unlimited");
    await expectWhole(course, [first, { ...(await s1.handIn(text)), text }]);
  },
);

test("a backup that is taken in a rush unpacks to a working course", async () => {
  const course = await serve(courseFolder("", UNLIMITED));
  const file = join(folderOf(), "backup.zip");
  const acknowledged = [];
  let before = [];
  await rush(course, acknowledged, async () => {
    await expect.poll(() => acknowledged.length, { timeout: 20_000 }).toBeGreaterThan(5);
    before = [...acknowledged];
    expect((await posn(["course", "backup", course.folder, file])).status).toBe(0);
  });
  const restored = await serve(folderOf(unzipSync(readFileSync(file))));
  await expectWhole(restored, before);
  expect((await restored.s1.handIn(RIGHT)).state).toBe("marked");
});

test("a database of a later posn is refused, and left as it was", async () => {
  const folder = courseFolder();
  await posn(["course", "token", folder, "s1"]);
  const file = join(folder, "data/course.db");
  const database = new Database(file);
  database.exec("pragma user_version = 999; pragma wal_checkpoint(truncate)");
  database.close();
  const before = readFileSync(file);
  const { status, stderr } = await posn(["course", "serve", folder, "--port", "0", "--no-open"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("a later posn")]);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("one student's runaways hold up nobody else, and time in the queue makes nothing late", async () => {
  const settings = assignmentOf("[limits]\nsteps = 1000000000")["assignment.toml"];
  const { s1, s2, teacher } = await serve(
    courseFolder("", { "assignments/a1/assignment.toml": settings }),
  );
  const runaways = [];
  for (let count = 0; count < 12; count++)
    runaways.push(
      (await s1.ask("POST", PATH, zipOf({ "sum.rkt": programOf(`(sum (cons ${count} '()))`) })))
        .body,
    );
  expect((await s2.handIn(RIGHT)).state).toBe("marked");
  const last = `/api/submissions/${runaways.at(-1).id}`;
  await teacher.ask("PUT", "/api/assignments/a1/dates", {
    due: new Date().toISOString(),
    why: "now",
  });
  expect(await s1.get(last)).toMatchObject({ state: "queued", lateness: "on time" });
});
