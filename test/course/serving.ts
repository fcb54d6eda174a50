/** Serves a course with the built command, and makes requests of it as its people. */
import { zipSync } from "fflate";
import { expect } from "vitest";
import { folderOf, posn, start } from "../cli/posn.ts";

export const ROSTER = `id,name,email,role
teacher,Teacher,teacher@example.edu,instructor
helper,Helper,helper@example.edu,marker
s1,Student 1,s1@example.edu,student
s2,Student 2,s2@example.edu,student
s3,Student 3,s3@example.edu,student
`;

const testsOf = (...cases) =>
  `#lang racket (require rackunit "sum.rkt")
${cases.map(([name, list, sum]) => `(test-case "${name}" (check-equal? (sum '(${list})) ${sum}))`).join("\n")}`;

export const programOf = (body) => `#lang racket (provide sum) (define (sum l) ${body})`;
export const RIGHT = programOf("(apply + l)");
/** It passes the public test, and fails the others. */
export const HALF_RIGHT = programOf('(if (< (length l) 3) (apply + l) (error \'sum "given ~a" l))');

/** The files of an assignment that is out of 10, with a public test, three release tests and a secret one. */
export function assignmentOf(settings = "") {
  return {
    "assignment.toml": `format = 1\ntitle = "Sums"\nsolution = "solution"\n${settings}
[[problem]]\nid = "p"\nfile = "sum.rkt"\nmarks = 10\nprovides = "sum"
public = "public.rkt"\nrelease = "release.rkt"\nsecret = "secret.rkt"\n`,
    "public.rkt": testsOf(["two numbers", "1 2", 3]),
    "release.rkt": testsOf(
      ["release A", "7001 1 1", 7003],
      ["release B", "7002 1 1", 7004],
      ["release C", "7003 1 1", 7005],
    ),
    "secret.rkt": testsOf(["hush", "9001 1 1", 9003]),
    "solution/sum.rkt": `${RIGHT} ; the staff's own`,
  };
}

export function within(folder, files) {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]),
  );
}

export function zipOf(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );
}

/** A course's folder with the assignment `a1`, which has `settings`, and with `files`. */
export function courseFolder(settings = "", files = {}) {
  return folderOf({
    "course.toml": 'format = 1\ntitle = "Course"\n',
    "roster.csv": ROSTER,
    ...within("assignments/a1", assignmentOf(settings)),
    ...files,
  });
}

/** The course in `folder`, with a client for each of `ids`. */
export async function serve(folder, ids = ["teacher", "helper", "s1", "s2", "s3"]) {
  const server = start(["course", "serve", folder, "--port", "0", "--no-open"]);
  const { stdout } = await posn(["course", "token", folder, ...ids]);
  await server.sees("Ctrl-C");
  const [origin] = /http:\/\/[\d.:]+/.exec(server.printed.stdout);
  const tokens = stdout.trim().split("\n");
  const people = ids.map((id, index) => [
    id,
    clientOf(origin, { Authorization: `Bearer ${tokens[index]}` }),
  ]);
  return {
    ...Object.fromEntries(people),
    nobody: clientOf(origin, {}),
    folder,
    origin,
    server,
    tokens,
  };
}

/** Sends bytes as a zip and anything else as JSON. Each answer has `status`, `text`, `body` and `headers`. */
export function clientOf(origin, headers) {
  async function ask(method, path, given, more = {}) {
    const isFile = given instanceof Uint8Array;
    const response = await fetch(origin + path, {
      method,
      redirect: "manual",
      headers: {
        ...headers,
        ...(given && { "Content-Type": `application/${isFile ? "zip" : "json"}` }),
        ...more,
      },
      body: isFile ? given : given && JSON.stringify(given),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }
  const get = async (path) => (await ask("GET", path)).body;
  return {
    ask,
    get,
    /** Hands in `program` as sum.rkt, and gives its results. */
    async handIn(program, path = "/api/assignments/a1/submissions") {
      const { status, body } = await ask("POST", path, zipOf({ "sum.rkt": program }));
      expect(status, body.error).toBe(201);
      return get(`/api/submissions/${body.id}?wait`);
    },
  };
}
