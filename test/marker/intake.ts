/** Takes in classes that are given as text, and settles marks that are given as numbers. */
import { takeIn } from "../../src/marker/intake/index.ts";
import { resultOf } from "../../src/marker/results/result.ts";
import { markedClassOf } from "../../src/marker/results/standings.ts";
import { assignmentOf, filesIn } from "./marking.ts";

export const STARTER = filesIn("assignments/starter");
export const DEADLINES = `[deadlines]
due = 2030-05-16T11:59:00-04:00
late = 2030-05-23T11:59:00-04:00
zone = "America/Toronto"
`;

export const starterWith = (settings = "") =>
  assignmentOf({ ...STARTER, "assignment.toml": STARTER["assignment.toml"] + settings });

export const given = (file, content) => ({ file, bytes: Buffer.from(content) });

/** `papers` are the contents of files, by their options' names. */
export function intakeOf(files, papers = {}, assignment = starterWith(DEADLINES), name = "class") {
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    kind: "file",
    size: content.length,
    read: async () => Buffer.from(content),
  }));
  const read = Object.entries(papers).map(([paper, content]) => [
    paper,
    ["column", "scale"].includes(paper) ? content : given(`${paper}.csv`, content),
  ]);
  return takeIn({ name, entries, isZipped: true }, assignment, Object.fromEntries(read));
}

export const marksOf = (marks, flags = []) => ({
  problems: [{ id: "sum", marks, outOf: 12, tests: [], findings: [], flags }],
  flags: [],
  sources: [],
});

/** Each lists.rkt holds the marks that it earns. A submission that has none is flagged. */
export async function classOf(files, papers, assignment = starterWith(DEADLINES), name = "class") {
  const intake = await intakeOf(files, papers, assignment, name);
  const results = [];
  for (const { name, entries } of intake.handins) {
    const work = await entries.find(({ path }) => path === "lists.rkt")?.read();
    const marks = work ? marksOf(Number(String(work))) : marksOf(0, ["no lists.rkt"]);
    results.push(resultOf(name, marks, intake.receipts.get(name), assignment));
  }
  return {
    ...markedClassOf(
      results,
      intake.enrolments.map(({ student }) => student),
      intake.notices,
    ),
    intake,
  };
}

/** Each student's marks, with a ? if they are provisional. */
export const marksIn = ({ standings }) =>
  Object.fromEntries(
    standings.map(({ student, result, flags }) => [
      student.key,
      `${result?.marks ?? "none"}${flags.length > 0 ? "?" : ""}`,
    ]),
  );
