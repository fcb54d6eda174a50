import { expect, test } from "vitest";
import { parseMoment } from "../../src/marker/late/dates.ts";
import { timingOf } from "../../src/marker/late/deadlines.ts";
import { finderOf, readTimes } from "../../src/marker/late/times.ts";
import { Zone } from "../../src/marker/late/zones.ts";
import { counts, resultOf } from "../../src/marker/results/result.ts";
import { markedClassOf } from "../../src/marker/results/standings.ts";
import { given } from "./intake.ts";
import { builtIn } from "./marking.ts";

const zone = new Zone("America/Toronto");
const DUE = Date.parse("2012-05-16T15:59:00Z");
const simon = builtIn("simon");
const receipt = (time, student = "ada") => ({
  students: [{ key: student, ids: { student } }],
  time: parseMoment(time, {}),
});
const latenessOf = (receipt, terms) => timingOf("s1", receipt, terms).lateness;

test.each([
  "2012-05-16T11:59:00-04:00",
  "2012-05-16 15:59:00.000000000 Z",
  "2012-05-16 21:29 +0530",
  "2012/05/17 00:59:00 GMT+9",
  "2012-05-16 11:59",
  "5/16/2012 11:59:00 AM",
  "5/16/12 11:59\u202fa.m.",
  "16/05/2012 11:59",
  "16.05.2012, 11:59",
  "16-May-12 11:59",
  "Wednesday, May 16th, 2012 at 3:59 PM UTC",
  "Wed, 16 May 2012 15:59:00 GMT",
])("%s is read as one and the same moment", (text) => {
  expect(parseMoment(text, { zone })).toBe(DUE);
});

test.each([
  ["05/06/2012 11:59", "is ambiguous"],
  ["12-05-16 11:59", "is ambiguous"],
  ["2012-05-16", "not a date with a time of day"],
  ["41045.4993", "not a date with a time of day"],
  ["May 16 11:59", "whole date"],
  ["2012-02-30 11:59", "no such date"],
  ["2012-05-16 13:59 PM", "no such time"],
  ["2012-05-16 11:59 CST", "no UTC offset"],
  ["2012-11-04 01:30", "came twice"],
  ["2012-03-11 02:30", "was skipped"],
])("%s is refused", (text, message) => {
  expect(() => parseMoment(text, { zone })).toThrow(message);
});

test("a stated order settles a date, and a time with no offset needs a zone", () => {
  expect(parseMoment("05/06/2012 12:00 AM Z", { order: "dmy" })).toBe(Date.UTC(2012, 5, 5));
  expect(parseMoment("05/06/2012 12:00 PM Z", { order: "mdy" })).toBe(Date.UTC(2012, 4, 6, 12));
  expect(() => parseMoment("2012-05-16 11:59", {})).toThrow("has no UTC offset");
});

test.each([
  ["2012-05-17T00:58:59+09:00", "on time"],
  ["2012-05-17T00:59:00+09:00", "on time"],
  ["2012-05-17T00:59:01+09:00", "late"],
  ["2012-07-25T08:58:59-07:00", "late"],
  ["2012-07-25T08:59:01-07:00", "too late"],
])("work handed in at %s is %s", (time, lateness) => {
  expect(latenessOf(receipt(time), simon)).toBe(lateness);
});

test("an extension moves one student's deadline, and never shortens the late period", () => {
  const terms = { ...simon, extensions: { Ada: { due: Date.parse("2012-05-20T00:00Z") } } };
  expect(latenessOf(receipt("2012-05-19 12:00Z"), terms)).toBe("on time");
  expect(latenessOf(receipt("2012-05-19 12:00Z", "bo"), terms)).toBe("late");
  expect(latenessOf(receipt("2012-06-19 12:00Z"), terms)).toBe("late");
});

test("the submission that counts is the best one after lateness", () => {
  const result = (name, marks, time, flags = []) =>
    resultOf(name, { problems: [{ id: "p", marks, flags }], flags: [] }, receipt(time), simon);
  const { results } = markedClassOf([
    result("first", 25, "2012-05-10 12:00Z", ["unsupported"]),
    result("second", 60, "2012-05-20 12:00Z"),
    result("third", 60, "2012-08-01 12:00Z"),
  ]);
  expect(results.map((each) => [each.marks, counts(each)])).toEqual([
    [25, false],
    [30, true],
    [0, false],
  ]);
  expect(results[1].flags).toEqual(["another submission, first, needs a look"]);
});

const timesIn = (text) =>
  readTimes(given("times.csv", text), finderOf(["007"]), { zone }).claims.get("007");

test.each([
  "submission,student,time\n007,ada,2012-05-16 11:59\n",
  "Time ; Student ; Submission\r\n\r\n16.05.2012 11:59 ; ada ; 7\r\n;;\r\n",
  'sep=,\nAssignment 2,,\n"Submission ID","Student ID","Submitted At",Notes\n007,ada,"May 16, 2012 11:59 AM","a ""b""\nc"',
  "folder\tname\tdate\ttime\r007\tada\t5/16/2012\t11:59 AM\r",
])("the CSV %j is read as a clean one is", (text) => {
  const { people, time } = timesIn(text);
  expect([people.map(({ ids }) => ids.student ?? ids.id), time]).toEqual([["ada"], DUE]);
});

test.each([
  [
    "submission,time\n007,05/06/2012 11:59",
    'times.csv:2: the time of 007, "05/06/2012 11:59", is ambiguous',
  ],
  [
    Buffer.from("submission\ttime\n007\t2012-05-16 11:59", "utf16le").toString(),
    'save it as "CSV UTF-8"',
  ],
  [
    "submission,time\n007,2012-05-16 11:59\n007,2012-05-17 11:59",
    "times.csv:3: 007 is listed twice",
  ],
  ["007,2012-05-16 11:59", "needs a row of headings"],
])("the CSV %j is refused by name", (text, message) => {
  expect(() => timesIn(text)).toThrow(message);
});
