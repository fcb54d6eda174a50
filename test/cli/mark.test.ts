import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { ZipFile } from "yazl";
import { folderEntries } from "../../src/node/entries.ts";
import { MarkingPool } from "../../src/node/marking-pool.ts";
import { zipEntries } from "../../src/node/zip-entries.ts";
import { assignmentOf, edited, FIXTURES, filesIn, verdictOf } from "../marker/marking.ts";
import { folderOf, POSN } from "./posn.ts";

const STARTER = filesIn("assignments/starter");
const RIGHT = STARTER["solution/lists.rkt"];
const WRONG = edited(RIGHT, "(+ (first", "(max (first");
const DEADLINES =
  "[deadlines]\ndue = 2030-05-16T11:59:00-04:00\nlate = 2030-05-23T11:59:00-04:00\n";
const isLinux = process.platform === "linux";

/** A new folder that holds `files`, and ways to use it. */
function desk(files = {}) {
  const cwd = folderOf(files);
  const write = (path, content) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  };
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const mark = (...args) =>
    spawnSync(process.execPath, [POSN, "mark", ...args], { cwd, encoding: "utf8" });
  const rows = (...args) =>
    mark(...args, "--json")
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { cwd, write, read, mark, rows };
}

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const withSettings = (text) =>
  under("a", { ...STARTER, "assignment.toml": STARTER["assignment.toml"] + text });

function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

test.each(["simon", "trees"])(
  "each submission of the %s class gets the marks that it should",
  (name) => {
    const folder = resolve(FIXTURES, "class", name);
    const rows = desk().rows(name, folder);
    const expected = parse(readFileSync(join(folder, "expected.tsv")), {
      delimiter: "\t",
      columns: true,
      quote: false,
    });
    for (const { submission, problem, expect: wanted } of expected.filter(
      (row) => row.expect !== "any",
    )) {
      const marks = rows
        .find((row) => row.submission === submission)
        .problems.find(({ id }) => id === problem);
      expect([submission, problem, verdictOf(marks)]).toEqual([submission, problem, wanted]);
    }
  },
);

test("--init starts an assignment that marks a class, with lateness and the best submission", () => {
  const { mark, read, write } = desk({
    "class/s1/lists.rkt": WRONG,
    "class/s2/lists.rkt": RIGHT,
    "class/s3/lists.rkt": RIGHT,
    "times.csv":
      "\ufeffsubmission,student,time\ns1,ada,2030-05-16 15:59:00Z\ns2,ada,2030-05-16 15:59:01Z\ns3,bo,2030-05-24 12:00Z",
  });
  expect(mark("--init", "a").status).toBe(0);
  expect(mark("--init", "a").stderr).toContain("already has files");
  write(
    "a/assignment.toml",
    `${read("a/assignment.toml")}${DEADLINES}[extensions]\nbo = { due = 2030-05-25T00:00:00Z }`,
  );
  expect(mark("a", "class", "--times", "times.csv")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("3 submissions from 2 students"),
  });
  expect(parse(read("class-marks/marks.csv"), { columns: true })).toMatchObject([
    { student: "ada", submission: "s2", lateness: "late", marks: "6" },
    { student: "bo", submission: "s3", lateness: "on time", marks: "12" },
  ]);
  expect(read("class-marks/feedback/s1.txt")).toContain("Another of your submissions counts");
});

test("a test that the solution fails is reported before anyone is marked", () => {
  const { cwd, mark } = desk({
    ...under("a", { ...STARTER, "solution/lists.rkt": WRONG }),
    "class/s1/lists.rkt": RIGHT,
  });
  expect(mark("a", "class")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("does not earn every mark"),
  });
  expect(existsSync(join(cwd, "class-marks"))).toBe(false);
});

test("a student runs the public tests on their own folder", () => {
  const { mark, write } = desk({ "mine/lists.rkt": RIGHT });
  expect(mark("starter", "mine", "--public")).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining("secret"),
  });
  write("mine/lists.rkt", WRONG);
  expect(mark("starter", "mine", "--public")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("expected: 6"),
  });
});

test("results are replaced by a second run, unless a person has changed them", () => {
  const { mark, read, write } = desk({ "class/s1/lists.rkt": RIGHT });
  expect([mark("starter", "class").status, mark("starter", "class").status]).toEqual([0, 0]);
  write("class-marks/marks.csv", "by hand");
  expect(mark("starter", "class")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("marks.csv is not as posn wrote it"),
  });
  expect(read("class-marks/marks.csv")).toBe("by hand");
});

test("a student's text stays text in the report, the spreadsheet and the feedback", () => {
  const { mark, read } = desk({
    "class/=1+1/lists.rkt": '#lang htdp/bsl\n(error "<script>\\e[2J") ; </pre><img src=x>',
  });
  mark("starter", "class");
  for (const page of ["report-pages/_1+1.html", "feedback/_1+1.html"]) {
    expect(read(`class-marks/${page}`)).toContain("&#60;script&#62;");
    expect(read(`class-marks/${page}`)).not.toMatch(/<script|<img/);
  }
  expect(read("class-marks/marks.csv")).toContain("\n'=1+1,");
  expect(read("class-marks/feedback/_1+1.txt")).toContain("<script>␛[2J");
});

