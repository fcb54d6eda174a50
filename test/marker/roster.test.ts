import { expect, test } from "vitest";
import { filledIn } from "../../src/marker/gradebook/filling.ts";
import { marksCsv } from "../../src/marker/results/csv.ts";
import { feedbackOf } from "../../src/marker/results/feedback.ts";
import { classOf, DEADLINES, marksIn, starterWith } from "./intake.ts";

const ROSTER = `id,name,email,role
001,Ada Lovelace,ada@x.ca,student
002,Bo Chen,bo@x.ca,student
003,Bo Chen,bo2@x.ca,student
004,Di Ng,di@x.ca,marker`;
const NOBODY = { "001": "none", "002": "none", "003": "none" };
const work = (...names) => Object.fromEntries(names.map((name) => [`${name}/lists.rkt`, "9"]));

test.each([
  ["1.0", { "001": "9" }],
  ["1", { "001": "9" }],
  ["ADA", { "001": "9" }],
  ["bo2@x.ca", { "003": "9" }],
  ["Lovelace, Ada", { "001": "9" }],
  ["ada & bo", { "001": "9", "002": "9" }],
  ["Bo Chen", { "002": "none?", "003": "none?", "Bo Chen": "9?" }],
  ["di", { di: "9?" }],
])("the folder %j comes to %j", async (name, marks) => {
  expect(marksIn(await classOf(work(name), { roster: ROSTER }))).toEqual({ ...NOBODY, ...marks });
});

test.each([
  ["001,home@y.ca,Ada Lovelace", { "001": "9" }],
  ["001,,Addie", { "001": "9" }],
  ["001,bo@x.ca,", { "001": "none?", "002": "none?", "bo@x.ca": "9?" }],
  ["001,,Bo Chen", { "001": "none?", "002": "none?", "003": "none?", "Bo Chen": "9?" }],
  ["009,,Ada Lovelace", { "001": "none?", "009": "9?" }],
])("work by %j comes to %j", async (who, marks) => {
  const times = `folder,time,sid,email,name\ns1,2030-05-15 10:00,${who}`;
  expect(marksIn(await classOf(work("s1"), { roster: ROSTER, times }))).toEqual({
    ...NOBODY,
    ...marks,
  });
});

test("a pair shares its work, and a group only what is under its name", async () => {
  const roster = (heading) => `id,${heading}\na,G1\nb,G1\nc,N/A\nd,N/A`;
  const marks = async (name, heading) =>
    Object.values(marksIn(await classOf(work(name, "c"), { roster: roster(heading) })));
  expect(await marks("a", "pair")).toEqual(["9", "9", "9", "none"]);
  expect(await marks("a", "group")).toEqual(["9", "none", "9", "none"]);
  expect(await marks("g1", "group")).toEqual(["9", "9", "9", "none"]);
});

test("a partner on the roster shares the work of either", async () => {
  const roster = "id,email,partner\na,a@x.ca,b@x.ca\nb,b@x.ca,\nc,c@x.ca,";
  expect(marksIn(await classOf(work("b"), { roster }))).toEqual({ a: "9", b: "9", c: "none" });
});

test.each([
  ["id,partner\na,z", "the partner of a: z is not on the roster"],
  ["id,partner\na,b\nb,c\nc,", "gives b two partners"],
  [`id,pair${[..."abcdefg"].map((id) => `\n${id},yes`).join("")}`, 'team "yes" has 7 members'],
  ["id\na\n2.03E+11", 'roster.csv:3: "2.03E+11" is nobody\'s ID'],
  ["id,name\n", "it lists no student"],
])("the roster %j is refused", async (roster, message) => {
  await expect(classOf(work("a"), { roster })).rejects.toThrow(message);
});

test("an extension may not go by a name that two students have", async () => {
  const terms = starterWith(`${DEADLINES}[extensions]\n"Bo Chen" = { due = 2030-06-01T00:00:00Z }`);
  await expect(classOf(work("bo", "bo2"), { roster: ROSTER }, terms)).rejects.toThrow(
    "may be for 002 or 003",
  );
});

test("everyone enrolled has a row, and no feedback names another student", async () => {
  const assignment = starterWith();
  const { standings, results } = await classOf(work("Bo Chen"), { roster: ROSTER }, assignment);
  expect(marksCsv(assignment, standings)).toContain("\n001,,,,,no submission,,12,,Ada Lovelace\n");
  const problems = assignment.problems.slice(0, 1);
  expect(feedbackOf({ ...assignment, problems }, results[0])).not.toContain("002");
});

test("a match must name one enrolled student, and needs no roster", async () => {
  const matches = "submission;student\ns1;Bo Chen\ns2;bo chen";
  await expect(classOf(work("s1", "s2"), { roster: ROSTER, matches })).rejects.toThrow(
    "matches.csv:2: Bo Chen may be",
  );
  expect(marksIn(await classOf(work("s1", "s2"), { matches }))).toEqual({ "Bo Chen": "9" });
});

const CANVAS = { "ada_101_9001_lists.rkt": "7.5", "zoë_102_9002_lists.rkt": "12" };

