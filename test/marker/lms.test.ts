import { describe, expect, test } from "vitest";
import { feedbackPaths } from "../../src/marker/lms/feedback-paths.ts";
import { matchesToSettle } from "../../src/marker/people/matches.ts";
import { classOf, DEADLINES, intakeOf, marksIn, starterWith } from "./intake.ts";

const marks = async (...args) => marksIn(await classOf(...args));
const filesOf = async (files) =>
  Object.fromEntries(
    (await intakeOf(files)).handins.map(({ name, entries }) => [
      name,
      entries.map(({ path }) => path),
    ]),
  );
const returned = ({ results }) => results.flatMap((result) => feedbackPaths(result, "marks.html"));

describe("Canvas", () => {
  test("a file has its own name again, however the student or the file is named", async () => {
    expect(
      await filesOf({
        "o_neilsam_101_9001_lists-2.rkt": '(require "helpers.rkt" "part-1.rkt")',
        "o_neilsam_101_9002_helpers-1.rkt": "",
        "o_neilsam_101_9003_part-1.rkt": "",
        "李明_LATE_102_9004_a_1_2030_05_lists.rkt": "",
        "team7_103_9005_lists.rkt": "",
        "team7_103_9006_lists-1.rkt": "",
        "bo_104_text.html": "",
        "LATE_anon_12345_9007_lists-1-1.rkt": "",
      }),
    ).toEqual({
      o_neilsam_101: ["lists.rkt", "helpers.rkt", "part-1.rkt"],
      李明_102: ["a_1_2030_05_lists.rkt"],
      team7_103: ["lists.rkt", "lists-1.rkt"],
      bo_104: ["text.html"],
      anon_12345: ["lists.rkt"],
    });
  });

  const CLASS = { "ada_101_9001_lists.rkt": "12", "bo_LATE_102_9002_lists.rkt": "12" };

  test("late work is provisional until it is known how late it is", async () => {
    expect(await marks(CLASS)).toEqual({ 101: "12", 102: "6?" });
    expect(await marks(CLASS, {}, starterWith(`${DEADLINES}lms-closes = true`))).toEqual({
      101: "12",
      102: "6",
    });
    const papers = {
      roster: "name,email\nAda,a@x.ca\nBo,b@x.ca",
      times: "email,time\nb@x.ca,2030-06-01 10:00",
    };
    expect(await marks(CLASS, papers)).toEqual({ "a@x.ca": "12", "b@x.ca": "0" });
  });

  test("a group's work is each member's, if the roster has the group", async () => {
    const roster = "name,canvas_user_id,group_name\nAda,101,Team 7\nBo,102,Team 7\nCy,103,Team 8";
    const files = { "team7_101_9001_lists.rkt": "12" };
    expect(await marks(files, { roster })).toEqual({ 101: "12", 102: "12", 103: "none" });
    const { notices } = await classOf(files, { roster: roster.replace("group_name", "notes") });
    expect(notices[0]).toMatchObject({ message: expect.stringContaining("may be groups") });
  });

  test("an older download has hyphens in names, and its late marker in lower case", async () => {
    const { results } = await classOf({ "li-park--bo_late_102_9002_lists.rkt": "12" });
    expect(results).toMatchObject([{ student: "102", lateness: "late", marks: 6 }]);
  });

  test("feedback goes back under the numbers of the student and their program", async () => {
    const marked = await classOf({
      "bo_LATE_102_9001_a.pdf": "",
      "bo_LATE_102_9002_lists.rkt": "1",
    });
    expect(returned(marked)).toEqual(["bo_LATE_102_9002_marks.html"]);
  });

  test("a download may be wrapped, and may have work added to it", async () => {
    const files = {
      "all/ada_101_9001_lists.rkt": "12",
      "all/cy/lists.rkt": "5",
      "all/notes.txt": "",
    };
    const marked = await classOf(files);
    expect([marksIn(marked), marked.notices[0].names]).toEqual([
      { 101: "12", cy: "5?" },
      ["notes.txt"],
    ]);
  });

  test.each([
    [{ "ada_2030_1_a.zip": "", "bo_2030_1_a.zip": "" }, ["ada_2030_1_a", "bo_2030_1_a"]],
    [{ "cs_135_2001_a1.zip": "", "cs_135_2002_a1.zip": "" }, ["cs_135_2001_a1", "cs_135_2002_a1"]],
    [{ "a/lists.rkt": "", "b/lists.rkt": "", "cy_11_22_x.rkt": "" }, ["a", "b", "cy_11_22_x"]],
  ])("%j is not taken for its download", async (files, names) => {
    expect(Object.keys(await filesOf(files))).toEqual(names);
  });
});

