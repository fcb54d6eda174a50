/** A course server on this machine, which also plays its students. It needs Linux. */
import { strict as assert } from "node:assert";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { zipSync } from "fflate";
import { CourseClient } from "../../src/course/client.ts";
import { openData } from "../../src/server/data-folder.ts";
import { figure, type Row, row, type Table } from "../table.ts";
import { posn } from "../timing.ts";
import { ENDLESS, MODELS, writeSimons } from "./marking.ts";

const STUDENTS = 5000;
const RUSH = { students: 2000, runaways: 10, milliseconds: 60_000 };
const IDLE_SAMPLES = 20;
const SUBMISSIONS = 100_000;
const ASSIGNMENT = "/api/assignments/simon";

interface Server {
  readonly origin: string;
  readonly child: ChildProcess;
}

export async function course(scratch: string): Promise<Table[]> {
  const folder = join(scratch, "course");
  const ids = Array.from({ length: STUDENTS }, (_, index) => `s${index}`);
  run("course", "init", folder);
  run("mark", "--init", join(folder, "assignments/simon"), "--from", "simon");
  const roster = ["id,role", "teacher,instructor", ...ids.map((id) => `${id},student`)];
  writeFileSync(join(folder, "roster.csv"), roster.join("\n"));
  const [teacher = "", ...tokens] = run("course", "token", folder, "teacher", ...ids).split("\n");
  writeSimons(join(scratch, "class"), RUSH.students + IDLE_SAMPLES);
  const zips = ids
    .slice(0, RUSH.students + IDLE_SAMPLES)
    .map((id) => zipOf(join(scratch, "class", id)));
  zips.fill(zipOf(join(MODELS, ENDLESS)), 0, RUSH.runaways);

  const handing = await serving(folder, async (server) => {
    const handIn = (index: number): Promise<Wait> =>
      timeHandIn(new CourseClient(server.origin, tokens[index] as string), zips[index] as Zip);
    const idle: Wait[] = [];
    for (let index = 0; index < IDLE_SAMPLES; index++)
      idle.push(await handIn(RUSH.students + index));
    const median = percentile(
      idle.map(({ results }) => results),
      0.5,
    );
    return [
      row("Results of one Simon, when idle (median)", `${figure(median)} ms`, "500", median <= 500),
      ...(await rush(server, handIn)),
    ];
  });
  multiply(folder);
  const pages = await serving(folder, ({ origin }) =>
    timePages(origin, teacher, tokens[0] as string),
  );
  return [
    { title: "Handing in", rows: handing },
    {
      title: `Pages, with ${figure(STUDENTS)} students and ${figure(SUBMISSIONS)} submissions`,
      rows: pages,
    },
  ];
}

type Zip = Uint8Array<ArrayBuffer>;

/** Milliseconds from sending. */
interface Wait {
  readonly receipt: number;
  readonly results: number;
}

function run(...args: string[]): string {
  const [command = "", ...rest] = posn(...args);
  return execFileSync(command, rest, { encoding: "utf8" });
}

function zipOf(folder: string): Zip {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return zipSync(
    Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))])),
  ) as Zip;
}

async function serving<Result>(
  folder: string,
  use: (server: Server) => Promise<Result>,
): Promise<Result> {
  const [command = "", ...args] = posn("course", "serve", folder, "--port", "0", "--no-open");
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [printed] = await once(child.stdout, "data");
  try {
    return await use({ origin: /http:\/\/[\d.:]+/.exec(String(printed))?.[0] as string, child });
  } finally {
    child.kill();
    await once(child, "exit");
  }
}

async function timeHandIn(client: CourseClient, zip: Zip): Promise<Wait> {
  const start = performance.now();
  const answer = await client.handIn("simon", zip);
  const receipt = performance.now() - start;
  assert.ok((await client.whenMarked(answer)).publicTests?.outOf);
  return { receipt, results: performance.now() - start };
}