async function filled(gradebook, papers = {}, files = CANVAS) {
  const { intake, standings } = await classOf(files, { gradebook, column: "A1", ...papers });
  const { bytes, notices } = filledIn(intake.gradebook, intake.enrolments, standings);
  return {
    bytes: Buffer.from(bytes),
    told: notices.map(({ message, names }) => `${message}: ${names}`),
  };
}

const SAVINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
};

test.each([
  [
    'Student,ID,A1 (5),Note\r\n  Points Possible,,12.00,\r\nAda,101,<|7.5>,"a ""b"",\nc"\r\n\r\n"Zoë",102,<3|12>, é ',
  ],
  [
    '"Student, ë";"ID";"A1 (5)"\n"";"";"12,00"\n"Ada";"101";"<|7,5>"\n"Zoë";"102";"<Needs Grading|12>"',
  ],
  ['Student,ID,Quiz (4),A1 (5)\nAda,101,"1,50",<|"7,5">\nZoë,102<|,,12>\n'],
  [
    "Marks\rStudent\tID\tSection\tA1 (5)\tTotal\rAda\t101\t\t<|7.5>\t\rZoë\t102\t\t<|12>\t1\rZoë\t102\tB\t<|12>\t1",
  ],
])("only the marks change in %j, in any encoding", async (text) => {
  const [before, after] = ["$1", "$2"].map((side) => text.replace(/<(.*?)\|(.*?)>/g, side));
  for (const saved of Object.values(SAVINGS))
    expect((await filled(saved(before))).bytes.toString("latin1")).toBe(
      saved(after).toString("latin1"),
    );
});

test("the excused, the absent and the provisional are left as they were, and changes are told", async () => {
  const gradebook = (mark) =>
    `Student,ID,A1 (5)\nAda,101,EX\nZoë,102,${mark}\nCy,103,4\nDi,104,5\n`;
  const files = { ...CANVAS, "cy_103_9003_essay.pdf": "", "ed_105_9004_lists.rkt": "1" };
  const { bytes, told } = await filled(gradebook(3), {}, files);
  expect(String(bytes)).toBe(gradebook(12));
  expect(told).toEqual([
    expect.stringMatching(/excused.*Ada/),
    expect.stringMatching(/Zoë \(102\): 3, now 12/),
    expect.stringMatching(/need a look.*Cy/),
    expect.stringMatching(/no row.*ed/),
  ]);
});

test("a student who is excused in one of their two sections is left as they were", async () => {
  const gradebook = "Student,ID,A1 (5)\nAda,101,\nAda,101,EX\n";
  expect(String((await filled(gradebook)).bytes)).toBe(gradebook);
});

test("a mark that Moodle has locked is left as it was, in another language too", async () => {
  const gradebook = `ID,Name,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung)
Teilnehmer/in7,Ada,,12,Nein,-,-`;
  const files = { "Ada_7_assignsubmission_file/lists.rkt": "9" };
  const { bytes, told } = await filled(gradebook, { column: "Bewertung" }, files);
  expect([String(bytes), told]).toEqual([gradebook, [expect.stringContaining("locked")]]);
});

test("a roster and a gradebook know a student by different IDs", async () => {
  const roster = "email,username,pair\na@x.ca,al,1\nc@x.ca,cy,1";
  const gradebook = "Student,ID,SIS Login ID,A1 (5)\nAda,101,al,\nZoë,102,zo,\nCy,103,cy,";
  expect(String((await filled(gradebook, { roster })).bytes)).toMatch(/al,7.5\n.*zo,12\n.*cy,7.5$/);
});

test.each([
  "Student,ID,A1 (5)\nPoints Possible,,100.00\nAda,101,",
  "Last Name,First Name,A1 [Total Pts: up to 100 Score] |65\nAda,,",
  "Last Name,First Name,A1 Points Grade <Numeric MaxPoints:100 Weight:5>\nAda,,",
])("staff must say whether to scale the marks for %j", async (gradebook) => {
  await expect(filled(gradebook)).rejects.toThrow("is out of 100, and the assignment is out of 12");
  expect(String((await filled(gradebook, { scale: true })).bytes)).toBe(`${gradebook}62.5`);
  expect(String((await filled(gradebook, { scale: false })).bytes)).toBe(`${gradebook}7.5`);
});

test.each([
  [
    "Student,ID,A2 (5)\nAda,101,",
    "A1",
    'no column of marks named "A1". --column may be:\n  A2 (5)',
  ],
  ["Student,ID,A1 (5),A1 (6)\nAda,101,,", "A1", "more than one column"],
  ["Student,ID,A1 (5)\nAda,101,", "ID", "no column of marks"],
  ["PK\x03\x04\0\0", "A1", 'save it as "CSV UTF-8"'],
])("the gradebook %j has no column %s", async (gradebook, column, message) => {
  await expect(filled(gradebook, { column })).rejects.toThrow(message);
});

test("Canvas's Student View is not enrolled", async () => {
  const gradebook =
    'Student,ID,SIS User ID,SIS Login ID,A1 (5)\nAda,101,7,al,\n"Student, Test",109,,5f3a,';
  const { intake } = await classOf(CANVAS, { gradebook, column: "A1" });
  expect(intake.enrolments.map(({ student }) => student.name)).toEqual(["Ada"]);
});