test("each student's feedback has a name that Windows and macOS keep apart", async () => {
  const names = ["Aux", "con.b", "Zoë", "ZOË".normalize("NFD"), "what?"];
  const work = Object.fromEntries(names.map((name) => [`${name}/lists.rkt`, RIGHT]));
  const { cwd, mark } = desk({ "class.zip": await zipOf(work) });
  mark("starter", "class.zip");
  expect(
    readdirSync(join(cwd, "class-marks/feedback"))
      .filter((name) => name.endsWith(".txt"))
      .map((name) => name.normalize())
      .sort(),
  ).toEqual(["ZOË~5.txt", "Zoë.txt", "_Aux.txt", "_con.b.txt", "what_.txt"]);
});

test("--gradescope replaces an autograder, but never a class's zip", async () => {
  const zip = await zipOf({ "s1/lists.rkt": RIGHT });
  const { cwd, mark } = desk({ "class.zip": zip });
  expect(mark("starter", "--gradescope", "class.zip")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("will not be replaced"),
  });
  expect(readFileSync(join(cwd, "class.zip"))).toEqual(zip);
  const write = () => mark("starter", "--gradescope", "new/grader.zip").status;
  expect([write(), write()]).toEqual([0, 0]);
});

test.each([
  [["wide", "--check"], "assignment.toml: the file is not UTF-8 text"],
  [["starter", "class", "--times", "none.csv"], "cannot read none.csv: no such file"],
  [["starter", "class", "--times", "alias.yml"], "alias.yml: Unresolved alias"],
  [["starter", "class/s1/lists.rkt", "--public"], "name the folder that holds it"],
])("posn mark %j names the cause", (args, cause) => {
  const { mark } = desk({
    "wide/assignment.toml": Buffer.from(`\ufeff${STARTER["assignment.toml"]}`, "utf16le"),
    "class/s1/lists.rkt": RIGHT,
    "alias.yml": "s1: *none",
  });
  expect(mark(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("times without deadlines are said to make nothing late", () => {
  const { mark } = desk({
    "class/s1/lists.rkt": RIGHT,
    "times.csv": "submission,time\ns1,2030-05-16 12:00Z",
  });
  expect(mark("starter", "class", "--times", "times.csv").stdout).toContain("has no deadlines");
});

test("a real archive is marked as its folder would be", async () => {
  const { rows } = desk({
    "class.zip": await zipOf({
      "export/s1/work/Lists.RKT": RIGHT,
      "export/s1/work/lists.rkt~": WRONG,
      "export/s2.zip": await zipOf({ "lists.rkt": RIGHT }),
      "export/s3/big.zip": await zipOf({ "lists.rkt": Buffer.alloc(33 * 2 ** 20) }),
      "__MACOSX/export/._s1": "",
    }),
  });
  expect(
    rows("starter", "class.zip").map(({ submission, marks, flags }) => [submission, marks, flags]),
  ).toEqual([
    ["s1", 12, []],
    ["s2", 12, []],
    ["s3", 0, ["big.zip was refused: it unpacks to more than the limit of 32 MB"]],
  ]);
});

test("a zip may list its own top, and may have UTF-8 names from macOS without their flag", async () => {
  const zip = await zipOf({ x: "", "Zoë/lists.rkt": RIGHT, "bo/lists.rkt": RIGHT });
  const CENTRAL_HEADER = "PK\x01\x02";
  const [FLAGS_AT, NAME_AT] = [8, 46];
  const first = zip.indexOf(CENTRAL_HEADER);
  zip.write("/", first + NAME_AT);
  zip.writeUInt16LE(0, zip.indexOf(CENTRAL_HEADER, first + 1) + FLAGS_AT);
  const rows = desk({ "class.zip": zip }).rows("starter", "class.zip");
  expect(rows).toMatchObject([
    { submission: "bo", marks: 12 },
    { submission: "Zoë", marks: 12 },
  ]);
});

test("work under quite another name, or packed in another way, needs a look", () => {
  const { rows } = desk({ "class/s1/hw1.rkt": RIGHT, "class/s2/a1.rar": "Rar!" });
  expect(rows("starter", "class").map(({ flags }) => flags)).toEqual([
    ["lists.rkt is missing, so hw1.rkt was marked in its place"],
    ["a1.rar may hold work, but posn cannot read it"],
  ]);
});

test("a zip with a path that leaves it is refused", async () => {
  const zip = (await zipOf({ "xx/s1/lists.rkt": RIGHT }))
    .toString("latin1")
    .replaceAll("xx/", "../");
  const { mark } = desk({ "class.zip": Buffer.from(zip, "latin1") });
  expect(mark("starter", "class.zip")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("leaves its folder: ../s1/lists.rkt"),
  });
});

test.skipIf(!isLinux)("neither a link nor a require reaches another submission", () => {
  const { cwd, rows } = desk({
    "class/s1/lists.rkt": RIGHT,
    "class/s2/notes.txt": "",
    "class/s3/lists.rkt": '#lang htdp/bsl (require "../s1/lists.rkt")',
  });
  symlinkSync("../s1/lists.rkt", join(cwd, "class/s2/lists.rkt"));
  const [, linked, requiring] = rows("starter", "class");
  expect(linked).toMatchObject({
    marks: 0,
    flags: expect.arrayContaining([expect.stringContaining("is a link")]),
  });
  expect(requiring.problems[0].findings[0].message).toContain("cannot open module file");
});

/** Starts marking a class that takes a while, and waits for a worker. */
async function startedMarking() {
  const students = Array.from({ length: 40 }, (_, index) => [`class/s${index}/lists.rkt`, RIGHT]);
  const { cwd, read } = desk(Object.fromEntries(students));
  const child = spawn(process.execPath, [POSN, "mark", "starter", "class"], {
    cwd,
    stdio: "ignore",
  });
  onTestFinished(() => void child.kill());
  const ending = once(child, "exit");
  const workerOf = () =>
    Number.parseInt(readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8"), 10);
  while (!workerOf()) await setTimeout(5);
  return { cwd, read, child, ending, worker: workerOf() };
}

test.skipIf(!isLinux)("a killed worker loses nobody's marks", async () => {
  const { read, ending, worker } = await startedMarking();
  process.kill(worker, "SIGKILL");
  expect((await ending)[0]).toBe(0);
  expect(parse(read("class-marks/marks.csv"), { columns: true }).map(({ marks }) => marks)).toEqual(
    Array(40).fill("12"),
  );
});

test("a test that takes its worker down costs only that test, and is flagged", async () => {
  // This worker dies whenever it is to run the first problem's second test.
  const { cwd } = desk({
    "worker.cjs": `process.on("message", ({ job: { parts } }) => {
      if (!parts || parts[0]?.test === 1) process.kill(process.pid, "SIGKILL");
    });
    require(${JSON.stringify(POSN)});`,
  });
  const source = { contents: new Map(Object.entries(STARTER)), options: {} };
  const pool = new MarkingPool(assignmentOf(STARTER), source, {
    script: join(cwd, "worker.cjs"),
    frames: false,
  });
  onTestFinished(() => pool.close());
  const { problems, sources } = await pool.mark({
    name: "s",
    entries: folderEntries("assignments/starter/solution"),
  });
  expect(problems[0].tests.map(({ passed }) => passed)).toEqual([true, false, true]);
  expect(problems.map(({ marks, flags }) => [marks, flags.length])).toEqual([
    [6.67, 1],
    [2, 0],
  ]);
  expect(sources).toHaveLength(1);
});

test.skipIf(!isLinux)("an interrupted run writes nothing", async () => {
  const { cwd, child, ending } = await startedMarking();
  child.kill("SIGINT");
  await ending;
  expect(readdirSync(cwd)).toEqual(["class"]);
});

test.skipIf(!isLinux)("the autograder runs as Gradescope would run it", async () => {
  const { cwd, mark, read, write } = desk({
    ...withSettings(DEADLINES),
    "autograder/submission/lists.rkt": WRONG,
  });
  expect(mark("a", "--gradescope", "grader.zip").status).toBe(0);
  const entries = await zipEntries(join(cwd, "grader.zip"), 100);
  for (const { path, read } of entries) write(`autograder/source/${path}`, await read());
  const root = join(cwd, "autograder");
  execFileSync("bash", ["-n", "source/setup.sh"], { cwd: root });
  // In place of what setup.sh installs, which needs the network.
  symlinkSync(resolve("node_modules"), join(root, "source/posn/node_modules"));
  write("autograder/run_autograder", read("autograder/source/run_autograder"));
  chmodSync(join(root, "run_autograder"), 0o755);
  const resultsOf = (created_at, previous_submissions) => {
    const users = [{ email: "ada@example.com", id: 1, name: "Ada" }];
    write(
      "autograder/submission_metadata.json",
      JSON.stringify({ created_at, users, previous_submissions }),
    );
    const stdout = execFileSync("./run_autograder", { cwd: root, encoding: "utf8" });
    return { ...JSON.parse(read("autograder/results/results.json")), stdout };
  };
  const { stdout, ...results } = resultsOf("2030-05-16T08:58:59.365935-07:00", []);
  const { score, tests } = results;
  expect([score, tests[0].score, tests[0].max_score]).toEqual([5.33, 3.33, 10]);
  expect(tests.map(({ visibility }) => visibility)).toEqual(["visible", "visible"]);
  expect(JSON.stringify(results)).not.toContain("fractions");
  expect([results.stdout_visibility, stdout]).toEqual([
    "hidden",
    expect.stringContaining("fractions"),
  ]);
  expect(resultsOf("2030-05-16T08:59:01.000000-07:00", [{ score: "1.0" }]).score).toBe(2.67);
  expect(resultsOf("2030-05-16T08:59:01.000000-07:00", [{ score, results }]).score).toBe(5.33);
});