/** The students come at random moments, whether or not the server keeps up. */
async function rush({ child }: Server, handIn: (index: number) => Promise<Wait>): Promise<Row[]> {
  let megabytes = 0;
  const watch = setInterval(() => {
    megabytes = Math.max(megabytes, megabytesOf(child.pid as number));
  }, 500);
  const waits = await Promise.all(
    Array.from({ length: RUSH.students }, (_, index) =>
      pause(Math.random() * RUSH.milliseconds).then(() => handIn(index)),
    ),
  ).finally(() => clearInterval(watch));
  const receipt = percentile(
    waits.map((each) => each.receipt),
    0.99,
  );
  const results =
    percentile(
      waits.map((each) => each.results),
      0.99,
    ) / 1000;
  const when = `${figure(RUSH.students)} in a minute`;
  return [
    row(`${when}: receipt (99th percentile)`, `${figure(receipt)} ms`, "1,000", receipt <= 1000),
    row(`${when}: results (99th percentile)`, `${figure(results)} s`, "30", results <= 30),
    row(`${when}: memory, with the workers`, `${figure(megabytes)} MB`, "1,024", megabytes <= 1024),
  ];
}

function megabytesOf(pid: number): number {
  try {
    const own = Number(
      /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0,
    );
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + megabytesOf(Number(child)), own / 1024);
  } catch {
    // It has just ended.
    return 0;
  }
}

function percentile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(share * values.length)] as number;
}

/** Copies the marked submissions among all the students. One assignment gets them all, which is the worst case. */
function multiply(folder: string): void {
  const { database } = openData(folder);
  const marked = RUSH.students + IDLE_SAMPLES;
  database.transaction(() => {
    for (let id = marked + 1; id <= SUBMISSIONS; id++) {
      const [model, student] = [1 + (id % marked), `s${id % STUDENTS}`];
      const copy = (table: string, columns: string, key = "submission"): number =>
        database.run(
          `insert into ${table} select ${columns} from ${table} where ${key} = ${model}`,
        );
      copy("submissions", `${id}, assignment, '["${student}"]', time, received, 0`, "id");
      database.run("insert into authors values (?, 'simon', ?)", student, id);
      copy("uploads", `${id}, contents, zip`);
    }
    for (const [table, column] of Object.entries({ results: "summary", details: "marks" }))
      database.run(
        `insert into ${table} (marking, submission, ${column})
         select marking, s.id, ${column} from ${table}, submissions s
         where s.id > ${marked} and submission = 1 + s.id % ${marked}
         and marking = (select marking from results limit 1)`,
      );
  });
  database.close();
}

/** While each staff page is made, a student keeps asking too, and their longest wait is noted. */
async function timePages(origin: string, teacher: string, student: string): Promise<Row[]> {
  const time = async (token: string, path: string): Promise<number> => {
    const start = performance.now();
    const post = path.includes("/hand/") && { method: "POST", body: "{}" };
    const headers = {
      Authorization: `Bearer ${token}`,
      ...(post && { "Content-Type": "application/json" }),
    };
    const response = await fetch(origin + path, { ...post, headers });
    await response.arrayBuffer();
    assert.equal(response.status, 200);
    return performance.now() - start;
  };
  const pages = [
    ["A student's assignments", student, "/api/assignments"],
    ["The overview", teacher, "/api/overview"],
    ["The roster", teacher, "/api/roster"],
    ["The class", teacher, `${ASSIGNMENT}/class`],
    ["The marks as CSV", teacher, `${ASSIGNMENT}/marks.csv`],
    ["Marking by hand", teacher, `${ASSIGNMENT}/hand/pile`],
    ["Possible copies", teacher, `${ASSIGNMENT}/copies`],
  ] as const;
  const rows: Row[] = [];
  for (const [Page, token, path] of pages) {
    const timings: number[] = [];
    let longest = 0;
    const asking = async (): Promise<void> => {
      while (timings.length < 2)
        longest = Math.max(longest, await time(student, "/api/assignments"));
    };
    const other = asking();
    while (timings.length < 2) timings.push(await time(token, path));
    await other;
    const [first = 0, second = 0] = timings;
    rows.push({
      Page,
      "First, ms": first,
      "Again, ms": second,
      "A student's longest wait, ms": longest,
    });
  }
  return rows;
}
