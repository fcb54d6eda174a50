import { expect, test } from "vitest";
import { classOf, marksIn } from "./intake.ts";

const TWO = { "s1/lists.rkt": "12", "s2/lists.rkt": "7" };
const TIME = "2030-05-16 11:00";
const timesOf = (headings, first, second) =>
  `folder,time,${headings}\ns1,${TIME},${first}\ns2,${TIME},${second}\n`;

test.each([
  ["Email Address,Name", "a@x.ca,Sam Lee", "b@x.ca,Sam Lee", { "a@x.ca": "12", "b@x.ca": "7" }],
  ["Email Address,Name", "a@x.ca,Sam Lee", 'A@X.ca,"Lee, Sam"', { "a@x.ca": "12" }],
  [
    "student id,email",
    "2.03001E+11,a@x.ca",
    "2.03001E+11,b@x.ca",
    { "a@x.ca": "12", "b@x.ca": "7" },
  ],
  ["student id,email", "N/A,a@x.ca", "N/A,b@x.ca", { "a@x.ca": "12", "b@x.ca": "7" }],
  ["student id,email", "#N/A,a@x.ca", "17,a@x.ca", { 17: "12" }],
  ["student id", "0017", "17", { "0017": "12" }],
  ["student id", "2.03001E+11", "2.03001E+11", { s1: "12?", s2: "7?" }],
  ["student id", "203001000000", "203001000000", { s1: "12?", s2: "7?" }],
  ["student", "-", "-", { s1: "12?", s2: "7?" }],
  ["student", "", "", { s1: "12", s2: "7" }],
  ["student id,email", "17,a@x.ca", "17,b@x.ca", { "a@x.ca": "12?", "b@x.ca": "7?" }],
  ["email,name", "a@x.ca,Ada", "a@x.ca,Bo", { Ada: "12?", Bo: "7?" }],
  ["sid,name", "n/a,Sam Lee", "n/a,Sam Lee", { "Sam Lee": "12?", "Sam Lee (2)": "7?" }],
  ["name", "Sam Lee", "sam lee", { "Sam Lee": "12" }],
  ["student", "ada & bo", "ada", { ada: "12", bo: "12" }],
  ["student", "ada", "ada & bo", { ada: "12", bo: "7" }],
  ["email,partner email", "a@x.ca,N/A", "b@x.ca,a@x.ca", { "a@x.ca": "12", "b@x.ca": "7" }],
])("under %s, %j and %j come to %j", async (headings, first, second, marks) => {
  expect(marksIn(await classOf(TWO, { times: timesOf(headings, first, second) }))).toEqual(marks);
});

test("each member of a pair may have a row of the times", async () => {
  const times = `${timesOf("student", "ada", "cy")}s1,${TIME},bo`;
  expect(marksIn(await classOf(TWO, { times }))).toEqual({ ada: "12", bo: "12", cy: "7" });
});

test.each([
  ["UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("’", "\x92"), "latin1")],
])("times that Excel saved in %s are read", async (_, saved) => {
  const times = saved(timesOf("name", "Zoë O’Neil", "Zoé"));
  expect(marksIn(await classOf(TWO, { times }))).toEqual({ "Zoë O’Neil": "12", Zoé: "7" });
});

test("a bare file among folders is a submission, and anything else is listed", async () => {
  const marked = await classOf({
    ...TWO,
    "cy.rkt": "5",
    "di.rar": "",
    "lists.rkt": "3",
    "ed.pdf": "",
  });
  expect(marksIn(marked)).toEqual({ s1: "12", s2: "7", cy: "5", di: "0?", "lists.rkt": "3?" });
  expect(marked.notices).toMatchObject([{ names: ["ed.pdf"] }]);
});

test("a bare file with no time is flagged, where a folder with none is a mistake", async () => {
  const times = timesOf("student", "ada", "bo");
  expect(marksIn(await classOf({ ...TWO, "cy.rkt": "5" }, { times }))).toMatchObject({ cy: "5?" });
  await expect(classOf({ ...TWO, "s3/lists.rkt": "5" }, { times })).rejects.toThrow(
    "no time for s3",
  );
});

test.each([
  [{ "lists.rkt": "9", "notes.pdf": "", "pictures/a.png": "" }, { class: "9" }],
  [{ "ada/lists.rkt": "9", "ada/data/a.txt": "", "ada/pictures/a.png": "" }, { ada: "9" }],
  [
    { "all/lists.rkt": "1", "all/a/lists.rkt": "2", "all/b/lists.rkt": "3" },
    { a: "2", b: "3", "lists.rkt": "1?" },
  ],
])("the class %j comes to %j", async (files, marks) => {
  expect(marksIn(await classOf(files))).toEqual(marks);
});
