/** Nobody gets in where they do not belong. */
import { request } from "node:http";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { ROUTES } from "../../src/server/routes/index.ts";
import {
  assignmentOf,
  clientOf,
  courseFolder,
  HALF_RIGHT,
  programOf,
  RIGHT,
  serve,
  within,
  zipOf,
} from "./serving.ts";

const ROLES = ["nobody", "s2", "s1", "helper", "teacher"];
const [ANYONE, MEMBERS, OWNER, STAFF, INSTRUCTOR] = ROLES.map((_, index) => ROLES.slice(index));
const A = "/api/assignments/:name";
const why = { why: "a test" };
const zip = zipOf({ "sum.rkt": programOf("1") });
const list = Buffer.from("id,name,A1\ns1,Student 1,\n");

/** For each route, who is let in, and a body. Submission 1 is s1's, and s3 is the student who is named. */
const EXPECTED = {
  "GET /api/course": [ANYONE],
  "POST /api/session": [[], { id: "s1", password: "a wrong guess" }],
  "DELETE /api/session": [ANYONE],
  "POST /api/invitation": [[], { invitation: "posn_0" }],
  "PUT /api/invitation": [[], { invitation: "posn_0", password: "a long password" }],
  "PUT /api/me/password": [[], { old: "a wrong guess", password: "a long password" }],
  "POST /api/me/tokens": [[]],
  "GET /api/openid/start": [[]],
  "GET /api/openid/callback": [[]],
  "GET /api/assignments": [MEMBERS],
  "GET /handouts.json": [MEMBERS],
  [`GET ${A}`]: [MEMBERS],
  [`GET ${A}/handout.zip`]: [MEMBERS],
  [`GET ${A}/description`]: [MEMBERS],
  [`GET ${A}/students/:student`]: [STAFF],
  [`POST ${A}/submissions`]: [MEMBERS, zip],
  [`POST ${A}/students/:student/submissions?why=mail`]: [INSTRUCTOR, zip],
  "GET /api/submissions/:id": [OWNER],
  "GET /api/submissions/:id/files.zip": [OWNER],
  "GET /api/submissions/:id/feedback.html": [STAFF],
  "POST /api/submissions/:id/releases": [["s1"], { problem: "p" }],
  "POST /api/submissions/:id/regrades": [[], { request: "too soon" }],
  [`GET ${A}/regrades`]: [STAFF],
  "PUT /api/regrades/:id": [[], { reply: "there is no such request" }],
  "PUT /api/drafts/:draft?base=0&edit=1&writer=w&path=a&isText=true&state=kept": [MEMBERS, zip],
  "GET /api/drafts": [MEMBERS],
  "GET /api/drafts/:draft?revision=1": [MEMBERS],
  [`PUT ${A}/partner`]: [["s2", "s1"], { partner: "s3" }],
  [`DELETE ${A}/partner/:student`]: [MEMBERS],
  [`DELETE ${A}/students/:student/partner`]: [INSTRUCTOR, why],
  [`GET ${A}/class`]: [STAFF],
  [`GET ${A}/marks.csv`]: [STAFF],
  [`POST ${A}/gradebook?column=A1`]: [INSTRUCTOR, list],
  [`PUT ${A}/published`]: [INSTRUCTOR, why],
  [`DELETE ${A}/published`]: [INSTRUCTOR, why],
  [`PUT ${A}/students/:student/extension`]: [INSTRUCTOR, why],
  [`DELETE ${A}/students/:student/extension`]: [INSTRUCTOR, why],
  [`POST ${A}/hand/:action`]: [STAFF, {}],
  [`GET ${A}/copies`]: [STAFF],
  [`GET ${A}/copies/:lead`]: [[]],
  "GET /api/overview": [STAFF],
  "GET /api/log": [STAFF],
  [`PUT ${A}`]: [INSTRUCTOR, zip],
  [`PUT ${A}/dates`]: [INSTRUCTOR, why],
  [`POST ${A}/revision`]: [INSTRUCTOR],
  [`PUT ${A}/revision`]: [INSTRUCTOR, why],
  [`DELETE ${A}/revision`]: [INSTRUCTOR],
  "GET /api/roster": [INSTRUCTOR],
  "POST /api/roster": [INSTRUCTOR, list],
  "PUT /api/roster/:person": [INSTRUCTOR, { name: "Three", email: "", role: "student" }],
  "POST /api/roster/:person/invitation": [INSTRUCTOR],
  "POST /api/invitations.csv": [INSTRUCTOR],
  "DELETE /api/roster/:person": [INSTRUCTOR],
  "DELETE /api/me/tokens": [MEMBERS],
};
/** These have nothing to give here, but staff must be told so where a student is turned away. */
const EMPTY_FOR_STAFF = ["PUT /api/regrades/:id", `GET ${A}/copies/:lead`];