describe("Moodle", () => {
  const worksheet = (...rows) =>
    `Identifier,"Full name","Email address",Status,Group,Grade,"Last modified (submission)","Last modified (grade)"\n${rows
      .map(
        ([number, name, status = "Submitted for grading", day = 15, group = ""]) =>
          `Participant ${number},${name},${number}@x.ca,"${status}",${group},,"Friday, ${day} May 2030, 2:04 AM",-`,
      )
      .join("\n")}`;

  test("its three layouts give the same files", async () => {
    expect(
      await filesOf({
        "Ada L_1_assignsubmission_file/src/_a.rkt": "",
        "Ada L_1_assignsubmission_onlinetext/onlinetext.html": "",
        "Bo_2_assignsubmission_file_/lists.rkt": "",
        "Cy_3_assignsubmission_file_my_4_lists.rkt": "",
      }),
    ).toEqual({
      "Ada L_1": ["src/_a.rkt", "onlinetext.html"],
      Bo_2: ["lists.rkt"],
      Cy_3: ["my_4_lists.rkt"],
    });
  });

  test("the worksheet gives times, extensions and drafts", async () => {
    const files = Object.fromEntries(
      [1, 2, 3, 4, 5].map((n) => [`Participant_${n}_assignsubmission_file/lists.rkt`, "12"]),
    );
    const roster = worksheet(
      [1, "A"],
      [2, "B", "Submitted for grading - 1 day late", 17],
      [3, "C", "Submitted for grading - Extension granted until: Monday, 20 May 2030, 5:00 PM", 17],
      [4, "D", "Draft (not submitted)"],
      [5, "E", "Submitted for grading", 17],
    );
    expect(Object.values(await marks(files, { roster }))).toEqual(["12", "6", "12", "12?", "6?"]);
  });

  test.each([
    [
      "ID,Vollständiger Name,E-Mail-Adresse,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)",
      "Teilnehmer/in7",
      "Freitag, 17. Mai 2030, 02:04",
    ],
    [
      "Identifiant,Nom complet,Adresse de courriel,Dernière modification (travail remis),Dernière modification (note)",
      "Participant 7",
      "vendredi 17 mai 2030, 02:04",
    ],
    [
      "Identificador,Nombre completo,Correo,Última modificación (entrega),Última modificación (calificación)",
      "Participante 7",
      "viernes, 17 de mayo de 2030, 02:04",
    ],
  ])("a worksheet may be headed %s", async (headings, id, time) => {
    const roster = `${headings}\n${id},Ada,a@x.ca,"${time}",-`;
    expect(await marks({ "Ada_7_assignsubmission_file/lists.rkt": "12" }, { roster })).toEqual({
      "a@x.ca": "6",
    });
  });

  test("a group's number is never taken for a participant's", async () => {
    const files = { "Team B_1_assignsubmission_file/lists.rkt": "9" };
    const rows = [
      [1, "Ada", undefined, 15, "Team A"],
      [2, "Jo", undefined, 15, "Team B"],
      [3, "Cy", undefined, 17, "Team B"],
    ];
    const marked = await classOf(files, { roster: worksheet(...rows) });
    expect(marksIn(marked)).toEqual({ "1@x.ca": "none", "2@x.ca": "9", "3@x.ca": "9" });
    expect(returned(marked)).toEqual([
      "Jo_2_assignsubmission_file/marks.html",
      "Cy_3_assignsubmission_file/marks.html",
    ]);
    expect(await marks(files, { roster: worksheet([1, "Ada"]) })).toMatchObject({
      "1@x.ca": "none?",
    });
  });

  test("one student's folder is marked alone", async () => {
    const roster = worksheet([1, "Ada"], [2, "Bo"]);
    expect(
      await marks({ "lists.rkt": "9" }, { roster }, undefined, "Bo_2_assignsubmission_file"),
    ).toEqual({ "1@x.ca": "none", "2@x.ca": "9" });
  });
});

