import { expect, test } from "vitest";
import { timingOf } from "../../src/marker/late/deadlines.ts";
import { weighed } from "../../src/marker/weights.ts";
import { assignmentOf, markProblem } from "./marking.ts";

const cases = (...names) =>
  `#lang racket (require rackunit "f.rkt") ${names.map((name) => `(test-case "${name}" (check-true (f '${name})))`).join(" ")}`;
const withSettings = (settings, options) =>
  assignmentOf(
    {
      "assignment.toml": `format = 1\ntitle = "A"\n[[problem]]\nid = "p"\nfile = "f.rkt"\nmarks = 12
provides = "f"\npublic = "one.rkt"\nsecret = "two.rkt"\n${settings}`,
      "one.rkt": cases("a"),
      "two.rkt": cases("b", "c"),
    },
    options,
  );
const FAILS_C = { "f.rkt": "#lang racket (provide f) (define (f x) (not (eq? x 'c)))" };

test.each([
  ["", 8],
  ["weights = { c = 4 }", 4],
  ['weights = { "two.rkt" = 2, b = 3 }', 8],
  ['weights = { "one.rkt" = 4 }', 10],
  ['drop = "c"', 12],
  ['drop = ["a"]\nweights = { b = 3 }', 9],
])("with %j, failing one test earns %d, whether it is run anew or not", async (settings, marks) => {
  const assignment = withSettings(settings);
  const fresh = await markProblem(assignment, "p", FAILS_C);
  expect(fresh.marks).toBe(marks);
  const stored = await markProblem(withSettings("weights = { a = 7 }"), "p", FAILS_C);
  expect(weighed(assignment.problems[0], stored)).toEqual(fresh);
});

test.each([
  ['drop = "d"', 'no test, and no file of tests, named "d"'],
  ['drop = ["one.rkt", "two.rkt"]', "drops every test"],
  ["weights = { a = 0 }", "must be a number from"],
  ["[deadlines]\ndue = 2030-01-01T00:00:00Z\nlate-share = 0.5\ndaily-penalty = 0.1", "not both"],
])("%j is a mistake", (settings, message) => {
  expect(() => withSettings(settings)).toThrow(message);
});

test("a student's copy may weigh secret tests that it lacks", () => {
  expect(withSettings("weights = { c = 2 }", { publicOnly: true }).problems[0].tests).toHaveLength(
    1,
  );
});

test.each([
  ["", "2030-01-10T00:00:00Z", 1],
  ["", "2030-01-10T00:00:01Z", 0.75],
  ["", "2030-01-11T00:00:00Z", 0.75],
  ["", "2030-01-11T00:00:01Z", 0.5],
  ["", "2030-02-01T00:00:00Z", 0],
  ["late = 2030-01-11T00:00:00Z", "2030-01-11T00:00:01Z", 0],
  ["[extensions]\nada = { due = 2030-01-20T00:00:00Z }", "2030-01-20T05:00:00Z", 0.75],
])("at a quarter a day and with %j, work of %s keeps %d", (more, time, share) => {
  const terms = withSettings(
    `[deadlines]\ndue = 2030-01-10T00:00:00Z\ndaily-penalty = 0.25\n${more}`,
  );
  const receipt = { students: [{ key: "ada", ids: {} }], time: Date.parse(time) };
  expect(timingOf("s1", receipt, terms).share).toBe(share);
});
