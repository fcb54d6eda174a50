import { expect, test } from "vitest";
import { stringify } from "yaml";
import { readMetadata, verdictOf } from "../../src/marker/results/gradescope.ts";
import { resultOf } from "../../src/marker/results/result.ts";
import { graderOf } from "../../src/node/grader.ts";
import { classOf, DEADLINES, marksIn, marksOf, STARTER, starterWith } from "./intake.ts";

const [ON_TIME, LATE] = ["2030-05-15T02:52:07.938335Z", "2030-05-18T02:52:07.938335Z"];

const entry = (number, names, time, more = "") => `submission_${number}:
  :submitters:
${names.map((name) => `  - :name: ${name}\n    :sid: \n    :email: ${name}@x.ca\n`).join("")}  :created_at: ${time}
${more}`;
const history = (time, score) =>
  `  :score: 6.0\n  :history:\n  - :submitters: []\n    :created_at: ${time}\n    :score: ${score}\n`;

async function exported(yaml, ...marks) {
  const work = marks.map((each, index) => [`export/submission_${index + 1}/lists.rkt`, `${each}`]);
  return marksIn(
    await classOf({ ...Object.fromEntries(work), "export/submission_metadata.yml": yaml }),
  );
}

test.each(["", "...\n", "...  \r\n", "...\n---\n"])(
  "%j may come between submissions",
  async (gap) => {
    const output = "  :results:\n    output: |+\n      ...\n\n";
    const yaml = `---\n${entry(1, ["a"], ON_TIME, output)}${gap}${entry(2, ["b"], LATE)}${gap}`;
    expect(await exported(yaml, 12, 12)).toEqual({ "a@x.ca": "12", "b@x.ca": "6" });
  },
);

test("a time may be written as a Ruby object", async () => {
  const time = "!ruby/object:ActiveSupport::TimeWithZone\n    utc: 2030-05-18 15:59:00.000000000 Z";
  expect(await exported(entry(1, ["a"], time), 12)).toEqual({ "a@x.ca": "6" });
});

test.each([
  ["was on time", LATE, 12, history(ON_TIME, "0.0"), "6?"],
  ["scored more", ON_TIME, 6, history(ON_TIME, "12.0"), "6?"],
  ["scored less", ON_TIME, 6, history(ON_TIME, "3.0"), "6"],
  ["was too late to be better", ON_TIME, 6, history(LATE, "12.0"), "6"],
])("with an attempt in its history that %s", async (_, time, earned, more, marks) => {
  expect(await exported(entry(1, ["a"], time, more), earned)).toEqual({ "a@x.ca": marks });
});

test("a student who is in a pair and also alone counts once", async () => {
  const yaml = entry(1, ["a", "b"], ON_TIME) + entry(2, ["a"], ON_TIME);
  expect(await exported(yaml, 7, 12)).toEqual({ "a@x.ca": "12", "b@x.ca": "7" });
  expect(await exported(yaml, 12, 7)).toEqual({ "a@x.ca": "12", "b@x.ca": "12" });
});

function upload(earned, created_at, more = {}, grader = "now") {
  const assignment = starterWith(DEADLINES);
  const read = readMetadata(JSON.stringify({ created_at, users: [{ email: "a@x.ca" }], ...more }));
  const marks = {
    ...marksOf(earned),
    problems: [earned, 0].map((each) => marksOf(each).problems[0]),
  };
  return verdictOf(assignment, resultOf("s", marks, read.receipt, assignment), read, grader)
    .results;
}

/** Gradescope gives the results of the latest earlier submission alone. */
const after = (...all) => ({
  previous_submissions: all.map((results, index) => ({
    score: results.score,
    ...(index === all.length - 1 && { results }),
  })),
});

test("the best score is carried from one submission to the next", () => {
  const first = upload(10, ON_TIME);
  const second = upload(2, ON_TIME, after(first));
  expect(upload(12, LATE, after(first, second))).toMatchObject({
    score: 10,
    extra_data: { flags: [] },
  });
});

test("a score that this autograder did not give does not count, and staff are told", () => {
  for (const earlier of [{ score: 100 }, upload(12, ON_TIME, {}, "lenient")]) {
    const { score, extra_data } = upload(0, ON_TIME, after(earlier));
    expect([score, extra_data.flags]).toEqual([0, [expect.stringContaining("another version")]]);
  }
});

test("mending a test makes another autograder, and moving a deadline does not", () => {
  const grader = (changes) => graderOf(new Map(Object.entries({ ...STARTER, ...changes })));
  const settings = STARTER["assignment.toml"];
  expect(grader({ "assignment.toml": settings + DEADLINES })).toBe(grader({}));
  expect(grader({ "assignment.toml": settings.replace("= 10", "= 9") })).not.toBe(grader({}));
  expect(grader({ "secret/sum.rkt": "" })).not.toBe(grader({}));
});

test("a student's own later due date is an extension, there and in the export", async () => {
  const dates = (common, own) => ({
    assignment: { due_date: common, late_due_date: null },
    users: [{ email: "a@x.ca", assignment: { due_date: own, late_due_date: null } }],
  });
  const [due, later] = ["2030-05-16T08:59:00.000000-07:00", "2030-05-20T08:59:00.000000-07:00"];
  const extended = upload(12, LATE, dates(due, later));
  expect([extended.score, upload(12, LATE, dates(later, later)).score]).toEqual([12, 6]);
  const results = stringify({ ":results": extended }).replace(/^(?=.)/gm, "  ");
  expect(await exported(entry(1, ["a"], LATE, results), 12)).toEqual({ "a@x.ca": "12" });
});