const HIDDEN = /hush|900[13]|700[1-5]|release C|the staff's own|unopened|"marks":/;

function pathFor(url, name = "a1") {
  const values = {
    name,
    student: "s3",
    person: "s3",
    id: 1,
    draft: "d",
    action: "pile",
    lead: "1-2",
  };
  return url.replace(/:(\w+)/g, (_, key) => values[key]);
}

function readable({ bytes, text, headers }) {
  const isZip = headers.get("content-type") === "application/zip";
  return isZip
    ? Object.entries(unzipSync(bytes))
        .flatMap(([name, file]) => [name, Buffer.from(file)])
        .join()
    : text;
}

test("every route lets in just whom it should, and tells a student nothing hidden", async () => {
  const listed = Object.keys(EXPECTED).map((route) => route.split("?")[0]);
  expect(listed.sort()).toEqual(ROUTES.map(({ method, url }) => `${method} ${url}`).sort());

  const unopened = assignmentOf("[course]\nopens = 2090-01-01T00:00:00Z");
  const course = await serve(
    courseFolder("[course]\npairs = true", within("assignments/unopened", unopened)),
  );
  await course.s1.handIn(HALF_RIGHT);
  for (const [route, [admitted, body]] of Object.entries(EXPECTED)) {
    const [method, url] = route.split(" ");
    const statuses = {};
    for (const role of ROLES) {
      const isStaff = STAFF.includes(role);
      if (!isStaff && url.includes(":name")) {
        const early = await course[role].ask(method, pathFor(url, "unopened"), body);
        expect([401, 403, 404], `${route} for ${role}, before it opens`).toContain(early.status);
      }
      const answer = await course[role].ask(method, pathFor(url), body);
      statuses[role] = answer.status;
      expect(answer.status, route).toBeLessThan(500);
      if (!isStaff) expect(readable(answer), `${route} for ${role}`).not.toMatch(HIDDEN);
    }
    const letIn = ROLES.filter((role) => ![401, 403, 404].includes(statuses[role]));
    expect(letIn, route).toEqual(admitted);
    if (EMPTY_FOR_STAFF.includes(route)) expect(statuses).toMatchObject({ s1: 403, helper: 404 });
  }
});

test("a hidden test cannot be read out through output, an error or a file", async () => {
  const { s1 } = await serve(courseFolder());
  const spies = [
    '(begin (displayln l) (eprintf "~a" l) (if (= (length l) 2) 3 (raise l)))',
    "(if (= (length l) 2) 3 (exit (car l)))",
    `(if (= (length l) 2) (if (file-exists? "seen") (error (file->string "seen")) 3)
         (display-to-file l "seen" #:exists 'append))`,
    '(if (= (length l) 2) 3 (dynamic-require (string->symbol (format "x~a" (car l))) #f))',
    '(error (file->string "release.rkt"))',
    '(error (file->string "../secret.rkt"))',
  ];
  for (const spy of spies) {
    const results = await s1.handIn(programOf(spy));
    const spent = await s1.ask("POST", `/api/submissions/${results.id}/releases`, { problem: "p" });
    expect(results.state).toBe("marked");
    expect(JSON.stringify([results.problems, results.flags, spent.body.problems]), spy).not.toMatch(
      HIDDEN,
    );
  }
});

/** A client with the session that `id` gets by accepting an invitation. */
async function sessionOf({ teacher, nobody, origin }, id, password = "a long password") {
  const { link } = (await teacher.ask("POST", `/api/roster/${id}/invitation`)).body;
  const invitation = link.split("=")[1];
  const { headers } = await nobody.ask("PUT", "/api/invitation", { invitation, password });
  const cookie = headers.get("set-cookie");
  expect((await nobody.ask("PUT", "/api/invitation", { invitation, password })).status).toBe(404);
  return { cookie, ...clientOf(origin, { Cookie: cookie.split(";")[0], Origin: origin }) };
}