test.each([
  ["a row of staff's own", (text) => `${text}\nMean,,,`],
  ["full-width brackets", (text) => text.replaceAll("(", "（").replaceAll(")", "）")],
  [
    "its columns in another order",
    (text) => text.replace(/^.+$/gm, (row) => row.split(",").reverse()),
  ],
])("a Moodle worksheet with %s still says who was late", async (_, changed) => {
  const roster = changed(`Identifier,Full name,Last modified (submission),Last modified (grade)
Participant 7,Ada,17 May 2030 09:00,1 May 2030 09:00`);
  const files = { "Ada_7_assignsubmission_file/lists.rkt": "12" };
  expect(Object.values(await marks(files, { roster }))).toEqual(["6"]);
});

test("partners may be numbered in full-width digits", async () => {
  const roster = "id,pair\na,１\nb,1";
  expect(await marks({ "a/lists.rkt": "5" }, { roster })).toEqual({ a: "5", b: "5" });
});

test("feedback does not go back while it is unclear whose the work is", async () => {
  const roster = "Identifier,Full name\nParticipant 7,Ada Lovelace";
  const marked = await classOf({ "Team B_7_assignsubmission_file/lists.rkt": "1" }, { roster });
  expect(returned(marked)).toEqual([]);
});

describe("Blackboard", () => {
  const attempt = (username, day, files, name = `Sam (Sammy) Lee (${username})`) => {
    const stem = `Lab_1 attempt_${username}_attempt_2030-05-${day}-10-15-02`;
    const listed = Object.entries(files).map(
      ([original, [stored = original]]) =>
        `\tNom d'origine : ${original}\r\n\tNom : ${stem}_${stored}\r\n`,
    );
    return {
      [`${stem}.txt`]: `Nom : ${name}\r\nDevoir : Lab_1\r\n\r\nFichiers :\r\n${listed.join("\r\n")}`,
      ...Object.fromEntries(
        Object.entries(files).map(([original, [stored = original, text]]) => [
          `${stem}_${stored}`,
          text,
        ]),
      ),
    };
  };
  const work = (marks) => ({ "lists.rkt": [undefined, marks] });

  test("the best attempt after lateness counts, under the names in its receipt", async () => {
    const marked = await classOf({
      ...attempt("s_lee", 15, { "lists.rkt": ["lists281%29.rkt", "7"] }),
      ...attempt("s_lee", 17, work("12")),
      ...attempt("s_lee", 18, { "notes.pdf": [undefined, ""] }),
      ...attempt("s_li", 17, work("12")),
    });
    expect(marksIn(marked)).toEqual({ s_lee: "7", s_li: "6" });
    expect(marked.notices).toMatchObject([{ names: ["s_lee_2030-05-18-10-15-02"] }]);
  });

  test("a missing receipt is done without, and a missing file is flagged", async () => {
    const [noReceipt, noFile] = [
      attempt("a_b", 15, work("5")),
      attempt("c", 15, { ...work("5"), "z.rkt": [] }),
    ];
    const files = [...Object.entries(noReceipt).slice(1), ...Object.entries(noFile).slice(0, -1)];
    expect(await marks(Object.fromEntries(files))).toEqual({ a_b: "5", c: "5?" });
  });

  test("an attempt with no file is flagged, since its work may be in the receipt", async () => {
    expect(await marks(attempt("a", 15, {}))).toEqual({ a: "0?" });
    const { results } = await classOf(attempt("a", 15, {}));
    expect(results[0].doubts).toEqual([expect.stringContaining("typed into its receipt")]);
  });

  test("its times need a zone only if there are deadlines", async () => {
    const files = attempt("a", 17, work("12"));
    expect(await marks(files, {}, starterWith())).toEqual({ a: "12" });
    const noZone = starterWith(DEADLINES.replace(/zone.*/, ""));
    await expect(marks(files, {}, noZone)).rejects.toThrow(
      "Blackboard gives times with no UTC offset",
    );
  });
});