test("an ID that returns to the roster has its password only if it has the same address", async () => {
  const course = await serve(courseFolder());
  const { teacher, nobody } = course;
  async function readmit(id, email) {
    const session = await sessionOf(course, id);
    const { token } = (await session.ask("POST", "/api/me/tokens")).body;
    await teacher.ask("DELETE", `/api/roster/${id}`);
    await teacher.ask("PUT", `/api/roster/${id}`, { name: "Back", email, role: "student" });
    const script = clientOf(course.origin, { Authorization: `Bearer ${token}` });
    expect((await script.ask("GET", "/api/assignments")).status).toBe(401);
    const signIn = await nobody.ask("POST", "/api/session", { id, password: "a long password" });
    return signIn.status !== 401;
  }
  expect(await readmit("s1", "S1@example.edu")).toBe(true);
  expect(await readmit("s2", "other@example.edu")).toBe(false);
  expect(await readmit("s3", "")).toBe(false);
  expect(await readmit("s3", "")).toBe(false);
  const { text } = await teacher.ask("POST", "/api/invitations.csv");
  expect(text.match(/^s\d/gm)).toEqual(["s2", "s3"]);
});

test("a session serves only the course's own pages, and ends with its password or its person", async () => {
  const course = await serve(courseFolder());
  const { origin, teacher, nobody } = course;
  const first = await sessionOf(course, "s1");
  expect(first.cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const handIn = (client, headers) =>
    client.ask("POST", "/api/assignments/a1/submissions", zipOf({ "sum.rkt": RIGHT }), headers);
  for (const other of ["https://example.com", "null", "http://127.0.0.1:1"])
    expect((await handIn(first, { Origin: other })).status).toBe(403);
  expect((await handIn(clientOf(origin, { Cookie: first.cookie.split(";")[0] }))).status).toBe(403);
  expect((await handIn(first, { "Posn-Person": "s2" })).status).toBe(401);
  expect((await handIn(first)).status).toBe(201);
  expect((await first.ask("GET", "/api/assignments?as=s2")).status).toBe(403);

  const { token } = (await first.ask("POST", "/api/me/tokens")).body;
  const script = clientOf(origin, { Authorization: `Bearer ${token}` });
  expect((await script.ask("GET", "/api/assignments")).status).toBe(200);
  await first.ask("PUT", "/api/me/password", {
    old: "a long password",
    password: "another password",
  });
  for (const old of [first, script])
    expect((await old.ask("GET", "/api/assignments")).status).toBe(401);

  const second = await sessionOf(course, "s2");
  await teacher.ask("DELETE", "/api/roster/s2");
  await teacher.ask("PUT", "/api/roster/s2", { name: "Back", email: "", role: "student" });
  expect((await second.ask("GET", "/api/assignments")).status).toBe(401);

  const policyOf = async (path) =>
    (await nobody.ask("GET", path)).headers.get("content-security-policy");
  expect(await policyOf("/")).toContain(`script-src ${origin}/assets/;`);
  expect(await policyOf("/api/course")).toContain("sandbox");
});

test("guesses, uploads and submissions are limited", async () => {
  const limits = "[limits]\nupload-megabytes = 0.01\nsubmissions-per-hour = 2\n";
  const course = await serve(
    courseFolder("", { "course.toml": `format = 1\ntitle = "C"\n${limits}` }),
  );
  await sessionOf(course, "s2");
  const guess = (password) => course.nobody.ask("POST", "/api/session", { id: "s2", password });
  const guesses = await Promise.all(
    Array.from({ length: 15 }, (_, index) => guess(`guess ${index}`)),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await guess("a long password")).status).toBe(429);

  const send = async (bytes) =>
    (await course.s1.ask("POST", "/api/assignments/a1/submissions", bytes)).status;
  expect(await send(new Uint8Array(20_000))).toBe(413);
  const statuses = [];
  for (const body of ["1", "2", "3"])
    statuses.push(await send(zipOf({ "sum.rkt": programOf(body) })));
  expect(statuses).toEqual([201, 201, 429]);
});

test("nothing is taken over plain HTTP from another computer, or for another host's name", async () => {
  const { nobody, origin } = await serve(courseFolder());
  const signIn = (headers) =>
    nobody.ask("POST", "/api/session", { id: "s1", password: "x" }, headers);
  expect((await signIn({ "X-Forwarded-For": "203.0.113.5" })).body.error).toMatch(/HTTPS proxy/);
  const status = await new Promise((resolve) =>
    request(`${origin}/api/course`, { headers: { Host: "rebound.example" } }, (answer) =>
      resolve(answer.resume().statusCode),
    ).end(),
  );
  expect(status).toBe(403);
});