describe("Brightspace", () => {
  test.each([
    "11-500 - Ann-Marie O'Neil - May 17, 2030 905 AM/lists.rkt",
    "11-500 - Ann-Marie O'Neil - May 17, 2030 1205\u202fPM - lists.rkt",
    "11-500 - ONeil, Ann-Marie- 17 May, 2030 21_05 - lists.rkt",
    "11-500 - Ann-Marie O'Neil - 17 mai 2030 2105/lists.rkt",
    "11-500 - Annie O'Neil (A0012345) - 2030-05-17 905 AM/lists.rkt",
    "11-500 - A0012345 - Annie - May 17, 2030 905 AM - lists.rkt",
  ])("%s is found on the roster, and is late", async (path) => {
    const roster = "OrgDefinedId,Last Name,First Name\n#A0012345,O'Neil,Ann-Marie";
    const marked = await classOf({ [path]: "12", "index.html": "" }, { roster });
    expect([marksIn(marked), marked.notices]).toEqual([{ A0012345: "6" }, []]);
  });

  test("an upload adds to the earlier ones, unless it is a zip", async () => {
    const at = (time) => `11-500 - Ada - May 15, 2030 ${time}`;
    expect(
      await filesOf({
        [`${at("1000 AM")} - b - 2030 1200.rkt`]: "",
        [`${at("959 AM")} - a.rkt`]: "",
        [`${at("100 PM")} - all.zip`]: "",
      }),
    ).toEqual({
      [at("959 AM")]: ["a.rkt"],
      [at("1000 AM")]: ["a.rkt", "b - 2030 1200.rkt"],
      [at("100 PM")]: ["all.zip"],
    });
  });

  const NAMESAKES = {
    "11-500 - Sam Lee - May 15, 2030 905 AM/lists.rkt": "3",
    "11-500 - Sam Lee - May 15, 2030 910 AM/lists.rkt": "12",
    "12-500 - Sam Lee - May 15, 2030 905 AM/lists.rkt": "7",
  };

  test("namesakes are never guessed, and are settled once", async () => {
    const roster = "username,name\nlee1,Sam Lee\nlee2,Sam Lee";
    const marked = await classOf(NAMESAKES, { roster });
    expect(marksIn(marked)).toEqual({ lee1: "none?", lee2: "none?", 11: "12?", 12: "7?" });
    const matches = matchesToSettle(marked.intake.receipts)
      .replace("11,,", "11,lee2,")
      .replace("12,,", "12,lee1,");
    expect(await marks(NAMESAKES, { roster, matches })).toEqual({ lee1: "7", lee2: "12" });
  });

  test("a name that two users have is neither's, though only one is enrolled", async () => {
    const roster = "username,name\nlee1,Sam Lee";
    expect(await marks(NAMESAKES, { roster })).toMatchObject({ lee1: "none?" });
    expect(await marks(NAMESAKES, { roster, matches: "submission,student\n12,lee1" })).toEqual({
      lee1: "7?",
      11: "12?",
    });
    expect(
      await marks(NAMESAKES, { roster, matches: "submission,student\n12,lee1\n11,nobody" }),
    ).toEqual({ lee1: "7" });
  });
});
